"""Makes a GIF of the view, with a progress bar."""

import pygame

from game.battle.clock import TICKS_PER_SECOND
from game.screens.battle.session import Session
from game.screens.clips import Clip
from game.screens.menus.clipping import Clipping
from game.view.scene import Scene

_TICKS = 6 * TICKS_PER_SECOND
_WIDTH = 800


class Filming(Clipping):
    """It begins at the moment shown or, near the end, early enough to run its length."""

    def __init__(self, session: Session) -> None:
        self._recording, view = session.playback.recording, session.camera
        ticks = self._recording.ticks
        start = max(ticks[0], min(session.frame.tick, ticks.stop - _TICKS))
        self._ticks = range(start, min(start + _TICKS, ticks.stop))
        shrunk = _WIDTH / max(view.size)
        self._surface = pygame.Surface([round(side * shrunk) for side in view.size], depth=32)
        origin = round(view.origin[0] * shrunk), round(view.origin[1] * shrunk)
        self._camera = view.window(origin, self._surface.size, view.zoom * shrunk)
        self._scene = Scene(session.level)
        super().__init__(session.app, session.level.name, Clip(), len(self._ticks), self._film)

    def _film(self, number: int) -> pygame.Surface:
        tick = self._ticks[number]
        frame = self._recording.frame(tick)
        self._scene.notice(self._recording.events_at(tick))
        self._scene.draw(self._surface, self._camera, frame, frame, 1)
        return self._surface
