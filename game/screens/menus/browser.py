"""A list to choose from, beside a page about the one that is chosen."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.screens.app import App, Screen
from game.screens.keys import Command
from game.screens.menus import backdrop
from game.screens.ui import widgets
from game.screens.ui.canvas import Canvas, Control
from game.screens.ui.plates import Plate
from game.screens.ui.theme import HEADING, IVORY, LABEL

_WIDTH = 360
_PITCH = 58
_HEADING = 26
_FOOT = 42


class Item(NamedTuple):
    name: str
    """Of its control."""
    title: str
    heading: str = ""
    """Of the group that begins with it."""


class Browser(Screen):
    def __init__(self, app: App, title: str) -> None:
        super().__init__(app)
        self._title = title
        self._list = widgets.Scroller(title)
        self._items: Sequence[Item] = ()
        self._chosen = 0

    def command(self, command: Command) -> None:
        if command is Command.CONFIRM:
            self._open()
        elif command in (Command.PAN_UP, Command.PAN_DOWN) and self._items:
            step = 1 if command is Command.PAN_DOWN else -1
            self._turn_to((self._chosen + step) % len(self._items))
        else:
            super().command(command)

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw(canvas)
        room = widgets.dialogue(canvas, self._title, (960, 616))
        shelf = room.move_to(width=_WIDTH, height=room.height - _FOOT - 12)
        self._draw_shelf(canvas, shelf)
        page = shelf.move_to(left=shelf.right + 6, width=room.width - shelf.width - 6)
        canvas.plate(Plate.PARCHMENT, page)
        self._draw_page(canvas, page.inflate(-44, -36))
        foot = Rect(room.left, room.bottom - _FOOT, 180, _FOOT)
        widgets.button(canvas, "Back", foot, self.close)
        self._draw_buttons(canvas, foot.move_to(right=room.right))

    @abstractmethod
    def _draw_summary(self, canvas: Canvas, number: int, line: Rect) -> None:
        """The line beneath an item's title."""

    @abstractmethod
    def _draw_page(self, canvas: Canvas, text: Rect) -> None: ...

    @abstractmethod
    def _draw_buttons(self, canvas: Canvas, last: Rect) -> None:
        """`last` is the place of the main one, with room for others to its left."""

    @abstractmethod
    def _open(self) -> None: ...

    def _choose(self, number: int) -> None:
        self._chosen = number

    def _turn_to(self, number: int) -> None:
        self._choose(number)
        self._list.offset = self._top(number) - 3 * _PITCH

    def _top(self, number: int) -> int:
        headings = sum(bool(item.heading) for item in self._items[: number + 1])
        return number * _PITCH + headings * _HEADING

    def _draw_shelf(self, canvas: Canvas, shelf: Rect) -> None:
        with self._list.window(canvas, shelf, self._top(len(self._items)) - 4) as area:
            rect = area.move_to(height=_PITCH - 4)
            for number, item in enumerate(self._items):
                if item.heading:
                    canvas.text(item.heading, LABEL, rect.move(2, 0).move_to(height=_HEADING))
                    rect = rect.move(0, _HEADING)
                if canvas.shows(rect):
                    self._draw_item(canvas, number, rect)
                rect = rect.move(0, _PITCH)

    def _draw_item(self, canvas: Canvas, number: int, rect: Rect) -> None:
        item = self._items[number]
        canvas.add(Control(item.name, rect, partial(self._choose, number), double_click=self._open))
        plate = Plate.BUTTON_LIT if canvas.hovered == item.name else Plate.BUTTON
        canvas.plate(Plate.CRIMSON if number == self._chosen else plate, rect)
        line = Rect(rect.left + 14, rect.top + 6, rect.width - 28, 23)
        canvas.text(item.title, HEADING.coloured(IVORY), line)
        self._draw_summary(canvas, number, line.move(0, 20))
