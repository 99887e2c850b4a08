"""Runs a live lesson, in which every pupil answers every question."""
