"""The window's side of a live lesson, and Practise."""
