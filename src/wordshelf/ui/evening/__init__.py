"""A game evening: one roster for all games, a running score and a closing ceremony."""
