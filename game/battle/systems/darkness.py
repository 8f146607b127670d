"""Darkness: who stands in the light of a fire or torch, and mounts that will not leave it."""

import numpy as np
from numpy.typing import NDArray

from game.battle.bodies import LIGHTS
from game.battle.events import Happening
from game.battle.kernels.geometry import direction
from game.battle.kernels.land import cell_at
from game.battle.kernels.motion import shortest_stop
from game.battle.state import State
from game.battle.systems.system import System
from game.battle.table import Table
from game.battle.vocabulary import FIRE_RADIUS, NOBODY, TORCH_RADIUS, Flag, Status
from game.compiled import kernel
from game.content.field import Light, PropKind
from game.rules.ids import Rule

_LIT, _DIM, _DARK = range(len(LIGHTS))
_BRIGHT = 2 / 3
"""The share of a flame's radius that is fully lit. The rest is dim."""
_CELL = 2.0  # metres

Lights = NDArray[np.uint8]


class Darkness(System):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        field = state.level.field
        cells = [int(side / _CELL) + 1 for side in reversed(field.size)]
        self._by_firelight = np.full(cells, LIGHTS.index(field.light), np.uint8)
        for prop in field.props:
            if prop.kind is PropKind.FIRE and self.is_needed():
                _shine(self._by_firelight, *prop.at, float(FIRE_RADIUS))
        if self.is_needed() and not state.tick:  # for the odds shown before the battle begins
            _illuminate(state.body.table, self._by_firelight)

    def is_needed(self) -> bool:
        return self.state.level.field.light is not Light.LIT

    def process(self) -> None:
        state, table = self.state, self.state.body.table
        for mount in _balk(table, _illuminate(table, self._by_firelight)):
            state.dice.note(Rule.DARKNESS)
            state.tell(Happening.BALKED, mount)


@kernel
def _shine(lights: Lights, x: float, y: float, radius: float) -> None:
    north, west = cell_at(lights, (x - radius) / _CELL, (y - radius) / _CELL)
    south, east = cell_at(lights, (x + radius) / _CELL, (y + radius) / _CELL)
    for line in range(north, south + 1):
        for column in range(west, east + 1):
            dx, dy = (column + 0.5) * _CELL - x, (line + 0.5) * _CELL - y
            share = (dx * dx + dy * dy) / (radius * radius)
            if share <= 1:
                light = _LIT if share <= _BRIGHT * _BRIGHT else _DIM
                lights[line, column] = min(lights[line, column], light)


@kernel
def _illuminate(bodies: Table, by_firelight: Lights) -> Lights:
    """Add the torches, and note the light that each body stands in."""
    lights = by_firelight.copy()
    for me in bodies:
        if me.flags & Flag.TORCH:
            _shine(lights, me.x, me.y, float(TORCH_RADIUS))
    for me in bodies:
        me.light = lights[cell_at(lights, me.x / _CELL, me.y / _CELL)]
    return lights


@kernel
def _balk(bodies: Table, lights: Lights) -> list[int]:
    """Stop the mounts that have darkness before them, and return those that have just balked."""
    balking = []
    for row in range(len(bodies)):
        me = bodies[row]
        if not me.needs_light or me.status != Status.ACTIVE:
            continue
        guide = me.rider if me.rider != NOBODY else me.rope
        way_x, way_y, span = direction(me.to_x - me.x, me.to_y - me.y)
        ahead = min(shortest_stop(me.speed) + 1.5, span)
        x, y = (me.x + way_x * ahead) / _CELL, (me.y + way_y * ahead) / _CELL
        lit_way = guide != NOBODY and bodies[guide].flags & Flag.TORCH and me.light != _DARK
        if lit_way or (me.light != _DARK and lights[cell_at(lights, x, y)] != _DARK):
            me.balked = 0
        elif me.haste > 0 or me.balked:
            me.balked += span > 1
            me.haste = 0.0
            if me.balked == 1 and me.rider != NOBODY and span > 1:
                balking.append(row)
    return balking
