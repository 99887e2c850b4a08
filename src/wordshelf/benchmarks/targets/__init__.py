"""The rows of the speed table, each measured in real processes on an X display."""
