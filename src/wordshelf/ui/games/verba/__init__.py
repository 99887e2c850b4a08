"""The Verba table."""
