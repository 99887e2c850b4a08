"""Wordshelf. The command line and the stored formats are public; these modules are not."""

__version__ = "1.1.0"
