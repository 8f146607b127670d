"""Writing values as a careful person would: an object to a line, and no line too long."""

import json

WIDTH = 100
INDENT = "  "


def short(number: float) -> int | float:
    """Without a needless `.0`."""
    rounded = round(number, 3)
    return int(rounded) if rounded == int(rounded) else rounded


def flat(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def is_roster(value: object) -> bool:
    """Whether it is a list of objects, or objects by name: each of those takes a line."""
    members = list(value.values()) if isinstance(value, dict) else value
    return isinstance(members, list) and bool(members) and all(isinstance(m, dict) for m in members)


def tidy(value: object, indent: str, column: int) -> str:
    """For a value that begins at `column`, on a line that begins with `indent`."""
    if not isinstance(value, dict | list):
        return flat(value)
    inner = indent + INDENT
    if isinstance(value, dict):
        (opening, closing), members = "{}", [(f"{flat(key)}: ", value[key]) for key in value]
    else:
        (opening, closing), members = "[]", [("", each) for each in value]
    if is_roster(value):
        lines = (inner + key + tidy(each, inner, len(inner + key)) for key, each in members)
        return f"{opening}\n" + ",\n".join(lines) + f"\n{indent}{closing}"
    text = opening
    for place, (key, each) in enumerate(members):
        text += ", " if place else ""
        if place and _would_overrun(_end(text, column), key + flat(each)):
            text = f"{text.rstrip()}\n{inner}"
        text += key + tidy(each, indent, _end(text, column) + len(key))
    return text + closing


def _end(text: str, column: int) -> int:
    return len(text.rpartition("\n")[2]) if "\n" in text else column + len(text)


def _would_overrun(column: int, piece: str) -> bool:
    """What is too long for any line may as well begin where it is."""
    return column + len(piece) + 2 > WIDTH and len(piece) < WIDTH * 2 // 3
