"""Makes a GIF of the view, with a progress bar."""

from concurrent.futures import Future

import pygame
from pygame import Rect

from game.battle.clock import TICKS_PER_SECOND
from game.paths import user_folder
from game.screens.app import Screen
from game.screens.battle.keeping import SCRIBE
from game.screens.battle.session import Session
from game.screens.clips import Clip
from game.screens.keys import Command
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Canvas, Row
from game.screens.ui.theme import ASIDE, BODY, GOLD, WARNING
from game.storage.shelf import dated
from game.view.scene import Scene

_TICKS = 6 * TICKS_PER_SECOND
_WIDTH = 800


class Filming(Screen):
    """It begins at the moment shown or, near the end, early enough to run its length."""

    overlay = True

    def __init__(self, session: Session) -> None:
        super().__init__(session.app)
        self.path = user_folder() / "clips" / f"{dated(session.level.name)}.gif"
        self._recording, view = session.playback.recording, session.camera
        ticks = self._recording.ticks
        start = max(ticks[0], min(session.frame.tick, ticks.stop - _TICKS))
        self._ticks = range(start, min(start + _TICKS, ticks.stop))
        self._filmed = 0
        shrunk = _WIDTH / max(view.size)
        self._surface = pygame.Surface([round(side * shrunk) for side in view.size], depth=32)
        origin = round(view.origin[0] * shrunk), round(view.origin[1] * shrunk)
        self._camera = view.window(origin, self._surface.size, view.zoom * shrunk)
        self._scene, self._clip = Scene(session.level), Clip()
        self._writing: Future[None] | None = None
        self._ending: list[Row] = []

    def update(self, seconds: float) -> bool:
        if self._ending:
            return False
        if self._filmed < len(self._ticks):
            self._film(self._ticks[self._filmed])
            self._filmed += 1
        elif not self._writing:
            self._writing = SCRIBE.submit(self._clip.write, self.path)
        elif self._writing.done():
            self._ending = self._how_it_went(self._writing)
        return not self._writing or bool(self._ending)

    def command(self, command: Command) -> None:
        if command is not Command.PAUSE:
            super().command(Command.BACK if command is Command.CONFIRM else command)

    def draw(self, canvas: Canvas) -> None:
        room = widgets.dialogue(canvas, "A clip", (640, 250))
        if self._ending:
            prose.write(canvas, self._ending, room, "centre")
        else:
            doing = "Writing…" if self._filmed == len(self._ticks) else "Filming…"
            canvas.text(doing, BODY, room.move_to(height=24), "centre")
            bar = Rect(room.left + 40, room.top + 38, room.width - 80, 14)
            widgets.gauge(canvas, bar, self._filmed / len(self._ticks), GOLD)
        foot = Rect(0, 0, 180, 42).move_to(midbottom=room.midbottom)
        label = "Close" if self._writing else "Cancel"
        widgets.button(canvas, label, foot, self.close, lit=bool(self._ending))

    def _film(self, tick: int) -> None:
        frame = self._recording.frame(tick)
        self._scene.notice(self._recording.events_at(tick))
        self._scene.draw(self._surface, self._camera, frame, frame, 1)
        self._clip.add(self._surface)

    def _how_it_went(self, writing: Future[None]) -> list[Row]:
        where = Row(str(self.path), ASIDE)
        try:
            writing.result()
        except OSError as error:
            return [Row(f"It cannot be written: {error.strerror}.", WARNING), where]
        return [Row("It is saved as", BODY), where]
