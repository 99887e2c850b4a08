"""The classroom: classes, lessons, the projector and reports."""
