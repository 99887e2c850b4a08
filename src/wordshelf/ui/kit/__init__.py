"""The look, and the widgets that every screen is made of."""
