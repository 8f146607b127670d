"""Structured arrays whose columns are declared once, as the annotations of a class.

Kernels and whole-table sums take the array. Plain Python reads single cells through the class,
`body.x[row]`, which is several times quicker than NumPy and gives ordinary ints and floats.
"""

from collections.abc import MutableSequence
from functools import cache
from typing import Annotated, Any, cast, get_type_hints

import numpy as np
from numpy.typing import NDArray

Table = NDArray[Any]
"""A structured array: one record for each thing, one named column for each fact."""
Record = Any
"""One record of a Table, as a kernel sees it."""

Floats = Annotated[MutableSequence[float], "f8"]
Ints = Annotated[MutableSequence[int], "i4"]
Ids = Annotated[MutableSequence[int], "i4", -1]
"""A column that names something by its index, and is NOBODY in a new record."""
Bools = Annotated[MutableSequence[bool], "?"]


class Columns:
    """A table, with an attribute for each column that a subclass declares."""

    def __init__(self, table: Table) -> None:
        self.table = table
        for name in table.dtype.names or ():
            setattr(self, name, table[name].data)

    def __len__(self) -> int:
        return len(self.table)

    @classmethod
    def dtype(cls) -> np.dtype[Any]:
        return _dtype(cast(type, cls))

    @classmethod
    def blank(cls, count: int) -> Table:
        table = np.zeros(count, cls.dtype())
        for name, (_, *default) in _declared(cast(type, cls)).items():
            if default:
                table[name] = default[0]
        return table

    def grow(self, count: int) -> range:
        """Add blank records, and return their rows. Earlier references to `table` go stale."""
        before = len(self)
        table = self.blank(before + count)
        table[:before] = self.table
        Columns.__init__(self, table)
        return range(before, before + count)


@cache
def _dtype(columns: type) -> np.dtype[Any]:
    """Always the same object, which is how numba recognises it quickly."""
    return np.dtype([(name, spec[0]) for name, spec in _declared(columns).items()], align=True)


@cache
def _declared(columns: type) -> dict[str, tuple[Any, ...]]:
    hints = get_type_hints(columns, include_extras=True)
    return {name: hint.__metadata__ for name, hint in hints.items()}
