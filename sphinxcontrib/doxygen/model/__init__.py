"""Immutable entities, prose and graphs that refer to each other by id."""
