"""The index, look-up, and the one rule of what is public."""
