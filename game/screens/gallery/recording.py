"""The gallery's part of `unhorsed record`."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import pygame

from game.battle.clock import TICKS_PER_SECOND
from game.content.level import Level
from game.content.rulebook import Rulebook
from game.gallery.showing import Showing
from game.gallery.staging import Staging
from game.screens.app import App
from game.screens.clips import write_picture
from game.screens.gallery.film import Film
from game.screens.gallery.screen import SceneScreen
from game.screens.settings import Settings


class SceneRecorder:
    """`at` is in seconds of the battle."""

    def __init__(
        self, level: Level, books: Sequence[Rulebook], size: tuple[int, int], at: float | None
    ) -> None:
        pygame.display.init()  # which knows the names of the keys
        self._level, self._books, self._size, self._at = level, books, size, at

    def save_picture(self, path: Path) -> None:
        """Of the gallery's screen; by default, at the deciding moment."""
        app = App(Settings(), self._size, speaker=None)
        app.open(screen := SceneScreen(app, self._level, self._books))
        screen.showing.go_to_moment()
        self._wind(screen.showing)
        app.draw(surface := pygame.Surface(self._size, depth=32))
        write_picture(surface, path)

    def save_clip(
        self, path: Path, seconds: float | None, tracked: Callable[[range], Iterable[int]]
    ) -> None:
        """By default, of the whole scene."""
        self._wind(showing := Showing(Staging.of(self._level), self._books))
        film = Film(showing, self._size, seconds)
        for number in tracked(range(film.pictures)):
            film.clip.add(film.picture(number))
        film.clip.write(path)

    def _wind(self, showing: Showing) -> None:
        if self._at is not None:
            tick = self._at * TICKS_PER_SECOND - showing.takes[0].pivot
            showing.seek(showing.pacing.seconds_at(tick))
