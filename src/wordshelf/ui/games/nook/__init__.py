"""The table of My Book Nook."""
