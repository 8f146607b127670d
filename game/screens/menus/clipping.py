"""Makes a GIF in the user's folder, with a progress bar."""

from collections.abc import Callable
from concurrent.futures import Future

import pygame
from pygame import Rect

from game.paths import user_folder
from game.screens.app import App, Screen
from game.screens.battle.saving import SCRIBE
from game.screens.clips import Clip
from game.screens.keys import Command
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Canvas, Row
from game.screens.ui.theme import BODY, GOLD, SMALL, WARNING
from game.storage.file_names import dated


class Clipping(Screen):
    overlay = True
    closed_by = (Command.BACK, Command.CONFIRM)

    def __init__(
        self,
        app: App,
        name: str,
        clip: Clip,
        pictures: int,
        picture: Callable[[int], pygame.Surface],
    ) -> None:
        """`picture` draws each of the `pictures` in turn."""
        super().__init__(app)
        self.path = user_folder() / "clips" / f"{dated(name)}.gif"
        self._clip, self._pictures, self._picture = clip, pictures, picture
        self._filmed = 0
        self._writing: Future[None] | None = None
        self._ending: list[Row] = []

    def update(self, seconds: float) -> bool:
        if self._ending:
            return False
        if self._filmed < self._pictures:
            self._clip.add(self._picture(self._filmed))
            self._filmed += 1
        elif not self._writing:
            self._writing = SCRIBE.submit(self._clip.write, self.path)
        elif self._writing.done():
            self._ending = self._how_it_went(self._writing)
        return not self._writing or bool(self._ending)

    def command(self, command: Command) -> None:
        if command is not Command.PAUSE:
            super().command(command)

    def draw(self, canvas: Canvas) -> None:
        room = widgets.dialogue(canvas, "A clip", (640, 250))
        if self._ending:
            prose.write(canvas, self._ending, room, "centre")
        else:
            doing = "Writing…" if self._filmed == self._pictures else "Filming…"
            canvas.text(doing, BODY, room.move_to(height=24), "centre")
            bar = Rect(room.left + 40, room.top + 38, room.width - 80, 14)
            widgets.gauge(canvas, bar, self._filmed / self._pictures, GOLD)
        foot = Rect(0, 0, 180, 42).move_to(midbottom=room.midbottom)
        label = "Close" if self._writing else "Cancel"
        widgets.button(canvas, label, foot, self.close, lit=bool(self._ending))

    def _how_it_went(self, writing: Future[None]) -> list[Row]:
        where = Row(str(self.path), SMALL)
        try:
            writing.result()
        except OSError as error:
            return [Row(f"It cannot be written: {error.strerror}.", WARNING), where]
        return [Row("It is saved as", BODY), where]
