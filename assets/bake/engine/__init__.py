"""Turns models into sprites.

A model is a cloud of points on a surface, made with `shapes` and `materials`. Its units are metres:
x is forward, y left and z up. `render` lights it as the game's camera would see it.
"""
