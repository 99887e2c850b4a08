"""The laptop and the pupils of `wordshelf benchmark lesson`."""
