"""From planning a lesson to its start."""
