"""Bytes to model, one reader per format. Version quirks end here."""
