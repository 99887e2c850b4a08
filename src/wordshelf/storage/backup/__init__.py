"""All documents in one file, and back."""
