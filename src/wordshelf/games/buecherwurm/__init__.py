"""Bücherwurm: name a word for the category that starts with one of your letters."""
