"""Asks before something that cannot be taken back."""

from functools import partial

from game.screens.app import App, Screen
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Action, Canvas, Row
from game.screens.ui.theme import BODY


class Question(Screen):
    overlay = True

    def __init__(self, app: App, title: str, why: str, answers: dict[str, Action]) -> None:
        """The last of several answers is the safe one. It can always be cancelled."""
        super().__init__(app)
        self._title, self._rows, self._answers = title, [Row(why, BODY)], answers

    def draw(self, canvas: Canvas) -> None:
        size = (580, prose.height(canvas, self._rows, 528) + 168)
        room = widgets.dialogue(canvas, self._title, size)
        prose.write(canvas, self._rows, room, "centre")
        foot = room.move_to(top=room.bottom - 42, height=42)
        cancel, *places = widgets.columns(foot, len(self._answers) + 1, 10)
        widgets.button(canvas, "Cancel", cancel, self.close)
        for number, (label, rect) in enumerate(zip(self._answers, places, strict=True)):
            safe = 0 < number == len(places) - 1
            widgets.button(canvas, label, rect, partial(self._answer, label), lit=safe)

    def _answer(self, label: str) -> None:
        self.close()
        self._answers[label]()
