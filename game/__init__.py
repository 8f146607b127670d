"""Unhorsed: a skirmish game about mounted combat."""
