"""Native Sphinx pages and redrawn diagrams from what Doxygen wrote."""

__version__ = "0.1.0"
