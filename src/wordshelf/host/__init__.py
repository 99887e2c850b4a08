"""Runs a table: who is there, who may do what, the clock, the computers and the saving."""
