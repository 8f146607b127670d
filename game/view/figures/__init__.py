"""Fighters and mounts, drawn from baked layers. `painter.py` is the way in."""
