"""The screens for importing, editing and exporting word lists and category cards."""
