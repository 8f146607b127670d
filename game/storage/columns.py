"""Tables in a file. Columns go by name, and so do the values in those that hold an enum.

So columns and enums may be added to or put in another order, and an old file still opens. A
column that a file lacks is left as in a blank record. What does not fit is a ValueError.
"""

from collections.abc import Iterable
from enum import Enum
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.battle.bodies import LIGHTS, Phase, Temper
from game.battle.table import Columns, Table
from game.battle.vocabulary import Flag, Missile, Pose, Status, Task
from game.content.conditions import Deed
from game.content.drill import Behaviour
from game.content.measures import Size
from game.content.spelling import quote

_MOST_ROWS = 100_000
_TYPES = ("<f8", "<f4", "<i8", "<i4", "|b1")


def _words(members: Iterable[Enum]) -> dict[str, int]:
    """An enum of numbers is stored as its numbers, and any other by position."""
    return {
        each.name.lower(): each.value if isinstance(each, int) else place
        for place, each in enumerate(members)
    }


_BITS = "flags"
_TALLY = "deeds"
"""Its words name the places within each cell."""
_WORDS = {
    "behaviour": _words(Behaviour),
    "duty": _words(Task),
    "light": _words(LIGHTS),
    "look": _words(Missile),
    "phase": _words(Phase),
    "pose": _words(Pose),
    "size": _words(Size),
    "status": _words(Status),
    "task": _words(Task),
    "temper": _words(Temper),
    _BITS: _words(Flag),
    _TALLY: _words(Deed),
}


class Column(NamedTuple):
    name: str
    type: str
    width: int
    """The values in each cell, or 0 for just one."""
    words: dict[str, int]


class Layout(NamedTuple):
    """Of a table whose columns are stored one after another."""

    rows: int
    columns: tuple[Column, ...]


@cache
def columns_of(dtype: np.dtype[Any]) -> tuple[Column, ...]:
    return tuple(
        Column(
            name,
            dtype[name].base.newbyteorder("<").str,
            sum(dtype[name].shape),
            _WORDS.get(name, {}),
        )
        for name in dtype.names or ()
    )


def pack(table: Table) -> tuple[Layout, bytes]:
    columns = columns_of(table.dtype)
    cells = b"".join(table[each.name].astype(each.type).tobytes() for each in columns)
    return Layout(len(table), columns), cells


def unpack(kind: type[Columns], layout: Layout, cells: bytes) -> Table:
    table, start = kind.blank(checked_rows(layout.rows)), 0
    for column in layout.columns:
        if column.type not in _TYPES or column.width < 0:
            raise ValueError(f"the column {quote(column.name)} is of no known type")
        size = layout.rows * max(column.width, 1)
        values = np.frombuffer(cells, column.type, size, start)
        start += values.nbytes
        fill(table, column, values.reshape(layout.rows, column.width) if column.width else values)
    return table


def checked_rows(rows: int) -> int:
    if not 0 <= rows <= _MOST_ROWS:
        raise ValueError(f"a table cannot have {rows:,} rows")
    return rows


def fill(table: Table, column: Column, values: NDArray[Any]) -> None:
    """Put a stored column into a table, in this version's terms."""
    if column.name not in (table.dtype.fields or ()):
        return
    cells, words = table[column.name], _WORDS.get(column.name)
    if words and values.dtype.kind != "i":
        raise ValueError(f"the column {quote(column.name)} must hold whole numbers")
    if words:
        values = _translated(column, values, words)
    if values.shape != cells.shape:
        raise ValueError(f"the column {quote(column.name)} has the wrong shape")
    with np.errstate(all="ignore"):  # what overflows is refused later, with all that is unsound
        cells[...] = values != 0 if cells.dtype.kind == "b" else values


def _translated(column: Column, values: NDArray[Any], words: dict[str, int]) -> NDArray[Any]:
    pairs = [(then, words[word]) for word, then in column.words.items() if word in words]
    if column.name == _TALLY:
        tally = np.zeros((len(values), len(words)), values.dtype)
        for then, now in pairs:
            if not 0 <= then < column.width:
                raise ValueError(f"the column {quote(column.name)} has the wrong shape")
            tally[:, now] = values[:, then]
        return tally
    if column.name == _BITS:
        return sum(((values & then != 0) * now for then, now in pairs), np.zeros_like(values))
    meant = np.full_like(values, -1)
    for then, now in pairs:
        meant[values == then] = now
    if (meant < 0).any():
        raise ValueError(f"the column {quote(column.name)} holds an unknown value")
    return meant
