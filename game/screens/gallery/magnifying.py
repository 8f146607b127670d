"""Drawing part of a picture larger or smaller than the rest."""

from collections.abc import Iterator
from contextlib import contextmanager

from pygame import Rect

from game.screens.ui.canvas import Canvas


@contextmanager
def magnified(canvas: Canvas, rect: Rect, factor: float) -> Iterator[tuple[Canvas, Rect]]:
    """A canvas with units `factor` times as large, and `rect` in those units."""
    inner = Canvas(canvas.surface, canvas.scale * factor, canvas.hovered, canvas.pressed)
    yield inner, _scaled(rect, 1 / factor)
    for control in inner.controls:
        canvas.add(control._replace(rect=_scaled(control.rect, factor)))


def _scaled(rect: Rect, factor: float) -> Rect:
    left, top, width, height = (round(each * factor) for each in rect)
    return Rect(left, top, width, height)
