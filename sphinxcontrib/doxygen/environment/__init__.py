"""What Sphinx keeps of a page, and which pages are stale."""
