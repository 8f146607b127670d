"""How a rulebook's entry is put together: from the book that lends it, and a level's changes."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any

from game.content.problems import refusal, unknown
from game.content.rulebook_entry import Origin, Ruling
from game.content.spelling import fold
from game.paths import ASSETS

Written = dict[str, Any]

_ORDER = ("2e", "oa", "dsg", "wsg", "bx", "majestic", "dark-eye")


@cache
def shipped_books() -> Mapping[str, Written]:
    """The shipped books by name, as they are written, with the default first."""
    return {
        name: json.loads((ASSETS / "rulebooks" / f"{name}.json").read_bytes()) for name in _ORDER
    }


def fill_from_lenders(book: Written) -> Written:
    """A book in which each entry that is `from` another has that one's fields too."""
    return {
        key: _with_lender(key, value) if isinstance(value, dict) else value
        for key, value in book.items()
    }


def amend(rule: str, base: Ruling, changes: Written) -> Written:
    """An entry with a level's changes, which become house numbers."""
    keys = type(base).known_keys()
    changes = {keys.get(fold(key), key): value for key, value in changes.items()}
    if changes.get("from") is None:
        entry = base.model_dump() | changes
    else:
        entry = _with_lender(rule, changes)
    changed = [
        key for key in changes if key in keys.values() and fold(key) not in Ruling.known_keys()
    ]
    if "house" not in changes:
        entry["house"] = list(dict.fromkeys([*entry.get("house", ()), *changed]))
    if "summary" not in changes:
        unsaid = (key for key in changed if key != "in_force" and f"${key}" not in entry["summary"])
        entry["summary"] += "".join(f" Amended: {key} is ${key}." for key in unsaid)
    return entry


def _with_lender(rule: str, entry: Written) -> Written:
    lender = entry.get("from")
    if lender is None:
        return entry
    books = shipped_books()
    name = next((name for name in books if fold(name) == fold(str(lender))), None)
    if name is None:
        raise refusal(unknown("rulebook", lender, books, (rule, "from")))
    lent = _with_lender(rule, books[name].get(rule, {}))
    source = Origin.HOUSE if lent.get("source") == Origin.HOUSE else Origin.BORROWED
    return lent | {"source": source} | entry | {"from": name}
