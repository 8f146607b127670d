"""Rolls as the gallery and the tournament show them."""
