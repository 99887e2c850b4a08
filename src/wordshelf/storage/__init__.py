"""Saves, settings and all else that is kept on disk. No Qt."""
