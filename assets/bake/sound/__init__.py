"""Synthesises every sound from noise and sine waves."""
