"""The scenery of one field, ready to draw."""

import numpy as np

from game.battle.frame import Table
from game.content.field import Battlefield
from game.view.camera import Camera, Floats
from game.view.scenery.pieces import Piece
from game.view.scenery.planting import plant
from game.view.scenery.sheet import VEILS, Aspect, sheet_for
from game.view.stamps import Blit, Integers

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
        self._fade = np.zeros(len(planted))
        self._faded_at = -np.inf

    def flat(self, camera: Camera) -> list[Blit]:
        """What is painted into the ground."""
        seen = self._within(camera)
        if camera.zoom < 1:  # pieces are specks, and need not all be there
            seen = seen[seen % round(1 / camera.zoom**2) == 0]
        places = self._picture[seen], *camera.to_screen(self._x[seen], self._y[seen])
        blits = self._sheet.stamps(Aspect.SHADOW, camera.zoom).blits(*places)
        if camera.zoom < UPRIGHT_FROM_ZOOM:
            blits += self._sheet.stamps(Aspect.BODY, camera.zoom).blits(*places)
        return blits

    def upright(self, camera: Camera, fighters: Table, tick: float) -> tuple[list[Blit], Floats]:
        """What stands among the figures, and the y of each. Trees that hide someone fade."""
        if camera.zoom < UPRIGHT_FROM_ZOOM:
            return [], np.empty(0)
        seen = self._within(camera)
        trees = seen[self._is_tree[seen]]
        if len(trees):
            elapsed = tick - self._faded_at
            step = elapsed / _FADE_TICKS if elapsed > 0 else 1
            change = self._hide_someone(trees, fighters) - self._fade[trees]
            self._fade[trees] += change.clip(-step, step)
        self._faded_at = tick
        veil = np.rint(self._fade[seen] * (len(VEILS) - 1)).astype(np.intp)
        stamps = self._sheet.stamps(Aspect.BODY, camera.zoom)
        px, py = camera.to_screen(self._x[seen], self._y[seen])
        return stamps.blits(self._picture[seen] + veil * self._sheet.count, px, py), self._y[seen]

    def _within(self, camera: Camera) -> Integers:
        west, north, east, south = camera.visible()
        first, last = np.searchsorted(self._y, (north - _SIDEWAYS, south + _UPWARDS))
        x = self._x[first:last]
        return int(first) + np.flatnonzero((x > west - _SIDEWAYS) & (x < east + _SIDEWAYS))

    def _hide_someone(self, trees: Integers, fighters: Table) -> Floats:
        x, y = self._x[trees] // _CELL, self._y[trees] // _CELL
        west, north = x.min() + _HIDDEN_COLUMNS[0], y.min() + _HIDDEN_ROWS[0]
        columns, rows = (x - west).astype(int), (y - north).astype(int)
        # The last row and column take everyone who is far from these trees.
        occupied = np.zeros((rows.max() + 2, columns.max() + 3), bool)
        occupied[
            np.floor(fighters["y"] / _CELL - north).clip(-1, rows.max() + 1).astype(int),
            np.floor(fighters["x"] / _CELL - west).clip(-1, columns.max() + 2).astype(int),
        ] = True
        behind = occupied[
            rows[:, None, None] + np.array(_HIDDEN_ROWS)[:, None],
            columns[:, None, None] + np.array(_HIDDEN_COLUMNS),
        ]
        return np.asarray(behind.any(axis=(1, 2)), float)
