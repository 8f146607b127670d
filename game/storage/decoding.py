"""Reading back what `as_json` wrote, by name and by type. What does not fit is a ValueError.

A named tuple is stored as a bare list, which is quick and small, so each file has a legend of
their fields' names. A field that a file lacks takes its default, and one that the game no longer
has is passed over.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from game.battle import components
from game.battle.json_text import KIND
from game.content.spelling import printable, quote

T = TypeVar("T")
Legend = dict[str, list[str]]
Read = Callable[[Any], Any]

LARGEST_NUMBER = 2**31
_MOST_VALUES = 4_000_000
_COMPONENTS = tuple(each for each in vars(components).values() if is_dataclass(each))
"""What a field of the type `object` may hold."""


def parse(text: bytes) -> Any:  # noqa: ANN401
    if sum(map(text.count, b",[{")) > _MOST_VALUES:
        raise ValueError("it holds far too many values")
    return json.loads(text)


def expect(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise ValueError(f"{quote(value)} stands where {_NOUNS.get(kind, 'a word')} belongs")
    return value


def legend_of(*kinds: object) -> Legend:
    """For the named tuples that these types can hold."""
    return {each.__name__: list(each._fields) for each in _within(kinds) if _is_named_tuple(each)}


class Reader:
    """Turns the plain data of one file into records."""

    def __init__(self, legend: object) -> None:
        self._legend = expect(legend, dict)
        self._made: dict[object, Read] = {}

    def read(self, kind: type[T], data: object) -> T:
        return cast(T, self.of(kind)(data))

    def of(self, kind: object) -> Read:
        if kind not in self._made:
            self._made[kind] = _SCALARS.get(kind) or self._make(kind)
        return self._made[kind]

    def _make(self, kind: Any) -> Read:  # noqa: ANN401
        origin, parts = get_origin(kind), get_args(kind)
        if origin in (Union, UnionType) and NoneType in parts:
            others = tuple(each for each in parts if each is not NoneType)
            read = self.of(others[0]) if len(others) == 1 else self._one_of(others)
            return lambda data: None if data is None else read(data)
        if origin in (Union, UnionType) or kind is object or is_dataclass(kind):
            return self._one_of(_COMPONENTS if kind is object else parts or (kind,))
        if origin is list or (origin is tuple and parts[-1] is ...):
            read = self.of(parts[0])
            return lambda data: origin(map(read, expect(data, list)))
        if origin is tuple:
            reads = [self.of(each) for each in parts]
            return lambda data: tuple(read(each) for read, each in _paired(reads, data))
        if origin is dict:
            key, read = map(self.of, parts)
            return lambda data: {key(k): read(each) for k, each in expect(data, dict).items()}
        if _is_named_tuple(kind):
            names = self.read(list[str], self._legend.get(kind.__name__, []))
            return lambda data: self._build(kind, _paired(names, data))
        if issubclass(kind, Enum):
            return cast(Read, kind)
        raise TypeError(f"{kind} cannot be stored")

    def _one_of(self, kinds: tuple[Any, ...]) -> Read:
        by_name = {kind.__name__: kind for kind in kinds}

        def read(data: object) -> object:
            fields = expect(data, dict)
            if (name := expect(fields.get(KIND), str)) not in by_name:
                raise ValueError(f"{quote(name)} is unknown")
            return self._build(by_name[name], fields.items())

        return read

    def _build(self, kind: type, fields: Iterable[tuple[str, object]]) -> object:
        types = fields_of(kind)
        given = {name: self.of(types[name])(each) for name, each in fields if name in types}
        try:
            return kind(**given)
        except TypeError:
            raise ValueError(f"part of a {kind.__name__} is missing") from None


fields_of: Callable[[type], dict[str, Any]] = cache(get_type_hints)


def _is_named_tuple(kind: object) -> bool:
    return isinstance(kind, type) and hasattr(kind, "_fields")


def _within(kinds: Iterable[Any]) -> Iterator[Any]:
    for kind in kinds:
        yield kind
        if _is_named_tuple(kind) or is_dataclass(kind):
            yield from _within(fields_of(kind).values())
        else:
            yield from _within(_COMPONENTS if kind is object else get_args(kind))


def _paired(keys: list[T], data: object) -> Iterable[tuple[T, Any]]:
    if len(values := expect(data, list)) != len(keys):
        raise ValueError(f"a list holds {len(values)} where {len(keys)} belong")
    return zip(keys, values, strict=True)


def _number(kinds: tuple[type, ...]) -> Read:
    """A number is left as the kind it was, so that the battle comes back bit for bit."""

    def read(data: Any) -> object:  # noqa: ANN401
        if type(data) not in kinds or not -LARGEST_NUMBER < data < LARGEST_NUMBER:
            raise ValueError(f"{quote(data)} is not a fitting number")
        return data

    return read


def _whole(data: object) -> int:
    return int(_int_or_bool(data))


def _range(data: object) -> range:
    return range(*(read(each) for read, each in _paired([_whole, _whole], data)))


_int_or_bool = _number((int, bool))
_NOUNS: dict[type, str] = {list: "a list", dict: "an object"}
_SCALARS: dict[object, Read] = {
    int: _whole,
    bool: _int_or_bool,
    float: _number((float, int, bool)),
    str: lambda data: "\n".join(map(printable, expect(data, str).split("\n"))),
    range: _range,
}
