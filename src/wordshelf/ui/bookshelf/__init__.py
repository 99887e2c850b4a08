"""What the household has played: best words, keepsakes and statistics."""
