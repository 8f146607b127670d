"""A reel: a few seconds of frames and events, which can be read without any other.

It is three zlib streams, one after another. The first two are lines of JSON: a heading and then
each tick's events; a heading and then what changed in each frame. The third is the frames' tables.
They are compressed tick by tick, so that no one tick pays for all.
"""

import zlib
from collections.abc import Iterator, Sequence
from functools import cache
from io import BytesIO
from typing import Any, NamedTuple, get_args, get_origin

from game.battle.events import Event
from game.battle.frame import Cast, Frame, Missiles, ShownBodies
from game.battle.json_text import as_json
from game.storage.decoding import Reader, expect, fields_of, legend_of, parse
from game.storage.deltas import Decoder, Encoder, Track, tracks_of
from game.storage.validation import check_events

MOST_TICKS = 100
_FULL, _LARGEST_STREAM = 2**21, 2**25
"""Bytes before compression."""
_TABLES = {"bodies": ShownBodies, "missiles": Missiles}
_NOTED = {
    name: kind for name, kind in fields_of(Frame).items() if name not in ("tick", "cast", *_TABLES)
}
"""The rest of a frame, with the type of each part."""


class _Happenings(NamedTuple):
    bodies: int
    events: list[Event]


class ReelWriter:
    def __init__(self, first: int) -> None:
        self.first, self.last = first, first - 1
        self._streams = self._events, self._notes, self._cells = (
            _Stream(zlib.Z_DEFAULT_STRATEGY),
            _Stream(zlib.Z_DEFAULT_STRATEGY),
            _Stream(zlib.Z_RLE),
        )
        self._encoders = {name: Encoder(tracks_of(kind.dtype())) for name, kind in _TABLES.items()}
        self._noted: dict[str, Any] = {}
        for stream, heading in zip(self._streams, _headings(), strict=False):
            stream.write_line(heading)

    @property
    def is_full(self) -> bool:
        size = sum(stream.size for stream in self._streams)
        return self.last - self.first + 1 >= MOST_TICKS or size > _FULL

    def add(self, frame: Frame, events: Sequence[Event]) -> None:
        self.last = frame.tick
        rounded = [each._replace(x=round(each.x, 2), y=round(each.y, 2)) for each in events]
        self._events.write_line(as_json(_Happenings(len(frame.bodies), rounded)))
        notes: dict[str, object] = {}
        for name, encoder in self._encoders.items():
            notes[name] = len(table := getattr(frame, name))
            self._cells.write(encoder.encode(frame.tick, table))
        for name, kind in _NOTED.items():
            value, before = getattr(frame, name), self._noted.get(name, ())
            if value != before or frame.tick == self.first:
                notes[name] = _changes(before, value) if _is_series(kind) else value
                self._noted[name] = value
        self._notes.write_line(as_json(notes))

    def finish(self) -> bytes:
        return b"".join(stream.finish() for stream in self._streams)


class ReelReader:
    """Reads a reel's frames forwards. Its methods raise ValueError."""

    def __init__(self, reel: bytes, first: int, cast: Cast) -> None:
        self.tick, self._cast = first - 1, cast
        _, self._notes, self._cells = _streams_in(reel)
        heading = expect(parse(self._notes.readline()), dict)
        self._reader = Reader(heading.get("legend"))
        self._decoders = {
            name: Decoder(kind, self._reader.read(tuple[Track, ...], heading.get(name)))
            for name, kind in _TABLES.items()
        }
        self._noted: dict[str, Any] = {"squads": (), "plans": (), "outcome": None}

    def frame(self, tick: int) -> Frame:
        """Of this tick or a later one."""
        while self.tick < tick:
            self._advance()
        tables: dict[str, Any] = {name: decoder.table() for name, decoder in self._decoders.items()}
        return Frame(tick, self._cast, **self._noted | tables)

    def _advance(self) -> None:
        self.tick += 1
        notes, reader = expect(parse(self._notes.readline()), dict), self._reader
        for name, decoder in self._decoders.items():
            decoder.advance(self.tick, reader.read(int, notes.get(name)), self._cells)
        for name in notes.keys() & _NOTED.keys():
            if _is_series(kind := _NOTED[name]):
                read, before = reader.of(get_args(kind)[0]), self._noted.get(name, ())
                self._noted[name] = tuple(
                    _kept(before, place + each) if type(each) is int else read(each)
                    for place, each in enumerate(expect(notes[name], list))
                )
            else:
                self._noted[name] = reader.read(kind, notes[name])


class EventReader:
    """Reads a reel's events in any order. Its methods raise ValueError."""

    def __init__(self, reel: bytes) -> None:
        stream = next(_streams_in(reel))
        self._reader = Reader(parse(stream.readline()))
        self._lines = [stream.readline() for _ in range(MOST_TICKS)]
        self._read: dict[int, list[Event]] = {}

    def events(self, ticks_in: int) -> list[Event]:
        if ticks_in not in self._read:
            bodies, events = self._reader.read(_Happenings, parse(self._lines[ticks_in]))
            check_events(events, bodies)
            self._read[ticks_in] = events
        return self._read[ticks_in]


class _Stream:
    def __init__(self, strategy: int) -> None:
        self.size = 0
        # A small memLevel makes short blocks, each of which takes little time to close.
        self._packer = zlib.compressobj(3, memLevel=7, strategy=strategy)
        self._packed: list[bytes] = []

    def write(self, content: bytes) -> None:
        self.size += len(content)
        self._packed.append(self._packer.compress(content))

    def write_line(self, text: str) -> None:
        self.write(f"{text}\n".encode())

    def finish(self) -> bytes:
        return b"".join([*self._packed, self._packer.flush()])


def _streams_in(reel: bytes) -> Iterator[BytesIO]:
    for _ in range(3):
        unpacker = zlib.decompressobj()
        try:
            content = unpacker.decompress(reel, _LARGEST_STREAM)
        except zlib.error as error:
            raise ValueError("a reel cannot be unpacked") from error
        if not unpacker.eof:
            raise ValueError("a reel is cut short, or far too large")
        reel = unpacker.unused_data
        yield BytesIO(content)


@cache
def _headings() -> tuple[str, str]:
    tracks = {name: tracks_of(kind.dtype()) for name, kind in _TABLES.items()}
    legend = legend_of(Track, *_NOTED.values())
    return as_json(legend_of(_Happenings)), as_json({"legend": legend} | tracks)


@cache
def _is_series(kind: object) -> bool:
    """Whether it is a tuple of records, few of which change at once."""
    return get_origin(kind) is tuple and hasattr(get_args(kind)[0], "_fields")


def _changes(before: tuple[object, ...], series: tuple[object, ...]) -> list[object]:
    """In place of each record that was there before, how many places further on it was."""
    if len(before) == len(series):  # the usual case, and far quicker than hashing them
        return [0 if each == was else each for each, was in zip(series, before, strict=True)]
    places = {each: place for place, each in enumerate(before)}
    found = map(places.get, series)
    return [
        each if was is None else was - place
        for place, (each, was) in enumerate(zip(series, found, strict=True))
    ]


def _kept(before: tuple[object, ...], place: int) -> object:
    if not 0 <= place < len(before):
        raise ValueError("a frame refers to something that was never there")
    return before[place]
