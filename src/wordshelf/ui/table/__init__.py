"""The card table that all games share."""
