"""Verba: change the word on the table, and be the first with no cards left."""
