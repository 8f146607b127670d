"""Draws fighters and mounts from baked layers.

`Painter(cast).figures(bodies, tick, camera)` gives the blits for a frame, and `Painter.corpse` the
picture of a body for which `is_corpse` holds. `portrait` draws a troop or a mount for a card.
"""

from game.view.figures.assembly import Picture
from game.view.figures.painter import Figures, Painter, is_corpse
from game.view.figures.portraits import portrait

__all__ = ["Figures", "Painter", "Picture", "is_corpse", "portrait"]
