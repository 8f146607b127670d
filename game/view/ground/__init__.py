"""The painted ground: a smooth wash of each terrain's paints, then detail pixel by pixel."""
