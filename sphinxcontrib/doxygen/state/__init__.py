"""The settings and the state of a build, and which of its pages are stale."""
