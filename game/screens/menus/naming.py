"""Asks for the name of a save or a replay."""

from collections.abc import Callable

import pygame
from pygame import Rect

from game.content.spelling import printable
from game.screens.app import App, Screen
from game.screens.keys import FIXED_KEYS, Command
from game.screens.ui import widgets
from game.screens.ui.canvas import Canvas
from game.screens.ui.plates import Plate
from game.screens.ui.theme import BODY, GOLD
from game.storage.file_names import LONGEST_NAME


class Naming(Screen):
    """Typing replaces the name that is offered."""

    overlay = True

    def __init__(self, app: App, title: str, offered: str, then: Callable[[str], object]) -> None:
        super().__init__(app)
        self._title, self._then = title, then
        self._name, self._untouched = offered[-LONGEST_NAME:], True
        pygame.key.start_text_input()

    def depart(self) -> None:
        pygame.key.stop_text_input()

    def write(self, text: str) -> None:
        self._change((("" if self._untouched else self._name) + printable(text))[:LONGEST_NAME])

    def key(self, scancode: int) -> None:
        command = FIXED_KEYS.get(scancode)
        if scancode == pygame.KSCAN_BACKSPACE:
            self._change("" if self._untouched else self._name[:-1])
        elif command is Command.PAN_RIGHT:
            self._change(self._name)
        elif command is Command.CONFIRM and self._name.strip():
            self._accept()
        elif command is Command.BACK:
            self.close()

    def draw(self, canvas: Canvas) -> None:
        room = widgets.dialogue(canvas, self._title, (640, 210))
        well = room.move_to(height=40)
        canvas.plate(Plate.WELL, well)
        line = well.inflate(-24, -14)
        width = min(canvas.width(self._name, BODY), line.width)
        if self._untouched:
            canvas.veil(line.move_to(width=width).inflate(6, 0), 70, GOLD)
        else:
            canvas.fill(GOLD, Rect(line.left + width, line.top + 2, 2, line.height - 4))
        canvas.text(self._name, BODY, line)
        foot = Rect(room.left, room.bottom - 42, 180, 42)
        widgets.button(canvas, "Cancel", foot, self.close)
        accept = self._accept if self._name.strip() else None
        widgets.button(canvas, "Save", foot.move_to(right=room.right), accept, lit=True)

    def _change(self, name: str) -> None:
        self._name, self._untouched = name, False

    def _accept(self) -> None:
        self.close()
        self._then(self._name.strip())
