"""Deriving, trimming, laying out and styling graphs."""
