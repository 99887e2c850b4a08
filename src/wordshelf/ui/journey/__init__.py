"""The journey through the library: its rooms, their puzzles and their doors."""
