"""Doxygen's XML output."""
