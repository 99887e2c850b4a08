"""Backing up to one file, and restoring from it."""
