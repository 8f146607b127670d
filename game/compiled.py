"""Hot loops are written in plain Python and compiled by numba."""

from collections.abc import Callable
from typing import TypeVar, cast

from numba import njit

_Function = TypeVar("_Function", bound=Callable[..., object])


def compiled(function: _Function) -> _Function:
    """Compile on first call, keep the machine code on disk, and keep the function's type."""
    return cast(_Function, njit(cache=True, error_model="numpy")(function))
