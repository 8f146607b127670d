"""Quick battles: ground from a seed, and armies bought with points."""
