"""Before the first tick: the tools that plant stakes and lay traps."""

import math
from enum import StrEnum

import numpy as np

from game.battle.orders import ClearWork, LayTrap, PlantStakes, Point, Preparation
from game.content.level import TrapKind
from game.screens.battle.chalk import Chalk
from game.screens.battle.session import Session
from game.screens.ui.theme import BAD, GOLD


class Tool(StrEnum):
    STAKES = "Stakes"
    ROPE = "Rope"
    TRIPWIRE = "Tripwire"
    TAKE_UP = "Take up"


TRAPS = {Tool.ROPE: TrapKind.ROPE, Tool.TRIPWIRE: TrapKind.TRIPWIRE}


class Works:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._tool: Tool | None = None
        player = session.player
        self.has_hours = player is not None and session.level.sides[player].hours > 0

    @property
    def open(self) -> bool:
        session = self._session
        opening = session.frame.tick == 0 and session.playback.is_live
        return opening and (self.has_hours or bool(session.commander.deployment))

    @property
    def tool(self) -> Tool | None:
        """The one in hand."""
        return self._tool if self.open else None

    def take(self, tool: Tool | None) -> None:
        self._tool = None if tool is self._tool else tool
        self._session.commander.armed = None

    def orders(self, start: Point, end: Point) -> list[Preparation]:
        """What a drag of the tool in hand would do. A click starts and ends in one place."""
        length = math.dist(start, end)
        if self._tool in TRAPS:
            along = (
                ((end[0] - start[0]) / length, (end[1] - start[1]) / length) if length else (0, 1)
            )
            return [LayTrap(TRAPS[self._tool], start, along)]
        if self._tool is Tool.TAKE_UP:
            return [ClearWork(end)]
        side = self._session.level.rules.stakes.square
        cells = np.linspace(start, end, int(length / side * 4) + 1) // side
        squares = dict.fromkeys(map(tuple, cells.tolist()))
        return [PlantStakes(((x + 0.5) * side, (y + 0.5) * side)) for x, y in squares]

    def sketch(self, chalk: Chalk, start: Point, end: Point) -> None:
        book = self._session.level.rules
        for order in self.orders(start, end):
            colour = BAD if self._session.match.refusal(order) else GOLD
            if isinstance(order, LayTrap):
                half = np.multiply(order.along, book.rope_trap.length / 2)
                chalk.trail([order.at - half, order.at + half], colour)
            else:
                chalk.rings(order.at, book.stakes.square / 2, colour)
