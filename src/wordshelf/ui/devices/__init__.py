"""The laptop's side of playing with phones and tablets."""
