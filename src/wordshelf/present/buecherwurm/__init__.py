"""Bücherwurm as its players see it."""
