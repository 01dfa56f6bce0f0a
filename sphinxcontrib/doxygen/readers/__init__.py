"""Bytes to model, one reader for each format."""
