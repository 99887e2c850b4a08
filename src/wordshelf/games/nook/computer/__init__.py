"""How the computers choose their moves."""
