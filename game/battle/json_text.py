"""The battle's records as JSON text, for digests and for files."""

import json
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache

import numpy as np

KIND = "is"
"""The key under which a dataclass gives the name of its class."""


@cache
def field_names(kind: type) -> tuple[str, ...]:
    """Of a dataclass."""
    return tuple(each.name for each in fields(kind))


def _plainer(value: object) -> object:
    if is_dataclass(value):
        kind: type = type(value)
        return {KIND: kind.__name__} | {name: getattr(value, name) for name in field_names(kind)}
    if isinstance(value, range):
        return value.start, value.stop
    if isinstance(value, np.generic):
        return value.item()
    raise TypeError(f"{value!r} is not plain data")


as_json: Callable[[object], str] = json.JSONEncoder(
    separators=(",", ":"), check_circular=False, default=_plainer
).encode
"""A named tuple becomes a list, a dataclass an object, and a member of an enum its value."""
