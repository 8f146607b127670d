"""Mounts share their gaits and a four-legged rig; each kind dresses it in its own way."""
