"""Before the first tick: planting stakes, laying traps, and the panel that prepares for battle."""

import math
from enum import StrEnum
from functools import partial

import numpy as np
from pygame import Rect

from game.battle.orders import ClearWork, LayTrap, PlantStakes, Point, Preparation
from game.content.level import TrapKind
from game.rules.ids import Rule
from game.screens.battle.chalk import Chalk
from game.screens.battle.session import Session
from game.screens.rulings import ruling
from game.screens.ui import widgets
from game.screens.ui.canvas import Canvas, Row
from game.screens.ui.plates import Plate
from game.screens.ui.prose import explanation
from game.screens.ui.theme import BAD, FAINT, GOLD, LABEL, SMALL


class Tool(StrEnum):
    STAKES = "Stakes"
    ROPE = "Rope"
    TRIPWIRE = "Tripwire"
    TAKE_UP = "Take up"


_TRAPS = {Tool.ROPE: TrapKind.ROPE, Tool.TRIPWIRE: TrapKind.TRIPWIRE}
_DETAILS = {
    Tool.STAKES: "In plain sight: riders go round, or are hurt. Click or drag to plant them.",
    Tool.ROPE: "Hidden, at a rider’s height: it sweeps him off. Drag to turn it.",
    Tool.TRIPWIRE: "Hidden in the grass: it brings a mount down. Drag to turn it.",
    Tool.TAKE_UP: "Click on your stakes or a trap to have the hours back.",
}
_DEPLOYING = "Right-click inside the white line to place the selected. Drag to turn them."
_WIDTH = 620


class Works:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._tool: Tool | None = None
        player = session.player
        self._has_hours = player is not None and session.level.sides[player].hours > 0

    @property
    def open(self) -> bool:
        session = self._session
        opening = session.frame.tick == 0 and session.playback.is_live
        return opening and (self._has_hours or bool(session.commander.deployment))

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
        if self._tool in _TRAPS:
            along = (
                ((end[0] - start[0]) / length, (end[1] - start[1]) / length) if length else (0, 1)
            )
            return [LayTrap(_TRAPS[self._tool], start, along)]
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

    def draw(self, canvas: Canvas, bottom: int) -> Rect:
        """Returns the room that it took."""
        session, zone = self._session, self._session.commander.deployment
        height = 34 + (22 if zone else 0) + (34 if self._has_hours else 0)
        panel = Rect(0, 0, _WIDTH, height).move_to(midbottom=(canvas.rect.centerx, bottom))
        canvas.panel(Plate.PANEL, panel)
        line = Rect(panel.left + 10, panel.top + 6, panel.width - 130, 20)
        canvas.text("Draw up your squads" if zone else "Prepare the ground", LABEL, line)
        if zone:
            canvas.text(_DEPLOYING, FAINT, line.move(0, 20))
        if self._has_hours:
            hours = session.frame.hours[session.player or 0]
            canvas.text(f"Hours of work left: {hours:g}", SMALL, line, "right")
            self._draw_tools(canvas, line.move_to(height=30, bottom=panel.bottom - 8))
        begin = Rect(line.right + 12, panel.top + 8, 100, min(height - 16, 44))
        begin.centery = panel.centery
        widgets.button(canvas, "Begin", begin, session.toggle_pause, lit=True)
        return panel

    def _draw_tools(self, canvas: Canvas, row: Rect) -> None:
        book = self._session.level.rules
        costs = {Tool.STAKES: book.stakes.man_hours} | dict.fromkeys(
            _TRAPS, book.rope_trap.man_hours
        )
        for tool, rect in zip(Tool, widgets.columns(row, len(Tool), 4), strict=True):
            cost = f"{costs[tool]:g} h" if tool in costs else ""
            tip = partial(self._tip, tool, cost)
            take = partial(self.take, tool)
            widgets.button(canvas, tool, rect, take, lit=tool is self._tool, tip=tip)

    def _tip(self, tool: Tool, cost: str) -> list[Row]:
        rule = Rule.ROPE_TRAP if tool in _TRAPS else Rule.STAKES
        rows = explanation(tool, _DETAILS[tool], cost)
        return rows if tool is Tool.TAKE_UP else rows + ruling(rule, self._session.level.rules)
