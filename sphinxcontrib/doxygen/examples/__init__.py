"""Compiling the examples in comments."""
