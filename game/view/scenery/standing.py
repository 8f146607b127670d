"""The scenery of one field, ready to draw."""

import numpy as np
import pygame

from game.battle.table import Table
from game.battle.vocabulary import Status
from game.content.field import Battlefield
from game.view.camera import Camera, Floats
from game.view.scenery.pieces import Piece
from game.view.scenery.planting import beyond, plant
from game.view.scenery.sheet import OPACITIES, pieces_at, shadows_at, sheet_for
from game.view.stamps import Blit, Integers, Stamps

UPRIGHT_FROM_ZOOM = 6
"""Farther out than this, scenery is painted into the ground and hides nobody."""
_SIDEWAYS, _UPWARDS = 8, 14
"""Metres of ground that a piece or its shadow may cover: to either side, and to its north."""
_TALL = (
    *(Piece.TREE, Piece.CRAG, Piece.TOR, Piece.RAMPART, Piece.WALL_WALK),
    *(Piece.COTTAGE, Piece.HAYSTACK, Piece.STAND, Piece.TENT, Piece.WAGON),
)
"""What can hide a fighter from head to foot."""
_FADE_TICKS = 6


class Scenery:
    def __init__(self, field: Battlefield) -> None:
        self._sheet = sheet_for(field.season)
        planted = plant(field, self._sheet)
        self._x, self._y, self._picture = (planted[name].copy() for name in ("x", "y", "picture"))
        tall = np.concatenate([self._sheet.pictures[piece] for piece in _TALL])
        self._is_tall = np.isin(self._picture, tall)
        self._on_field = beyond(field, self._x, self._y) == 0
        self._fade = np.zeros(len(planted))
        self._faded_at = -np.inf

    def paint_flat(self, surface: pygame.Surface, camera: Camera) -> None:
        """Paint the shadows, and the pieces that `upright` leaves out."""
        seen = self._within(camera)
        if camera.zoom < 1:  # pieces are specks, and need not all be there
            seen = seen[seen % round(1 / camera.zoom**2) == 0]
        if not len(seen):
            return
        # Where two shadows meet the ground is no darker than under one.
        shadows = pygame.Surface(surface.size, pygame.SRCALPHA)
        blits = self._blits(shadows_at(self._sheet, camera.zoom), seen, camera)
        shadows.fblits(blits, pygame.BLEND_RGBA_MAX)
        surface.blit(shadows)
        if camera.zoom >= UPRIGHT_FROM_ZOOM:
            seen = seen[~self._on_field[seen]]
        surface.fblits(self._blits(pieces_at(self._sheet, camera.zoom), seen, camera))

    def upright(self, camera: Camera, bodies: Table, tick: float) -> tuple[list[Blit], Floats]:
        """What stands among the figures, and the y of each. Whatever hides someone fades."""
        if camera.zoom < UPRIGHT_FROM_ZOOM:
            return [], np.empty(0)
        seen = self._within(camera)
        seen = seen[self._on_field[seen]]
        tall = seen[self._is_tall[seen]]
        if len(tall):
            elapsed = tick - self._faded_at
            step = elapsed / _FADE_TICKS if elapsed > 0 else 1
            change = self._hide_someone(tall, bodies) - self._fade[tall]
            self._fade[tall] += change.clip(-step, step)
        self._faded_at = tick
        fading = np.rint(self._fade[seen] * (len(OPACITIES) - 1)).astype(np.intp)
        return self._blits(pieces_at(self._sheet, camera.zoom), seen, camera, fading), self._y[seen]

    def _blits(
        self, stamps: Stamps, pieces: Integers, camera: Camera, fading: Integers | int = 0
    ) -> list[Blit]:
        return stamps.blits(
            self._picture[pieces] + fading * self._sheet.count,
            *camera.to_screen(self._x[pieces], self._y[pieces]),
        )

    def _within(self, camera: Camera) -> Integers:
        west, north, east, south = camera.visible()
        first, last = np.searchsorted(self._y, (north - _SIDEWAYS, south + _UPWARDS))
        x = self._x[first:last]
        return int(first) + np.flatnonzero((x > west - _SIDEWAYS) & (x < east + _SIDEWAYS))

    def _hide_someone(self, pieces: Integers, bodies: Table) -> Floats:
        """1 for each piece with a living body behind it, and else 0."""
        x, y = self._x[pieces], self._y[pieces]
        west, east, north = self._sheet.hides[:, self._picture[pieces]]
        living = bodies["status"] < Status.DEAD
        counts = _count_within(
            bodies["x"][living], bodies["y"][living], (x + west, x + east), (y + north, y)
        )
        return np.asarray(counts > 0, float)


def _count_within(
    x: Floats, y: Floats, across: tuple[Floats, Floats], down: tuple[Floats, Floats]
) -> Integers:
    """How many places lie in each of many rectangles, to the nearest metre."""
    (left, right), columns = _in_cells(across, x)
    (top, bottom), rows = _in_cells(down, y)
    totals = np.zeros((bottom.max() + 2, right.max() + 2), np.int32)
    np.add.at(totals, (rows, columns), 1)
    totals = totals.cumsum(axis=0, out=totals).cumsum(axis=1, out=totals)
    inside = totals[bottom, right] - totals[top, right] - totals[bottom, left] + totals[top, left]
    return np.asarray(inside, np.intp)


def _in_cells(edges: tuple[Floats, Floats], places: Floats) -> tuple[Integers, Integers]:
    """Both in metres from the first edge. Places beyond every edge share the cells at the ends."""
    first = np.floor(edges[0].min())
    lines = np.rint(np.subtract(edges, first)).astype(np.intp)
    return lines, np.ceil(places - first).clip(0, lines.max() + 1).astype(np.intp)
