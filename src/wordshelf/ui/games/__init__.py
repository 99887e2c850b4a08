"""The views of each game, a folder to a game."""
