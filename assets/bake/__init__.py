"""Makes the shipped pictures and sounds from code. Run it with `python -m assets.bake`."""
