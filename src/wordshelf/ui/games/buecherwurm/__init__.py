"""The table of Bücherwurm."""
