"""What a screen shows and offers, worked out once for the window and for devices."""
