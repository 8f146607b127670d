"""A few bytes on each event of a recording: enough to sift the log without reading the events."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.battle.events import Event, Happening
from game.battle.vocabulary import NOBODY
from game.rules.ids import Rule

LINE = np.dtype([(name, "<i4") for name in ("tick", "gist", "actor", "target")])
Lines = NDArray[np.void]


class Gist(NamedTuple):
    """What many events have in common."""

    what: Happening
    success: bool
    rolls: bool
    """Whether there were any."""
    rules: tuple[Rule, ...]


class EventIndex:
    def __init__(self, gists: Sequence[Gist] = (), lines: bytes = b"") -> None:
        """Raises ValueError."""
        self.gists = list(gists)
        self._numbers: dict[tuple[object, ...], int] = {g: n for n, g in enumerate(self.gists)}
        self._room = np.frombuffer(bytearray(lines), LINE)
        self._used = len(self._room)
        ticks, kinds, actors, targets = (self._room[name] for name in LINE.names or ())
        named = (kinds >= 0) & (kinds < len(gists)) & (np.minimum(actors, targets) >= NOBODY)
        if not named.all() or (ticks[1:] < ticks[:-1]).any():
            raise ValueError("its list of events makes no sense")

    @property
    def lines(self) -> Lines:
        """An event's place here is its number."""
        return self._room[: self._used]

    def count_before(self, tick: int) -> int:
        return bisect_left(self.lines["tick"], tick)

    def during(self, ticks: range) -> Lines:
        return self.lines[self.count_before(ticks.start) : self.count_before(ticks.stop)]

    def add(self, tick: int, events: Sequence[Event]) -> None:
        if not events:
            return
        start, self._used = self._used, self._used + len(events)
        if self._used > len(self._room):
            self._room = np.concatenate([self._room, np.zeros(self._used, LINE)])
        lines = [(tick, self._number(each), each.actor, each.target) for each in events]
        self._room[start : self._used] = lines

    def keep_only(self, ticks: range) -> None:
        self._room = self.during(ticks).copy()
        self._used = len(self._room)

    def _number(self, event: Event) -> int:
        gist = event.what, event.success, bool(event.rolls), event.rules
        if gist not in self._numbers:
            self._numbers[gist] = len(self.gists)
            self.gists.append(Gist(*gist))
        return self._numbers[gist]
