"""Changing a level by changing its text, so that all else in the file stays as it was."""
