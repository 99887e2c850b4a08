"""The review and the daily deal."""
