"""Classes, their lessons and the reports. No Qt."""
