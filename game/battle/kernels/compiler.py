"""The decorator that compiles a kernel."""

from game.compiled import compiled as kernel

__all__ = ["kernel"]
