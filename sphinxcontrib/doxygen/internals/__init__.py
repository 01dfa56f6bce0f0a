"""Every use of what Sphinx does not document. tests/internals has a test of each."""
