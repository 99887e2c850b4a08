"""Each probe plays in a real window, in a process of its own, and gives series of numbers."""
