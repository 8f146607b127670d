"""Pictures and clips of the battle screen, made with no display."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pygame
from PIL import Image

from game.battle.clock import TICK, TICKS_PER_SECOND
from game.battle.events import Happening
from game.content.level import Level
from game.match import Match
from game.screens.app import App
from game.screens.battle import framing, muster
from game.screens.battle.screen import BattleScreen
from game.screens.battle.session import Session
from game.screens.settings import Settings

_CLASHES = frozenset(
    {
        Happening.CHARGE,
        Happening.SET_BLOW,
        Happening.STRIKE,
        Happening.LASSO,
        Happening.TACKLE,
        Happening.PULL_DOWN,
    }
)
_LONGEST_WAIT = 90 * TICKS_PER_SECOND
_UNSEEN_CHANGE = 14
_AFTER_THE_CLASH = 12
_BEFORE_THE_CLASH = 2 * TICKS_PER_SECOND


def _steadied(pictures: Iterator[Image.Image]) -> Iterator[Image.Image]:
    """Hold each pixel until it has changed enough to be seen, which makes a clip far smaller."""
    held = None
    for picture in pictures:
        pixels = np.asarray(picture, np.int16)
        if held is not None:
            still = np.abs(pixels - held).max(axis=2, keepdims=True) < _UNSEEN_CHANGE
            pixels = np.where(still, held, pixels)
        held = pixels
        yield Image.fromarray(pixels.astype(np.uint8))


def first_clash(level: Level, seed: int) -> int:
    """The tick of the first blow hand to hand or, failing that, of the first wound."""
    match = Match(level, seed, None)
    wounded = 0
    while (frame := match.frame()).tick < _LONGEST_WAIT and not frame.outcome:
        for event in match.step():
            if event.what in _CLASHES:
                return event.tick
            if event.what is Happening.WOUNDED:
                wounded = wounded or event.tick
    return wounded


class Recorder:
    """The computer leads every side, and the panels are those that the player would see."""

    def __init__(self, level: Level, seed: int, size: tuple[int, int]) -> None:
        pygame.display.init()  # which knows the names of the keys
        self._level, self._seed = level, seed
        self._app = App(Settings(auto_pause=[]), size, speaker=None)
        match = Match(level, seed, None)
        self.session = Session(self._app, match, level.player_side, filmed=True)
        self._app.open(BattleScreen(self.session, lambda _: self._app.screens[0]))
        self.session.playback.paused = False

    def save_picture(self, path: Path, at: float | None) -> None:
        """By default, of the moment just after the first clash."""
        self.wind_to(self._tick(at, _AFTER_THE_CLASH))
        self._picture().save(path)

    def save_clip(self, path: Path, at: float | None, seconds: float) -> None:
        """By default it begins just before the first clash."""
        self.wind_to(self._tick(at, -_BEFORE_THE_CLASH))
        pictures = _steadied(self._film(max(1, round(seconds * TICKS_PER_SECOND))))
        first = next(pictures).quantize(255)
        # With one palette and no dither, ground that stays still is stored only once.
        rest = (each.quantize(palette=first, dither=Image.Dither.NONE) for each in pictures)
        first.save(
            path, save_all=True, append_images=rest, duration=1000 // TICKS_PER_SECOND, loop=0
        )

    def wind_to(self, tick: int) -> None:
        """Play on to a tick, or to the battle's end, and look at the fighting."""
        session = self.session
        while session.frame.tick < tick and not session.frame.outcome:
            self._step()
        session.playback.show_latest()
        framing.close_on_fighting(session.camera, session.frame)
        fight = framing.thickest(session.frame)
        own = fight[session.frame.bodies["side"][fight] == (session.player or 0)]
        if len(own):
            session.select(muster.members(session.frame, session.frame.bodies["squad"][own[0]]))
        self._picture()  # banners keep clear of where the panels were in the picture before

    def _tick(self, at: float | None, from_clash: int) -> int:
        if at is None:
            return first_clash(self._level, self._seed) + from_clash
        return round(at * TICKS_PER_SECOND)

    def _film(self, ticks: int) -> Iterator[Image.Image]:
        session = self.session
        ahead = Match(self._level, self._seed, None)
        for _ in range(session.frame.tick + ticks // 2):
            ahead.step()
        # The camera stands still, where the fight will be halfway through: a pan would change
        # every pixel of every picture.
        framing.close_on_fighting(session.camera, ahead.frame())
        for _ in range(ticks):
            yield self._picture()
            self._step()
            session.playback.show_latest()

    def _step(self) -> None:
        self.session.step()
        self.session.story.let_pass(TICK)
        self.session.playback.paused = False

    def _picture(self) -> Image.Image:
        surface = pygame.Surface(self._app.size, depth=32)
        self._app.draw(surface)
        return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
