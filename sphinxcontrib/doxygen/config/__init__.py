"""Settings and project keys, declared once and checked."""
