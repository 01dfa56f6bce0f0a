"""Model to docutils nodes."""
