"""The countdown alone, for a table that plays with real cards."""
