"""The frames and events of a battle, tick by tick, to be watched in any order."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import accumulate, pairwise
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from game.battle.clock import ROUND
from game.battle.events import Event
from game.battle.frame import Cast, Frame
from game.battle.plain import as_json
from game.battle.vocabulary import NOBODY
from game.content.level import Level
from game.storage.archive import PACKED, Archive, Parts
from game.storage.errors import reading
from game.storage.moments import Moment, Turn
from game.storage.records import Reader, expect, legend_of, parse
from game.storage.reels import MOST_TICKS, ReelReader, ReelWriter, events_in
from game.storage.soundness import check_frame
from game.storage.spool import Spool

LONGEST = 2**30
"""The bytes that a recording may grow to. Then it forgets its first half."""
_INDEX = "reels.json"


class _Reel(NamedTuple):
    first: int
    last: int
    size: int
    load: Callable[[], bytes]


class _Index(NamedTuple):
    spans: tuple[tuple[int, int], ...]
    moments: list[Moment]


class Recording:
    """Reading from one that came from a file raises StorageError if the file is unsound."""

    def __init__(self, level: Level, cast: Cast) -> None:
        self.level, self.cast = level, cast
        self.moments: list[Moment] = []
        self._source = Path("the recording")
        self._reels: list[_Reel] = []
        self._spool, self._spooled_from = Spool(), 0
        self._writer: ReelWriter | None = None
        self._latest: tuple[Frame, Sequence[Event]] | None = None
        """It is held back, since orders given while paused still change it."""
        self._reader: tuple[_Reel, ReelReader] | None = None
        self._latest_of: dict[Turn, int] = {}
        self.ticks = range(0)

    def add(self, frame: Frame, events: Sequence[Event]) -> None:
        """The next tick's frame, and the events that led to it."""
        self._write_latest()
        self._latest = frame, events
        self.ticks = range(self.ticks.start if self.ticks else frame.tick, frame.tick + 1)

    def mark(self, moments: Iterable[Moment]) -> None:
        """Of those of one kind that come thick and fast, only the first is kept."""
        for moment in moments:
            if moment.tick >= self._latest_of.get(moment.turn, -ROUND) + ROUND:
                self._latest_of[moment.turn] = moment.tick
                self.moments.append(moment)

    def end_with(self, frame: Frame) -> None:
        """Put this in place of the frame of its tick, and forget all that came after."""
        tick = frame.tick
        if self._latest and self._latest[0].tick == tick:
            self._latest = frame, self._latest[1]
            return
        events = list(self.events(range(tick, tick + 1)))
        earlier = (reel for reel in self._reels if reel.first < tick)
        self._keep_only([reel._replace(last=min(reel.last, tick - 1)) for reel in earlier])
        self.moments = [each for each in self.moments if each.tick <= tick]
        self._latest_of = {each.turn: each.tick for each in self.moments}
        self.ticks = self.ticks if self._reels else range(0)
        self.add(frame, events)

    def frame(self, tick: int) -> Frame:
        """Of the nearest tick recorded. Going forwards is quickest."""
        self._seal()
        tick = min(max(tick, self.ticks[0]), self.ticks[-1])
        reel = self._reels[bisect_right(self._reels, tick, key=attrgetter("first")) - 1]
        with reading(self._source):
            held, reader = self._reader or (None, None)
            if not reader or held is not reel or reader.tick > tick:
                reader = ReelReader(reel.load(), reel.first, self.cast)
            self._reader = None  # one that fails is left part of the way through a tick
            frame = reader.frame(tick)
            check_frame(self.level, frame)
        self._reader = reel, reader
        return frame

    def events(self, ticks: range) -> Iterator[Event]:
        self._seal()
        for reel in self._reels:
            if span := range(max(ticks.start, reel.first), min(ticks.stop, reel.last + 1)):
                with reading(self._source):
                    events = events_in(reel.load(), reel.first, span)
                yield from events

    def parts(self, most_bytes: int) -> Parts:
        """For a file: as much of the end as fits."""
        self._seal()
        sizes = accumulate(reel.size for reel in reversed(self._reels))
        reels = self._reels[len(self._reels) - sum(size <= most_bytes for size in sizes) :]
        index = _Index(tuple((reel.first, reel.last) for reel in reels), self.moments)
        yield _INDEX, as_json({"legend": legend_of(_Index), "index": index}).encode()
        for reel in reels:
            yield _name(reel.first), reel.load()

    def load(self, archive: Archive, lazily: bool) -> None:
        """Take in a file's parts. `lazily` leaves its reels there until they are watched."""
        self._source = archive.path
        with reading(archive.path):
            stored = expect(parse(archive.part(_INDEX)), dict)
            spans, self.moments = Reader(stored.get("legend")).read(_Index, stored.get("index"))
            _check_index(spans, self.moments, len(self.level.squads))
        for first, last in spans:
            name = _name(first)
            if lazily:
                load = partial(archive.part, name)
                self._reels.append(_Reel(first, last, archive.size(name), load))
            else:
                self._store(first, last, archive.part(name))
        self.ticks = range(self._reels[0].first, spans[-1][1] + 1) if self._reels else range(0)

    def _write_latest(self) -> None:
        if self._latest:
            self._writer = self._writer or ReelWriter(self._latest[0].tick)
            self._writer.add(*self._latest)
            self._latest = None
            if self._writer.is_full:
                self._seal()

    def _seal(self) -> None:
        self._write_latest()
        if writer := self._writer:
            self._writer = None
            self._store(writer.first, writer.last, writer.finish())

    def _store(self, first: int, last: int, content: bytes) -> None:
        if self._spool.size + len(content) > LONGEST // 2:
            self._keep_only([reel for reel in self._reels if reel.first >= self._spooled_from])
            self._spool, self._spooled_from = Spool(), first
        try:
            load = self._spool.keep(content)
        except OSError:  # a full disk costs the past, and not the battle
            self._keep_only([])
            self._spool, self._spooled_from = Spool(), first
            load = partial(bytes, content)
        self._reels.append(_Reel(first, last, len(content), load))
        self.ticks = range(self._reels[0].first, self.ticks.stop)

    def _keep_only(self, reels: list[_Reel]) -> None:
        self._reels, self._reader = reels, None


def _name(first: int) -> str:
    return f"reels/{first}{PACKED}"


def _check_index(spans: Sequence[tuple[int, int]], moments: list[Moment], squads: int) -> None:
    if not (
        all(0 <= first <= last < first + MOST_TICKS for first, last in spans)
        and all(last + 1 == first for (_, last), (first, _) in pairwise(spans))
        and all(NOBODY <= each.squad < squads for each in moments)
    ):
        raise ValueError("its list of reels makes no sense")
