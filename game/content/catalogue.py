"""Things that go by name, and `based_on`: how a name or an object becomes a whole definition."""

import json
from collections.abc import Mapping
from contextlib import AbstractContextManager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, ClassVar, Self, TypeVar, cast

from pydantic import ModelWrapValidatorHandler, ValidationError

from game.content.model import Model, holding
from game.content.problems import Kind, Problem, missing, problems_in, refusal, unknown
from game.content.spelling import fold, quote, titled
from game.paths import ASSETS

LONGEST_CHAIN = 20
"""How many definitions may wait on one another through `based_on`."""


class Definition(Model):
    """A troop, mount, weapon or rulebook.

    A field of this type takes a name, an object `based_on` a name, or an object that gives every
    field. A subclass sets `noun`, and may override `library` and `inherit`.
    """

    __slots__ = ("_hash",)

    noun: ClassVar[str]

    @classmethod
    def library(cls) -> Mapping[str, Any]:
        """The shipped definitions by name, as they are written."""
        return _library(f"{cls.noun}s.json")

    @classmethod
    def inherit(cls, base: Self, changes: dict[str, Any]) -> dict[str, Any]:
        """The fields of a definition that is `based_on` another."""
        fields = cls.model_fields.items()
        return {field.alias or name: getattr(base, name) for name, field in fields} | changes

    @classmethod
    def named(cls, name: str) -> Self:
        """The definition of this name. Raises ValidationError, a ValueError, if there is none."""
        return _catalogue.get(_SHIPPED).find(cls, name)

    @classmethod
    def shipped(cls) -> dict[str, Self]:
        return {name: _SHIPPED.find(cls, name) for name in cls.library()}

    @classmethod
    @cache
    def known_keys(cls) -> Mapping[str, str]:
        return {fold("based_on"): "based_on", **super().known_keys()}

    @classmethod
    def from_value(cls, value: object, build: ModelWrapValidatorHandler[Self]) -> Self:
        if isinstance(value, cls):
            return value
        if isinstance(value, str):
            return cls.named(value)
        if isinstance(value, dict):
            return super().from_value(value, build)
        if isinstance(value, Entry):
            with holding(_chain, (*_chain.get(), value)):
                return cls.from_value(value.with_title(), build)
        message = f"a {cls.noun} is a name in double quotes or an object, not {quote(value)}"
        raise refusal(Problem(message))

    @classmethod
    def from_fields(cls, fields: dict[str, Any], build: ModelWrapValidatorHandler[Self]) -> Self:
        if "based_on" not in fields:
            return cls._from_nothing(fields, build)
        name = fields.pop("based_on")
        try:
            if not isinstance(name, str):
                raise refusal(Problem(f"`based_on` must name a {cls.noun}, not {quote(name)}"))
            base = cls.named(name)
        except ValidationError as error:
            problems = [problem.under("based_on") for problem in problems_in(error)]
            raise refusal(*problems, *cls._problems_without_base(fields, build)) from None
        return build(cls.inherit(base, fields))

    @classmethod
    def _from_nothing(cls, fields: dict[str, Any], build: ModelWrapValidatorHandler[Self]) -> Self:
        try:
            return build(fields)
        except ValidationError as error:
            problems = problems_in(error)
        lacking = [each for each in problems if each.kind is Kind.MISSING and len(each.steps) == 1]
        # With so much absent, the likely mistake is a forgotten base.
        if len(lacking) > 2:
            problems = [missing("based_on"), *(each for each in problems if each not in lacking)]
        raise refusal(*problems)

    @classmethod
    def _problems_without_base(
        cls, changes: dict[str, Any], build: ModelWrapValidatorHandler[Self]
    ) -> list[Problem]:
        try:
            build(changes)
        except ValidationError as error:
            return [problem for problem in problems_in(error) if problem.kind is not Kind.MISSING]
        return []

    def __hash__(self) -> int:
        # Definitions key the caches of odds and sprites, so the hash is worked out only once.
        try:
            return cast(int, object.__getattribute__(self, "_hash"))
        except AttributeError:
            fields = tuple(getattr(self, name) for name in type(self).model_fields)
            object.__setattr__(self, "_hash", hash(fields))
            return hash(self)


