"""The game's own window and loop, driven a frame at a time and timed."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import numpy as np

from game.match import Match
from game.screens.battle import roll_call
from game.screens.battle.screen import BattleScreen
from game.screens.battle.session import Session
from game.screens.menus.title import Title
from game.screens.preparation import PREPARATION
from game.screens.window import FRAMES_PER_SECOND, NoDisplayError, Window
from game.storage.timeline import Timeline

_FRAME = 1 / FRAMES_PER_SECOND
_LOOKS_EVERY = 30
_HEADROOM = 3
"""Metres round the outermost fighters that are kept in view."""


class Timings(NamedTuple):
    """Milliseconds from one picture to the next."""

    mean: float
    median: float
    p99: float
    max: float

    @classmethod
    def of(cls, times: list[float]) -> "Timings":
        return cls(fmean(times), median(times), float(np.percentile(times, 99)), max(times))


class Rig:
    def __init__(self, window: Window) -> None:
        self.window, self.app = window, window.app

    def open(self, match: Match) -> Session:
        """Show a battle's first picture. The panels are the player's, whoever leads his side."""
        session = Session(self.app, Timeline(match), match.level.player_side)
        self.app.open(BattleScreen(session, lambda _: self.app.screens[0]))
        self.window.turn(0)
        return session

    def play(self, session: Session, seconds: float, before: Callable[[int], object]) -> Timings:
        """Time so many seconds of play, or all there are. `before` is told of each frame."""
        times = []
        for frame in range(max(round(seconds * FRAMES_PER_SECOND), 1)):
            session.playback.paused = False
            start = perf_counter()
            before(frame)
            self.window.turn(_FRAME)
            times.append((perf_counter() - start) * 1000)
            if session.frame.outcome:
                break
        return Timings.of(times)

    def watch(self, session: Session, seconds: float) -> Timings:
        """Play with every fighter in view."""
        _show_everyone(session)
        self.window.turn(0)
        while not session.scene.settled:
            self.window.turn(0)
        return self.play(session, seconds, partial(_keep_in_view, session))


@contextmanager
def rig_of(size: tuple[int, int]) -> Iterator[Rig]:
    """A window of its own settings, at the title screen, with its code compiled."""
    with TemporaryDirectory() as folder:
        try:
            window = Window(Path(folder, "settings.json"))
        except NoDisplayError:
            os.environ["SDL_VIDEODRIVER"] = "dummy"
            window = Window(Path(folder, "settings.json"))
        window.resize(size)
        window.app.settings.auto_pause = []
        window.app.open(Title(window.app))
        window.turn(0)
        PREPARATION.battles.result()
        yield Rig(window)
        window.close()


def _bounds(session: Session) -> tuple[float, float, float, float]:
    bodies = session.frame.bodies[roll_call.standing(session.frame)]
    if not len(bodies):
        return session.camera.visible()
    return bodies["x"].min(), bodies["y"].min(), bodies["x"].max(), bodies["y"].max()


def _show_everyone(session: Session) -> None:
    west, north, east, south = _bounds(session)
    session.camera.frame(west - _HEADROOM, north - _HEADROOM, east + _HEADROOM, south + _HEADROOM)


def _keep_in_view(session: Session, frame: int) -> None:
    if frame % _LOOKS_EVERY:
        return
    (west, north, east, south), seen = _bounds(session), session.camera.visible()
    if west < seen[0] or north < seen[1] or east > seen[2] or south > seen[3]:
        _show_everyone(session)
