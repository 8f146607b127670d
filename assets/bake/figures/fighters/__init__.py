"""A fighter is baked as four layers: legs, upper body, weapon and shield."""
