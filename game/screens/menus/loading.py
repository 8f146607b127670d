"""Waits, if it must, for compiled code to be ready, then gives way to the screen that needs it."""

import math
from collections.abc import Callable
from concurrent.futures import Future

from pygame import Rect

from game.screens.app import App, Screen
from game.screens.menus import backdrop
from game.screens.ui import widgets
from game.screens.ui.canvas import Canvas
from game.screens.ui.theme import ASIDE, BODY, GOLD

_USUAL_SECONDS = 16
"""Compiling gives no sign of how far it has got, so the bar goes by the clock."""
_LONGER_THAN_LOADING = 3
_REDRAWS_A_SECOND = 10


class Loading(Screen):
    def __init__(
        self, app: App, title: str, needed: Future[None], then: Callable[[], Screen]
    ) -> None:
        super().__init__(app)
        self._title = title
        self._needed = needed
        self._then = then
        self._waited = 0.0
        self._shown = False

    def update(self, seconds: float) -> bool:
        if self._shown and self._needed.done():
            self._needed.result()
            self.give_way_to(self._then())
        before, self._waited = self._waited, self._waited + seconds
        return int(before * _REDRAWS_A_SECOND) != int(self._waited * _REDRAWS_A_SECOND)

    def at_once(self) -> Screen:
        """The screen that it leads to, for when the code is known to be ready."""
        return self._then()

    def draw(self, canvas: Canvas) -> None:
        self._shown = True
        backdrop.draw(canvas)
        room = widgets.dialogue(canvas, self._title, (640, 200))
        canvas.text("Saddling the horses…", BODY, room.move_to(height=24), "centre")
        bar = Rect(room.left + 40, room.top + 38, room.width - 80, 14)
        widgets.gauge(canvas, bar, 1 - math.exp(-self._waited / _USUAL_SECONDS), GOLD)
        if self._waited > _LONGER_THAN_LOADING:
            why = "The first launch compiles the game for your machine. Later ones start at once."
            canvas.text(why, ASIDE, room.move_to(top=bar.bottom + 14, height=22), "centre")
