"""Waits, if it must, for the simulation to be ready, then opens the battle."""

import math
import secrets

from pygame import Rect

from game.content.level import Level
from game.screens.app import App, Screen
from game.screens.menus import backdrop
from game.screens.ui import widgets
from game.screens.ui.canvas import Canvas
from game.screens.ui.theme import ASIDE, BODY, GOLD

_USUAL_SECONDS = 12
"""Compiling gives no sign of how far it has got, so the bar goes by the clock."""
_REDRAWS_A_SECOND = 10


class Loading(Screen):
    def __init__(self, app: App, level: Level, seed: int, player: int | None) -> None:
        super().__init__(app)
        self._level = level
        self._seed = seed
        self._player = player
        self._waited = 0.0
        self._shown = False

    def update(self, seconds: float) -> bool:
        if self._shown and self.app.preparation.finished():
            from game.match import Match
            from game.screens.battle.screen import BattleScreen
            from game.screens.battle.session import Session

            match = Match(self._level, self._seed, self._player)
            self.give_way_to(BattleScreen(Session(self.app, match, self._player), self._restart))
        before, self._waited = self._waited, self._waited + seconds
        return int(before * _REDRAWS_A_SECOND) != int(self._waited * _REDRAWS_A_SECOND)

    def draw(self, canvas: Canvas) -> None:
        self._shown = True
        backdrop.draw(canvas)
        room = widgets.dialogue(canvas, self._level.name, (640, 210))
        canvas.text("Saddling the horses…", BODY, room.move_to(height=24), "centre")
        bar = Rect(room.left + 40, room.top + 38, room.width - 80, 14)
        widgets.gauge(canvas, bar, 1 - math.exp(-self._waited / _USUAL_SECONDS), GOLD)
        if self._waited > 1:
            why = "The first launch compiles the simulation. Later ones start at once."
            canvas.text(why, ASIDE, room.move_to(top=bar.bottom + 14, height=22), "centre")

    def _restart(self, new_dice: bool) -> Screen:
        seed = secrets.randbelow(1_000_000) if new_dice else self._seed
        return Loading(self.app, self._level, seed, self._player)
