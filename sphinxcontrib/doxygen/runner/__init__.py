"""Running Doxygen: its settings, and what a run read."""
