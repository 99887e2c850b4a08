"""Word lists, from a messy file to a stored list."""
