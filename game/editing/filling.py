"""Filling in a form: first values, and what else must change along with them."""

from itertools import count

from game.content.field import Point
from game.content.problems import Steps
from game.content.raw_json import Written, lookup, members
from game.content.spelling import fold, quote
from game.editing.anatomy import DEFINITIONS, Slot, references, slot_at
from game.editing.forms import TEST, Entry, Form, fitting_keys
from game.editing.inheritance import inherited
from game.editing.parts import spelt
from game.editing.sheet import Sheet
from game.editing.typed_values import in_bounds

_AIMS = {
    "rout": "Rout the enemy",
    "hold": "Hold the ground",
    "reach": "Get through",
    "escort": "Bring them safely through",
    "survive": "Hold out",
    "capture": "Take their mounts",
    "protect": "Keep them alive",
    "task": "Do as you are bid",
}
"""The text that each goal has until it is given its own."""
_BY_MODEL: dict[str, Written] = {
    "Objective": {"goal": "rout", "text": _AIMS["rout"]},
    "Trigger": {"when": {"after": 10}, "say": "To arms!"},
    "Condition": {"after": 10},
    "ScriptedOrder": {"do": "halt"},
}
_BY_KEY: dict[str | int, Written] = {"seconds": 60, "after": 10, "deadline": 180, "within": 30}
_SIDES = ("Red", "Blue", "Gold", "White", "Black", "Sky", "Purple", "Rose")
_LABELS = {
    ("Side", "name"): ("side",),
    ("Squad", "id"): ("squad", "reserve"),
    ("Objective", "id"): ("moment",),
    ("Trigger", "id"): ("moment",),
}


def fill(sheet: Sheet, entry: Entry, value: Written, here: Point) -> None:
    """`here` serves for any place that the change calls for."""
    owner, key = entry.steps[:-1], entry.steps[-1]
    model = slot_at(owner).model
    if model == "Condition" and key == TEST:
        _refit(sheet, owner, {value: True}, here)
        return
    labels = _LABELS.get((model, str(key)), ()) if entry.value else ()
    if labels and not (model == "Squad" and _is_shared(sheet, entry.value)):
        for kind in labels:
            _follow_name(sheet, kind, str(entry.value), value)
    inherits = any(slot_at(owner[:depth]).model in DEFINITIONS for depth in range(len(owner) + 1))
    if value == entry.slot.schema.get("default") and not (inherits or entry.listed):
        sheet.remove(entry.steps)
    else:
        sheet.put(entry.steps, value)
    follow_up(sheet, entry, here)


def follow_up(sheet: Sheet, entry: Entry, here: Point) -> None:
    """Make the changes that an entry's new value calls for."""
    owner, key, value = entry.steps[:-1], entry.steps[-1], sheet.get(entry.steps)
    if key == "goal" and sheet.get((*owner, "text")) in _AIMS.values():
        sheet.put((*owner, "text"), _AIMS[value])
    if key in ("goal", "do", "kind"):
        _refit(sheet, owner, sheet.get(owner), here)
    elif key == "player" and value:
        for side, _ in members(sheet.data, "sides"):
            if side != owner:
                sheet.remove((*side, key))
    elif key == "reserve" and value and not sheet.get((*owner, "id")):
        taken = Entry(owner, Slot({"x-refers-to": ["side", "squad"]}), None).choices(sheet.data)
        sheet.put((*owner, "id"), unused("reinforcements", taken))


def add_to(sheet: Sheet, entry: Entry, here: Point) -> Steps:
    """Lengthen a list or a table of names, and return the way to the new entry."""
    taken = [steps[-1] for steps, _ in members(sheet.data, *entry.steps)]
    step: str | int = len(taken)
    if entry.slot.schema["type"] == "object":
        step = unused(f"my-{entry.slot.within('').model.lower()}", list(map(str, taken)))
    new = Entry((*entry.steps, step), entry.slot.within(step), None, listed=True)
    value = first_value(sheet.data, new, here)
    sheet.put(new.steps, {"based_on": value} if isinstance(step, str) else value)
    return new.steps


def rename(sheet: Sheet, steps: Steps, name: str) -> Steps:
    """Give a zone or a definition another name, wherever it is used. Raises ValueError."""
    old, renamed = str(steps[-1]), (*steps[:-1], name)
    if not name or (fold(name) != fold(old) and sheet.get(renamed) is not None):
        raise ValueError(f"the name {quote(name)} is taken" if name else "it needs a name")
    model = slot_at(steps).model
    _follow_name(sheet, "zone" if model == "Zone" else model, old, name, spared=steps)
    sheet.rename(steps, name)
    return renamed


def first_value(data: Written, entry: Entry, here: Point) -> Written:
    """Something sound to begin with; for a definition, what it has by inheritance."""
    slot, key = entry.slot, entry.steps[-1]
    usual = lookup(inherited(data, entry.steps[:-1]), key)
    if entry.form is not Form.PAGE and usual not in (None, []):
        return usual
    match entry.form:
        case Form.FLAG:
            return not slot.schema.get("default")
        case Form.CHOICE:
            return slot.schema.get("default") or next(iter(entry.choices(data)), "?")
        case Form.NUMBER:
            return _BY_KEY.get(key) or slot.schema.get("default") or in_bounds(1, slot.schema)
        case Form.NUMBERS:
            return spelt(here) if len(slot.schema["prefixItems"]) == 2 else [20, 40, 60]
        case Form.LIST:
            inner = Entry((*entry.steps, 0), slot.within(0), None)
            return [first_value(data, inner, here)] if slot.schema["type"] == "array" else {}
        case Form.PAGE if slot.model == "Side":
            taken = {fold(str(lookup(side, "name"))) for _, side in members(data, "sides")}
            free = (name for name in _SIDES[int(key) :] + _SIDES if fold(name) not in taken)
            return {"name": next(free, "Side"), "squads": []}
        case Form.PAGE:
            needed = slot.schema.get("required", ())
            inners = (Entry((*entry.steps, each), slot.within(each), None) for each in needed)
            least = {str(each.steps[-1]): first_value(data, each, here) for each in inners}
            return _BY_MODEL.get(slot.model, least)
    return "1d6" if slot.schema.get("title") == "dice" else str(key)


def unused(name: str, taken: list[str]) -> str:
    names = (name if number == 1 else f"{name}-{number}" for number in count(1))
    return next(each for each in names if fold(each) not in map(fold, taken))


def _refit(sheet: Sheet, steps: Steps, written: Written, here: Point) -> None:
    """Give an object the keys that its kind needs, and none that it bars."""
    slot = slot_at(steps)
    needed, _, barred = fitting_keys(slot.model, written)
    for key in sorted(needed):
        if sheet.get((*steps, key)) is None:
            entry = Entry((*steps, key), slot.within(key), None)
            sheet.put(entry.steps, first_value(sheet.data, entry, here))
    for key in barred:
        sheet.remove((*steps, key))


def _is_shared(sheet: Sheet, squad_id: Written) -> bool:
    sides = (steps for steps, _ in members(sheet.data, "sides"))
    ids = (lookup(each, "id") for side in sides for _, each in members(sheet.data, *side, "squads"))
    return sum(fold(str(each)) == fold(str(squad_id)) for each in ids) > 1


def _follow_name(sheet: Sheet, kind: str, old: str, new: str, spared: Steps = ()) -> None:
    for steps, name in list(references(sheet.data, kind)):
        if fold(name) == fold(old) and steps[:-1] != spared:
            sheet.put(steps, new)
