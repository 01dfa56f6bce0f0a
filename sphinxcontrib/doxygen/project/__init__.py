"""Finding, running, caching and indexing what Doxygen wrote."""
