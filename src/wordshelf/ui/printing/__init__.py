"""Cards, tests and worksheets as PDF."""
