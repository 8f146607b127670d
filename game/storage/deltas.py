"""A table from tick to tick, in few bytes: only how each cell differs from what was expected.

Real numbers are rounded to what the eye can tell. A cell is expected to stay as it was or, in a
smooth column, to go on changing as it did. One tick is stored as a bit for each cell, set where
the guess was wrong; then a byte for each miss; then four for each that a byte could not hold.
"""

from functools import cache
from io import BytesIO
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.battle.table import Columns, Table
from game.storage.columns import Column, checked_rows, columns_of, fill

Cells = NDArray[np.int32]
"""Indexed [track, row]."""

_STEPS = {"speed": 16, "run_up": 4, "stride": 64, "goal_x": 8, "goal_y": 8, "radius": 1000}
_USUAL_STEPS = 128
_SMOOTH = ("x", "y", "z", "stride")
_CARRIED = (*_SMOOTH, "heading_x", "heading_y", "speed", "run_up")
_LARGE = -128
_MOST_TRACKS = 200


class Track(NamedTuple):
    column: Column
    steps: int
    """To a whole unit."""
    smooth: bool
    carried: bool
    """Whether a rider's guess is put right by as much as his mount's was."""


@cache
def tracks_of(dtype: np.dtype[Any]) -> tuple[Track, ...]:
    return tuple(
        Track(
            each,
            _STEPS.get(each.name, _USUAL_STEPS) if dtype[each.name].kind == "f" else 1,
            each.name in _SMOOTH,
            each.name in _CARRIED,
        )
        for each in columns_of(dtype)
    )


class _Guesser:
    def __init__(self, tracks: tuple[Track, ...]) -> None:
        self._tracks = tracks
        self._smooth = [place for place, track in enumerate(tracks) if track.smooth]
        self._carried = [place for place, track in enumerate(tracks) if track.carried]
        self._names = [track.column.name for track in tracks]
        self._last: Cells = np.zeros((len(tracks), 0), np.int32)
        self._trend: Cells = self._last[self._smooth]

    def _guess(self, tick: int, rows: int) -> Cells:
        if "lands" in self._names:  # a missile leaves its table, and those after it move up
            flying = self._last[self._names.index("lands")] > tick
            self._last, self._trend = self._last[:, flying], self._trend[:, flying]
        self._last, self._trend = self._last[:, :rows], self._trend[:, :rows]
        known = self._last.shape[1]
        guess = np.zeros((len(self._tracks), rows), np.int32)
        guess[:, :known] = self._last
        guess[self._smooth, :known] += self._trend
        return guess

    def _carry(self, misses: Cells, cells: Cells, sign: int) -> None:
        if "mount" in self._names:
            mounts = cells[self._names.index("mount")]
            (riders,) = ((mounts >= 0) & (mounts < len(mounts))).nonzero()
            mounts = mounts[riders]
            for place in self._carried:
                misses[place][riders] += sign * misses[place][mounts]

    def _learn(self, cells: Cells) -> None:
        known, trend = self._last.shape[1], cells[self._smooth]
        trend[:, :known] -= self._last[self._smooth]
        trend[:, known:] = 0
        self._last, self._trend = cells, trend


class Encoder(_Guesser):
    def encode(self, tick: int, table: Table) -> bytes:
        cells = np.empty((len(self._tracks), len(table)), np.int32)
        if cells.size:
            for line, name, track in zip(cells, self._names, self._tracks, strict=True):
                line[:] = table[name] if track.steps == 1 else np.rint(table[name] * track.steps)
        errors = cells - self._guess(tick, len(table))
        self._carry(errors, cells, -1)
        self._learn(cells)
        wrong = errors.ravel() != 0
        misses = errors.take(wrong.nonzero()[0])
        small = misses.astype(np.int8)
        large = (small != misses) | (small == _LARGE)
        small[large] = _LARGE
        parts = np.packbits(wrong), small, misses[large].astype("<i4")
        return b"".join(part.tobytes() for part in parts)


class Decoder(_Guesser):
    """Its methods raise ValueError."""

    def __init__(self, kind: type[Columns], tracks: tuple[Track, ...]) -> None:
        if len(tracks) > _MOST_TRACKS or any(track.steps < 1 for track in tracks):
            raise ValueError("its columns make no sense")
        super().__init__(tracks)
        self._kind = kind

    def advance(self, tick: int, rows: int, stream: BytesIO) -> None:
        cells = self._guess(tick, checked_rows(rows))
        bits = np.unpackbits(_take(stream, "u1", (cells.size + 7) // 8), count=cells.size)
        (wrong,) = bits.view(bool).nonzero()
        misses = _take(stream, "i1", len(wrong)).astype(np.int32)
        (large,) = (misses == _LARGE).nonzero()
        misses[large] = _take(stream, "<i4", len(large))
        errors = np.zeros_like(cells)
        errors.put(wrong, misses)
        self._carry(errors, cells + errors, 1)
        self._learn(cells + errors)

    def table(self) -> Table:
        table = self._kind.blank(self._last.shape[1])
        for line, track in zip(self._last, self._tracks, strict=True):
            fill(table, track.column, line if track.steps == 1 else line / track.steps)
        table.flags.writeable = False
        return table


def _take(stream: BytesIO, dtype: str, count: int) -> NDArray[Any]:
    return np.frombuffer(stream.read(count * np.dtype(dtype).itemsize), dtype, count)
