"""Pictures and clips of a scene. They need no display."""

import math

import pygame

from game.battle.clock import TICKS_PER_SECOND
from game.gallery.showing import Showing
from game.screens.clips import Clip
from game.screens.gallery.layout import Layout
from game.screens.ui.canvas import Canvas, scale_for

SIZE = (960, 540)
_MOST_BYTES = 5_000_000
"""At that size. A larger clip may have more, in proportion."""
_AT_THE_END = 1.0


class Film:
    """The showing as it is presented, from where it stands. A pan would make it far larger."""

    def __init__(
        self, showing: Showing, size: tuple[int, int] = SIZE, seconds: float | None = None
    ) -> None:
        self._showing, self._start = showing, showing.seconds
        self._layout = Layout(showing, still=True)
        self._surface = pygame.Surface(size, depth=32)
        whole = showing.pacing.length + _AT_THE_END - self._start
        self.pictures = math.ceil(min(whole, seconds or whole) * TICKS_PER_SECOND)
        most = _MOST_BYTES * max(math.prod(size) / math.prod(SIZE), 1)
        self.clip = Clip(colours=self._before_and_after(), most_bytes=most)

    def picture(self, number: int) -> pygame.Surface:
        return self._picture(self._start + number / TICKS_PER_SECOND)

    def _before_and_after(self) -> pygame.Surface:
        """The dice may take the place of the rule's parchment, and the clip needs both colours."""
        width, height = self._surface.size
        both = pygame.Surface((width, 2 * height), depth=32)
        both.blit(self._picture(self._start))
        both.blit(self._picture(self._showing.pacing.decided), (0, height))
        return both

    def _picture(self, seconds: float) -> pygame.Surface:
        self._showing.seek(seconds)
        self._layout.present(Canvas(self._surface, scale_for(self._surface.size, 1)))
        return self._surface
