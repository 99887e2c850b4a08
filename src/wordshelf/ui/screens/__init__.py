"""The screens and panels round the table."""
