"""The source files of the pages."""
