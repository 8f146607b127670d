"""Levels, troops and rulebooks: their models, and reading them from JSON."""
