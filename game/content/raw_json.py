"""Looking things up in a level as it is written: spelt loosely, and perhaps faulty."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter, ValidationError

from game.content.field import Point
from game.content.model import Model, Number
from game.content.problems import Steps
from game.content.spelling import fold

Written = Any
"""Whatever a JSON file holds."""

_POINT, _NUMBER, _FLAG = TypeAdapter[Point](Point), TypeAdapter[float](Number), TypeAdapter(bool)


def lookup(value: Written, *steps: str | int) -> Written:
    """None if it is not there."""
    for step in steps:
        if isinstance(value, list) and isinstance(step, int):
            value = value[step] if step < len(value) else None
        elif isinstance(value, dict) and isinstance(step, str):
            value = value.get(next((key for key in value if fold(key) == fold(step)), step))
        else:
            return None
    return value


def members(value: Written, *steps: str | int) -> Iterator[tuple[Steps, Written]]:
    """What is in the list or object at the end of these steps."""
    found = lookup(value, *steps)
    pairs = enumerate(found) if isinstance(found, list) else ()
    for step, member in found.items() if isinstance(found, dict) else pairs:
        yield (*steps, step), member


def written_out(
    value: object, written: Written, steps: Steps = ()
) -> Iterator[tuple[Steps, Model]]:
    """The models that the file gives as objects, and does not merely name or inherit."""
    if isinstance(value, tuple) and isinstance(written, list):
        for place, pair in enumerate(zip(value, written, strict=False)):
            yield from written_out(*pair, (*steps, place))
    elif isinstance(value, Model | dict) and isinstance(written, dict):
        proper: Mapping[str, str] = {}
        if isinstance(value, Model):
            proper = value.known_keys()
            yield steps, value
        parts = {fold(key): part for key, part in dict(value).items()}
        for key, inner in written.items():
            way = (*steps, proper.get(fold(key), key))
            yield from written_out(parts.get(fold(key)), inner, way)


def as_point(value: Written) -> Point | None:
    with suppress(ValidationError):
        return None if value is None else _POINT.validate_python(value)
    return None


def as_number(value: Written) -> float | None:
    with suppress(ValidationError):
        return _NUMBER.validate_python(value)
    return None


def as_flag(value: Written) -> bool:
    with suppress(ValidationError):
        return _FLAG.validate_python(value)
    return False
