"""The panels round the edge of the battle."""
