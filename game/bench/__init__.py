"""The benchmark: the real game, timed against its targets."""
