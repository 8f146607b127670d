"""The frames and events of a battle, tick by tick, to be watched in any order."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import accumulate, pairwise
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from game.battle.clock import ROUND
from game.battle.events import Event
from game.battle.frame import Cast, Frame
from game.battle.json_text import as_json
from game.battle.vocabulary import NOBODY
from game.content.level import Level
from game.storage.archive import PACKED, Archive, Parts
from game.storage.decoding import Reader, expect, legend_of, parse
from game.storage.errors import reading
from game.storage.event_index import EventIndex, Gist
from game.storage.moments import Moment, Turn
from game.storage.reels import MOST_TICKS, EventReader, ReelReader, ReelWriter
from game.storage.spool import Spool
from game.storage.validation import check_frame

LONGEST = 2**29
"""The bytes that a recording may grow to. Then it forgets its first half."""
_INDEX, _EVENTS = "reels.json", "events.table"


class _Reel(NamedTuple):
    first: int
    last: int
    size: int
    load: Callable[[], bytes]


class _Index(NamedTuple):
    spans: tuple[tuple[int, int], ...]
    moments: list[Moment]
    gists: list[Gist]


class Recording:
    """Reading from one that came from a file raises StorageError if the file is unsound."""

    def __init__(self, level: Level, cast: Cast) -> None:
        self.level, self.cast = level, cast
        self.ticks = range(0)
        self.moments: list[Moment] = []
        self.event_index = EventIndex()
        self._source = Path("the recording")
        self._reels: list[_Reel] = []
        self._spool, self._spooled_from = Spool(), 0
        self._writer: ReelWriter | None = None
        self._latest: Frame | None = None
        """It is held back, since orders given while paused still change it."""
        self._unsealed: dict[int, Sequence[Event]] = {}
        self._last_marked: dict[Turn, int] = {}
        self._reader: tuple[_Reel, ReelReader] | None = None
        self._events_of = lru_cache(maxsize=4)(lambda reel: EventReader(reel.load()))

    def add(self, frame: Frame, events: Sequence[Event]) -> None:
        """The next tick's frame, and the events that led to it."""
        self._write_latest()
        self._latest, self._unsealed[frame.tick] = frame, events
        self.event_index.add(frame.tick, events)
        self.ticks = range(self.ticks.start if self.ticks else frame.tick, frame.tick + 1)

    def mark(self, moments: Iterable[Moment]) -> None:
        """Of those of one kind that come thick and fast, only the first is kept."""
        for moment in moments:
            if moment.tick >= self._last_marked.get(moment.turn, -ROUND) + ROUND:
                self._last_marked[moment.turn] = moment.tick
                self.moments.append(moment)

    def end_with(self, frame: Frame) -> None:
        """Put this in place of the frame of its tick, and forget all that came after."""
        tick = frame.tick
        if self._latest and self._latest.tick == tick:
            self._latest = frame
            return
        self._seal()
        events = self.events_at(tick)
        earlier = (reel for reel in self._reels if reel.first < tick)
        self._keep_only([reel._replace(last=min(reel.last, tick - 1)) for reel in earlier])
        self.moments = [each for each in self.moments if each.tick <= tick]
        self._last_marked = {each.turn: each.tick for each in self.moments}
        self.add(frame, events)

    def frame(self, tick: int) -> Frame:
        """Of the nearest tick recorded. Going forwards is quickest."""
        self._seal()
        tick = min(max(tick, self.ticks[0]), self.ticks[-1])
        reel = self._reel_at(tick)
        with reading(self._source):
            held, reader = self._reader or (None, None)
            if not reader or held is not reel or reader.tick > tick:
                reader = ReelReader(reel.load(), reel.first, self.cast)
            self._reader = None  # one that fails is left part of the way through a tick
            frame = reader.frame(tick)
            check_frame(self.level, frame)
        self._reader = reel, reader
        return frame

    def glimpses(self, before: int) -> Iterator[Frame]:
        """The frames that are quickest to reach: one every few seconds."""
        return (self.frame(reel.first) for reel in self._reels if reel.first < before)

    def events_at(self, tick: int) -> Sequence[Event]:
        if tick in self._unsealed or tick not in self.ticks:
            return self._unsealed.get(tick, ())
        reel = self._reel_at(tick)
        with reading(self._source):
            return self._events_of(reel).events(tick - reel.first)

    def events(self, ticks: range) -> Iterator[Event]:
        return (event for tick in ticks for event in self.events_at(tick))

    def event(self, number: int) -> Event:
        """By its place in the event index."""
        tick = int(self.event_index.lines["tick"][number])
        return self.events_at(tick)[number - self.event_index.count_before(tick)]

    def ending(self, most_bytes: int) -> "Recording":
        """As much of the end as fits. It stays as it is, so another thread may write it."""
        self._seal()
        sizes = accumulate(reel.size for reel in reversed(self._reels))
        reels = self._reels[len(self._reels) - sum(size <= most_bytes for size in sizes) :]
        end = Recording(self.level, self.cast)
        end.moments = list(self.moments)
        end.event_index = EventIndex(
            self.event_index.gists, self.event_index.during(_span(reels)).tobytes()
        )
        end._keep_only(reels)
        return end

    def parts(self) -> Parts:
        self._seal()
        spans = tuple((reel.first, reel.last) for reel in self._reels)
        index = _Index(spans, self.moments, self.event_index.gists)
        yield _INDEX, as_json({"legend": legend_of(_Index), "index": index}).encode()
        yield _EVENTS, self.event_index.lines.tobytes()
        for reel in self._reels:
            yield _name(reel.first), reel.load()

    def load(self, archive: Archive, lazily: bool) -> None:
        """Take in a file's parts. `lazily` leaves its reels there until they are watched."""
        self._source = archive.path
        with reading(archive.path):
            stored = expect(parse(archive.part(_INDEX)), dict)
            index = Reader(stored.get("legend")).read(_Index, stored.get("index"))
            _check(index, len(self.level.squads))
            self.moments = index.moments
            self.event_index = EventIndex(index.gists, archive.part(_EVENTS))
        for first, last in index.spans:
            name = _name(first)
            if lazily:
                load = partial(archive.part, name)
                self._reels.append(_Reel(first, last, archive.size(name), load))
            else:
                self._store(first, last, archive.part(name))
        self._keep_only(self._reels)

    def _reel_at(self, tick: int) -> _Reel:
        return self._reels[bisect_right(self._reels, tick, key=attrgetter("first")) - 1]

    def _write_latest(self) -> None:
        if frame := self._latest:
            self._writer, self._latest = self._writer or ReelWriter(frame.tick), None
            self._writer.add(frame, self._unsealed[frame.tick])
            if self._writer.is_full:
                self._seal()

    def _seal(self) -> None:
        self._write_latest()
        if writer := self._writer:
            self._writer, self._unsealed = None, {}
            self._store(writer.first, writer.last, writer.finish())
            if self._reels[0].first > self.ticks.start:
                self._keep_only(self._reels)

    def _store(self, first: int, last: int, content: bytes) -> None:
        if self._spool.size + len(content) > LONGEST // 2:
            self._reels = [reel for reel in self._reels if reel.first >= self._spooled_from]
            self._spool, self._spooled_from = Spool(), first
        try:
            load = self._spool.keep(content)
        except OSError:  # a full disk costs the past, and not the battle
            self._reels, self._spool, self._spooled_from = [], Spool(), first
            load = partial(bytes, content)
        self._reels.append(_Reel(first, last, len(content), load))

    def _keep_only(self, reels: list[_Reel]) -> None:
        self._reels, self._reader, self.ticks = reels, None, _span(reels)
        self.event_index.keep_only(self.ticks)


def _span(reels: list[_Reel]) -> range:
    return range(reels[0].first, reels[-1].last + 1) if reels else range(0)


def _name(first: int) -> str:
    return f"reels/{first}{PACKED}"


def _check(index: _Index, squads: int) -> None:
    if not (
        all(0 <= first <= last < first + MOST_TICKS for first, last in index.spans)
        and all(last + 1 == first for (_, last), (first, _) in pairwise(index.spans))
        and all(NOBODY <= each.squad < squads for each in index.moments)
    ):
        raise ValueError("its list of reels makes no sense")
