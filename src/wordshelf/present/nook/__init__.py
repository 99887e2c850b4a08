"""My Book Nook as its players see it."""
