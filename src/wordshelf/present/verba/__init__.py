"""Verba as its players see it."""
