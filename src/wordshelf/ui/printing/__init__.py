"""Cards and answer sheets as PDF."""
