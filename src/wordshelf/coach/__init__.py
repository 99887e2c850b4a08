"""Hints, review, ratings and the daily deal, written once for all games. No Qt, no files."""
