"""A list of choices that drops from a control."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.screens.ui import widgets
from game.screens.ui.canvas import Action, Canvas, Control
from game.screens.ui.icons import Icon
from game.screens.ui.plates import Plate
from game.screens.ui.theme import ASIDE, GOLD, SMALL

_ROW = 24
_MOST_ROWS = 22


class Choice(NamedTuple):
    label: str
    choose: Action
    ticked: bool = False
    tip: widgets.Tip = None
    aside: str = ""


class Menu:
    def __init__(self, beneath: Rect, choices: Sequence[Choice]) -> None:
        self._beneath, self._choices = beneath, choices
        self._list = widgets.Scroller("menu")
        self._list.offset = (max(n * each.ticked for n, each in enumerate(choices)) - 10) * _ROW

    def draw(self, canvas: Canvas, close: Callable[[], None]) -> None:
        canvas.controls.clear()
        canvas.add(Control("outside the menu", canvas.rect, close))
        widest = max(canvas.width(each.label, SMALL) for each in self._choices) + 52
        size = max(self._beneath.width, min(widest, 400)), len(self._choices[:_MOST_ROWS]) * _ROW
        box = Rect((0, 0), size).inflate(0, 8).move_to(topright=self._beneath.bottomright)
        box.clamp_ip(canvas.rect.inflate(-8, -8))
        canvas.panel(Plate.TIP, box)
        with self._list.window(canvas, box.inflate(-6, -8), len(self._choices) * _ROW) as area:
            for number, choice in enumerate(self._choices):
                row = Rect(area.left, area.top + number * _ROW, box.width - 6, _ROW)
                name = f"choose {choice.label}"
                if canvas.hovered == name:
                    canvas.veil(row, 60, GOLD)
                if choice.ticked:
                    canvas.icon(Icon.TICK, (row.left + 12, row.centery), 13, GOLD)
                room = row.inflate(-36, 0).move(6, 0)
                canvas.text(choice.label, SMALL, room)
                left = room.width - canvas.width(choice.label, SMALL) - 12
                canvas.text(
                    choice.aside, ASIDE, room.move_to(width=left, right=room.right), "right"
                )
                canvas.add(Control(name, row, partial(_take, choice, close), choice.tip))


def _take(choice: Choice, close: Callable[[], None]) -> None:
    close()
    choice.choose()
