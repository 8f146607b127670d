"""How a rulebook's entry is put together: from the book that lends it, and a level's changes."""

import json
from collections.abc import Mapping
from functools import cache
from string import Template
from typing import Any

from game.content.rulebook_entry import BOOKS, Origin, Ruling, book_id
from game.content.spelling import fold
from game.paths import ASSETS

Written = dict[str, Any]


@cache
def shipped_books() -> Mapping[str, Written]:
    """The shipped books by name, as they are written, with the default first."""
    return {
        name: json.loads((ASSETS / "rulebooks" / f"{name}.json").read_bytes()) for name in BOOKS
    }


def borrow(rule: str, kind: type[Ruling], entry: Written) -> Written:
    """An entry, with the fields that it leaves to the book it is `from`."""
    return _with_lender(rule, _respell(kind, entry))


def amend(rule: str, base: Ruling, written: Written) -> Written:
    """An entry with a level's changes, which become house numbers."""
    kind = type(base)
    changes = _respell(kind, written)
    if book_id(changes.get("from")) is None:
        entry = base.model_dump() | changes
    else:
        entry = _with_lender(rule, changes)
    changed = [key for key in changes if key in kind.numbers()]
    if "house" not in changes:
        entry["house"] = list(dict.fromkeys([*entry.get("house", ()), *changed]))
    if "summary" not in changes:
        said = ("in_force", *Template(entry["summary"]).get_identifiers())
        unsaid = (key for key in changed if key not in said)
        entry["summary"] += "".join(f" Amended: {key} is ${key}." for key in unsaid)
    return entry


def _respell(kind: type[Ruling], entry: Written) -> Written:
    """Spell keys as the books do. A repeated one is left as it is, to be reported."""
    known = kind.known_keys()
    spelt: Written = {}
    for key, value in entry.items():
        proper = known.get(fold(key), key)
        spelt[key if proper in entry or proper in spelt else proper] = value
    return spelt


def _with_lender(rule: str, entry: Written) -> Written:
    name = book_id(entry.get("from"))
    if name is None:  # an unknown lender is reported along with the entry's other faults
        return entry
    books = shipped_books()
    lent = _with_lender(rule, books[name].get(rule) or books[BOOKS[0]][rule])
    source = Origin.HOUSE if lent["source"] == Origin.HOUSE else Origin.BORROWED
    return lent | {"source": source} | entry | {"from": name}
