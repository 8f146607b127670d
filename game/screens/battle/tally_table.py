"""The result's table: each side's losses, prizes and luck."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.screens.battle import roll_call
from game.screens.battle.chronicle import Tally
from game.screens.battle.session import Session
from game.screens.likeness import draw_arms
from game.screens.ui.canvas import Canvas, Control
from game.screens.ui.prose import explanation
from game.screens.ui.theme import (
    BODY,
    BRONZE,
    LABEL,
    STRONG,
    legible,
)
from game.view.palette import SIDE_COLOURS

_ROW = 26
_NAMES = 130
"""The width that the sides' names take."""


class _Column(NamedTuple):
    meaning: str
    figure: Callable[[Tally], object]


_COLUMNS = {
    "Standing": _Column(
        "Still in the battle at its end, of all who took the field.",
        lambda tally: f"{tally.standing} of {tally.mustered}",
    ),
    "Slain": _Column("Killed.", lambda tally: tally.slain),
    "Yielded": _Column("Taken prisoner.", lambda tally: tally.yielded),
    "Fled": _Column("Ran from the field, or withdrew.", lambda tally: tally.fled),
    "Mounts taken": _Column(
        "Captured alive. A campaign lets you keep the best few.", lambda tally: tally.prizes.mounts
    ),
    "Spoils": _Column(
        "What those are worth in gold, with saddlebags and ransoms.",
        lambda tally: f"{tally.prizes.gold:,}",
    ),
    "Hits rolled": _Column(
        "Attack rolls that hit, of all that were made.",
        lambda tally: f"{tally.luck.hits} of {tally.luck.attacks}",
    ),
    "Expected": _Column(
        "The hits that those rolls should have given, on average.",
        lambda tally: f"{tally.luck.expected:.1f}",
    ),
}


class TallyTable:
    def __init__(self, session: Session) -> None:
        self._names = session.frame.cast.sides
        self._tallies = {
            side: session.chronicle.tallies[side] for side in roll_call.armies(session.level)
        }
        self.height = (len(self._tallies) + 1) * _ROW
        self._columns = dict(_COLUMNS)
        if session.commission:  # a campaign pays by its own reckoning, which the next screen gives
            del self._columns["Spoils"]
        if not any(tally.yielded for tally in self._tallies.values()):
            del self._columns["Yielded"]

    def draw(self, canvas: Canvas, table: Rect) -> None:
        for line, side in enumerate(self._tallies, 1):
            row = Rect(table.left, table.top + line * _ROW, table.width, _ROW)
            canvas.veil(row.move_to(height=1), 110, BRONZE)
            draw_arms(canvas, (row.left + 8, row.centery), side, 15)
            style = STRONG.coloured(legible(SIDE_COLOURS[side]))
            canvas.text(self._names[side], style, Rect(row.left + 20, row.top, 116, _ROW))
        widths = {title: canvas.width(title, LABEL) for title in self._columns}
        spare = (table.width - _NAMES - sum(widths.values())) // len(widths)
        left = table.left + _NAMES
        for title, (meaning, figure) in self._columns.items():
            cell = Rect(left, table.top, widths[title] + spare, _ROW)
            canvas.text(title, LABEL, cell, "centre")
            canvas.add(Control(title, cell, tip=partial(explanation, title, meaning)))
            for line, tally in enumerate(self._tallies.values(), 1):
                canvas.text(str(figure(tally)), BODY, cell.move(0, line * _ROW), "centre")
            left = cell.right
