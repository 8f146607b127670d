"""Draws fighters and mounts from baked layers."""
