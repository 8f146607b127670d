"""The first screen."""

from pathlib import Path

from pygame import Rect

from game.screens.app import Screen
from game.screens.campaign import entrances
from game.screens.keys import Command
from game.screens.menus import backdrop
from game.screens.menus.help import Help
from game.screens.menus.preferences import Preferences
from game.screens.routes import to_editor, to_gallery, to_level_list, to_saved_list, to_stored
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Action, Canvas, Row
from game.screens.ui.theme import BODY, GOLD, NIGHT, WARNING, Face, Style

_NAME = Style(Face.CAPITALS, 72, GOLD)
_MOTTO = BODY._replace(face=Face.ITALIC, size=21)
_COLUMN = 440


class Title(Screen):
    def command(self, command: Command) -> None:
        if command is Command.CONFIRM:
            self._games()[self._foremost]()
        elif command is Command.HELP:
            self.app.open(Help(self.app))
        elif command is not Command.BACK:
            super().command(command)

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw(canvas, dimmed=False)
        games = self._games()
        top = canvas.rect.centery - 151 - len(games) * 25
        column = Rect(canvas.rect.width // 22, top, _COLUMN, 90)
        canvas.text("Unhorsed", _NAME.coloured(NIGHT), column.move(2, 3), "centre")
        canvas.text("Unhorsed", _NAME, column, "centre")
        prose.flourish(canvas, (column.centerx, column.bottom + 4), _COLUMN - 40)
        motto = column.move_to(top=column.bottom + 16, height=30)
        canvas.text("Lance, bow and rope, with every die shown", _MOTTO, motto, "centre")
        choices: dict[str, Action] = {
            "Saved battles": lambda: self.app.open(to_saved_list(self.app)),
            "Rules gallery": lambda: self.app.open(to_gallery(self.app)),
            "Editor": lambda: self.app.open(to_editor(self.app)),
            "How to play": lambda: self.app.open(Help(self.app)),
            "Settings": lambda: self.app.open(Preferences(self.app)),
            "Quit": self.close,
        }
        rect = Rect(0, motto.bottom + 18, 320, 44).move_to(centerx=column.centerx)
        for label, action in games.items():
            widgets.button(canvas, label, rect, action, lit=label == self._foremost)
            rect = rect.move(0, 50)
        rect = rect.move_to(top=rect.top + 10, height=34)
        for n, (label, action) in enumerate(choices.items()):
            row = rect.move(0, n // 2 * 40)
            alone = n == len(choices) - 1 and n % 2 == 0
            widgets.button(
                canvas, label, row if alone else widgets.columns(row, 2, 6)[n % 2], action
            )
        if self.app.complaint:
            foot = Rect(column.right + 20, canvas.rect.bottom - 90, _COLUMN, 80)
            prose.write(canvas, [Row(self.app.complaint, WARNING)], foot, "centre")

    @property
    def _foremost(self) -> str:
        if self._left_off:
            return "Continue"
        taught = self.app.settings.lessons >= len(entrances.lessons())
        return "Campaign" if taught else "Learn to ride"

    @property
    def _left_off(self) -> Path | None:
        path = self.app.settings.left_off
        return path if path and path.is_file() else None

    def _games(self) -> dict[str, Action]:
        app, games = self.app, dict[str, Action]()
        if path := self._left_off:
            games["Continue"] = lambda: app.open(to_stored(app, path))
        return games | {
            "Learn to ride": lambda: app.open(entrances.to_lesson(app, app.settings.lessons)),
            "Campaign": lambda: app.open(entrances.to_campaign(app)),
            "Battles": lambda: app.open(to_level_list(app)),
            "Quick battle": lambda: app.open(entrances.to_quick_battle(app)),
            "Tournament": lambda: app.open(entrances.to_tournament(app)),
        }
