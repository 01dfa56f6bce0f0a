"""Declarations, in the syntax of each language."""
