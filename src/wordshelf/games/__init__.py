"""The rules of each game, a folder to a game. No Qt, no files."""