D = TypeVar("D", bound=Definition)


@dataclass(frozen=True, eq=False)
class Entry:
    """A definition as it is written, and the name that it is listed under."""

    kind: type[Definition]
    name: str
    written: object
    is_shipped: bool = False

    def with_title(self) -> object:
        written = {"based_on": self.written} if isinstance(self.written, str) else self.written
        if not isinstance(written, dict) or "name" in map(fold, written):
            return written
        return {"name": titled(self.name)} | written


@cache
def _library(file: str) -> dict[str, Any]:
    return cast(dict[str, Any], json.loads((ASSETS / file).read_bytes()))


@cache
def _shipped_entries(kind: type[Definition]) -> dict[str, Entry]:
    library = kind.library().items()
    return {fold(name): Entry(kind, name, written, is_shipped=True) for name, written in library}


class Catalogue:
    """The names in force: a level's own definitions, over the shipped ones."""

    def __init__(self) -> None:
        self._own: dict[type[Definition], dict[str, Entry]] = {}
        self._found: dict[Entry, Definition | Problem] = {}
        self._replaces_shipped = False

    def add(self, entry: Entry) -> bool:
        """Take in one of a level's definitions, unless its name is taken."""
        self._replaces_shipped |= fold(entry.name) in _shipped_entries(entry.kind)
        own = self._own.setdefault(entry.kind, {})
        return own.setdefault(fold(entry.name), entry) is entry

    def in_force(self) -> AbstractContextManager[None]:
        return holding(_catalogue, self)

    def find(self, kind: type[D], name: str) -> D:
        """The definition of this name. Raises ValidationError."""
        entry = self._entry(kind, name)
        # Sharing one object between levels lets caches match it by identity.
        owner = _SHIPPED if entry.is_shipped and not self._replaces_shipped else self
        if entry not in owner._found:
            _refuse_loop(entry)
            owner._found[entry] = owner._resolve(entry)
        found = owner._found[entry]
        if isinstance(found, Problem):
            # A loop is reported at its links, not wherever one of them is used.
            raise refusal(found if _chain.get() else replace(found, kind=Kind.CONSEQUENCE))
        return cast(D, found)

    def _entry(self, kind: type[Definition], name: str) -> Entry:
        own, shipped = self._own.get(kind, {}), _shipped_entries(kind)
        mine, theirs = own.get(fold(name)), shipped.get(fold(name))
        # A level's own `knight` may be based on the shipped one.
        entry = theirs if mine is None or (theirs and _chain.get()[-1:] == (mine,)) else mine
        if entry is None:
            others = (each.name for each in (shipped | own).values() if each not in _chain.get())
            raise refusal(unknown(kind.noun, name, others))
        return entry

    def _resolve(self, entry: Entry) -> Definition | Problem:
        try:
            with self.in_force():
                return entry.kind.model_validate(entry)
        except ValidationError as error:
            problems = problems_in(error)
        if loop := next((problem for problem in problems if problem.kind is Kind.LOOP), None):
            return Problem(loop.message, kind=Kind.LOOP)
        message = f"the {entry.kind.noun} {quote(entry.name)} is faulty: {problems[0]}"
        return Problem(message, kind=Kind.CONSEQUENCE)


def _refuse_loop(entry: Entry) -> None:
    chain = _chain.get()
    if entry in chain:
        names = " → ".join(quote(link.name) for link in (*chain[chain.index(entry) :], entry))
        message = f"`based_on` goes round in a loop, {names}; base one on something else"
        raise refusal(Problem(message, kind=Kind.LOOP))
    if len(chain) > LONGEST_CHAIN and not entry.is_shipped:
        message = f"`based_on` leads through more than {LONGEST_CHAIN} others; shorten it"
        raise refusal(Problem(message, kind=Kind.LOOP))


_SHIPPED = Catalogue()
_catalogue: ContextVar[Catalogue] = ContextVar("catalogue")
_chain: ContextVar[tuple[Entry, ...]] = ContextVar("chain", default=())
"""The entries being resolved, each waiting on the next."""
