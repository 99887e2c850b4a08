"""Spelling, lexicons and the judge. No Qt."""
