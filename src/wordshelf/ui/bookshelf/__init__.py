"""What the household has played: best words, keepsakes, and each player’s reading room."""
