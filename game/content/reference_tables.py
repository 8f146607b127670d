"""The manual's tables of what is shipped, and so of what `based_on` starts from."""

import json
from typing import Any

from game.content.catalogue import Definition
from game.content.definitions import Mount, Troop, Weapon
from game.content.rulebook import Rulebook
from game.content.spelling import Word

_BODY = ("thac0", "armour_class", "hit_points", "morale", "movement")
_COLUMNS: dict[type[Definition], tuple[str, ...]] = {
    Troop: (*_BODY, "riding", "weapons", "mount"),
    Mount: (*_BODY, "size", "attacks"),
    Weapon: ("kind", "damage", "damage_large", "length"),
}


def inventory() -> str:
    tables = {f"{kind.noun}s": _definitions(kind) for kind in _COLUMNS} | {"rules": _rules()}
    return "".join(f"\n### Shipped {what}\n\n{table}" for what, table in tables.items())


def _definitions(kind: type[Definition]) -> str:
    columns = _COLUMNS[kind]
    rows = []
    for name, written in kind.library().items():
        whole = kind.named(name)
        others = {
            key: value
            for key, value in written.items()
            if key not in (*columns, "name", "look")
            and getattr(whole, key) != kind.model_fields[key].default
        }
        cells = (_shown(written.get(key, "")) for key in columns)
        rows.append([f"`{name}`", *cells, _shown(others)])
    return _table([kind.noun, *(f"`{key}`" for key in columns), "and"], rows)


def _rules() -> str:
    book = Rulebook.named("2e")
    rows = []
    for rule in ("common-ground", *book.rule_ids()):
        entry = book.entry(rule)
        values = entry.model_dump(mode="json", include=set(entry.numbers()))
        variant = getattr(entry, "variant", None)
        others = (
            [each for each in type(variant) if each != variant] if isinstance(variant, Word) else []
        )
        rows.append([f"`{rule}`", _shown(values), _shown(others)])
    return _table(["rule", "its keys, as `2e` has them", "its other variants"], rows)


def _shown(value: Any) -> str:  # noqa: ANN401
    if isinstance(value, list):
        return ", ".join(map(_shown, value))
    if not isinstance(value, dict):
        return value if isinstance(value, str) else json.dumps(value).removesuffix(".0")
    pairs = (f"`{key}` {_shown(each) or '[]'}" for key, each in value.items() if key != "based_on")
    changes = "; ".join(pairs)
    return f"{value['based_on']} ({changes})" if "based_on" in value else changes


def _table(heads: list[str], rows: list[list[str]]) -> str:
    head, *body = (f"| {' | '.join(row)} |\n" for row in (heads, *rows))
    return head + "|---" * len(heads) + "|\n" + "".join(body)
