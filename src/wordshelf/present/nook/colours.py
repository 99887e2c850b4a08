"""The colours of the genres."""

CLOTH = {
    "fantasy": "#6B4FA0",
    "nature": "#3F7D4E",
    "horror": "#3A3A48",
    "romance": "#B8445F",
    "mystery": "#2F6690",
    "scifi": "#B9601E",
    "": "#7D6E50",
}
"""The cover of a book by its genre. A wild has none."""
