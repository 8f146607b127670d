"""The first screen."""

from pygame import Rect

from game.screens.app import Screen
from game.screens.keys import Command
from game.screens.menus import backdrop
from game.screens.menus.help import Help
from game.screens.menus.preferences import Preferences
from game.screens.routes import to_level_list, to_saved_list
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Action, Canvas, Row
from game.screens.ui.theme import BODY, GOLD, NIGHT, WARNING, Face, Style

_NAME = Style(Face.CAPITALS, 72, GOLD)
_MOTTO = BODY._replace(face=Face.ITALIC, size=21)
_COLUMN = 440


class Title(Screen):
    def command(self, command: Command) -> None:
        if command is Command.CONFIRM:
            self._choose_battle()
        elif command is Command.HELP:
            self.app.open(Help(self.app))
        elif command is not Command.BACK:
            super().command(command)

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw(canvas, dimmed=False)
        column = Rect(canvas.rect.width // 22, canvas.rect.centery - 220, _COLUMN, 90)
        canvas.text("Unhorsed", _NAME.coloured(NIGHT), column.move(2, 3), "centre")
        canvas.text("Unhorsed", _NAME, column, "centre")
        prose.flourish(canvas, (column.centerx, column.bottom + 4), _COLUMN - 40)
        motto = column.move_to(top=column.bottom + 16, height=30)
        canvas.text("Lance, bow and rope, with every die shown", _MOTTO, motto, "centre")
        choices: dict[str, Action] = {
            "Battles": self._choose_battle,
            "Saved battles": lambda: self.app.open(to_saved_list(self.app)),
            "How to play": lambda: self.app.open(Help(self.app)),
            "Settings": lambda: self.app.open(Preferences(self.app)),
            "Quit": self.close,
        }
        rect = Rect(0, motto.bottom + 40, 260, 48).move_to(centerx=column.centerx)
        for n, (label, action) in enumerate(choices.items()):
            widgets.button(canvas, label, rect.move(0, n * 58), action, lit=n == 0)
        if self.app.complaint:
            foot = column.move_to(top=rect.top + len(choices) * 58 + 8)
            prose.write(canvas, [Row(self.app.complaint, WARNING)], foot, "centre")

    def _choose_battle(self) -> None:
        self.app.open(to_level_list(self.app))
