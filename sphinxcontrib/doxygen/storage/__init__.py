"""The cache, atomic files and locks."""
