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
_CELL = 2
_HIDDEN_ROWS, _HIDDEN_COLUMNS = range(-5, 1), range(-1, 2)
"""The cells, counted from a tree's, in which its crown would hide a fighter."""
_FADE_TICKS = 6


class Scenery:
    def __init__(self, field: Battlefield) -> None:
        self._sheet = sheet_for(field.season)
        planted = plant(field, self._sheet)
        self._x, self._y, self._picture = (planted[name].copy() for name in ("x", "y", "picture"))
        self._is_tree = np.isin(self._picture, self._sheet.pictures[Piece.TREE])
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
        """What stands among the figures, and the y of each. Trees that hide someone fade."""
        if camera.zoom < UPRIGHT_FROM_ZOOM:
            return [], np.empty(0)
        seen = self._within(camera)
        seen = seen[self._on_field[seen]]
        trees = seen[self._is_tree[seen]]
        if len(trees):
            elapsed = tick - self._faded_at
            step = elapsed / _FADE_TICKS if elapsed > 0 else 1
            change = self._hide_someone(trees, bodies) - self._fade[trees]
            self._fade[trees] += change.clip(-step, step)
        self._faded_at = tick
        veil = np.rint(self._fade[seen] * (len(OPACITIES) - 1)).astype(np.intp)
        return self._blits(pieces_at(self._sheet, camera.zoom), seen, camera, veil), self._y[seen]

    def _blits(
        self, stamps: Stamps, pieces: Integers, camera: Camera, veil: Integers | int = 0
    ) -> list[Blit]:
        return stamps.blits(
            self._picture[pieces] + veil * self._sheet.count,
            *camera.to_screen(self._x[pieces], self._y[pieces]),
        )

    def _within(self, camera: Camera) -> Integers:
        west, north, east, south = camera.visible()
        first, last = np.searchsorted(self._y, (north - _SIDEWAYS, south + _UPWARDS))
        x = self._x[first:last]
        return int(first) + np.flatnonzero((x > west - _SIDEWAYS) & (x < east + _SIDEWAYS))

    def _hide_someone(self, trees: Integers, bodies: Table) -> Floats:
        x, y = self._x[trees] // _CELL, self._y[trees] // _CELL
        west, north = x.min() + _HIDDEN_COLUMNS[0], y.min() + _HIDDEN_ROWS[0]
        columns, rows = (x - west).astype(int), (y - north).astype(int)
        # The last row and column take everyone who is far from these trees.
        occupied = np.zeros((rows.max() + 2, columns.max() + 3), bool)
        living = bodies["status"] < Status.DEAD
        occupied[
            np.floor(bodies["y"][living] / _CELL - north).clip(-1, rows.max() + 1).astype(int),
            np.floor(bodies["x"][living] / _CELL - west).clip(-1, columns.max() + 2).astype(int),
        ] = True
        behind = occupied[
            rows[:, None, None] + np.array(_HIDDEN_ROWS)[:, None],
            columns[:, None, None] + np.array(_HIDDEN_COLUMNS),
        ]
        return np.asarray(behind.any(axis=(1, 2)), float)
