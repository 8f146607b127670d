"""Panels that are drawn now and then, and shown in every picture."""

from collections.abc import Callable, Iterable

import pygame
from pygame import Rect

from game.screens.ui.canvas import Canvas, Control


class Layer:
    """Only what lies within a control is shown, so every plate must be a panel."""

    def __init__(self) -> None:
        self._sheet = pygame.Surface((0, 0))
        self._edition: object = None
        self._controls: list[Control] = []
        self._patches: list[Rect] = []
        self.covered: list[Rect] = []
        """The pixels of each panel. A patch may also span the open ground between several."""

    def show(self, canvas: Canvas, edition: object, draw: Callable[[Canvas], object]) -> None:
        """`draw` runs again when `edition` changes, or when the mouse lights something else."""
        edition = (edition, canvas.surface.size, canvas.scale, canvas.hovered, canvas.pressed)
        if edition != self._edition:
            self._edition = edition
            self._redraw(canvas, draw)
        canvas.surface.blits([(self._sheet, patch, patch) for patch in self._patches])
        canvas.controls += self._controls

    def _redraw(self, canvas: Canvas, draw: Callable[[Canvas], object]) -> None:
        if self._sheet.size != canvas.surface.size:
            self._sheet = pygame.Surface(canvas.surface.size, pygame.SRCALPHA)
        for patch in self._patches:
            self._sheet.fill((0, 0, 0, 0), patch)
        clear = Canvas(self._sheet, canvas.scale, canvas.hovered, canvas.pressed)
        draw(clear)
        self._controls = clear.controls
        rects = (canvas.pixels(control.rect).inflate(4, 4) for control in clear.controls)
        self.covered = _outermost(rect.clip(self._sheet.get_rect()) for rect in rects)
        self._patches = _joined(self.covered)


def _outermost(rects: Iterable[Rect]) -> list[Rect]:
    """Without those that lie on an earlier one, as buttons do on their panel."""
    kept: list[Rect] = []
    for rect in rects:
        if not any(each.contains(rect) for each in kept):
            kept.append(rect)
    return kept


def _joined(rects: list[Rect]) -> list[Rect]:
    """Rectangles that cover these without overlapping, since glass shown twice is darker."""
    apart: list[Rect] = []
    for rect in rects:
        while (touched := rect.collidelist(apart)) >= 0:
            rect = rect.union(apart.pop(touched))
        apart.append(rect)
    return apart
