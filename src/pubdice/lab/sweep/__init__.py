"""Comparing settings: what a rule, a table's size or a threshold does to a game."""
