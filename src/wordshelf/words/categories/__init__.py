"""The category cards of Bücherwurm and the judge of their answers."""
