"""Any object in a draft as a page of entries to fill in, worked out from the schema."""

from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from game.content.conditions import TESTS
from game.content.field import RUNNING, TURNING
from game.content.labels import Label, Labels
from game.content.problems import Steps
from game.content.raw_json import Written, lookup, members
from game.content.schema import KINDS
from game.content.script import VERB_KEYS
from game.content.spelling import fold
from game.content.story import GOAL_KEYS
from game.editing.anatomy import DEFINITIONS, Slot, slot_at

TEST = "test"
"""Stands for whichever key says what a condition tests."""
MOST_LISTED = 100

_USUAL = {
    "Level": ("name", "briefing", "rules", "sides", "triggers", "troops"),
    "Battlefield": ("size", "ground", "season", "light", "features"),
    "Side": ("player", "objectives"),
    "Squad": ("count", "facing", "formation"),
    "Objective": ("optional",),
    "Trigger": ("say",),
    "ScriptedOrder": ("do",),
    "Rulebook": ("options",),
}
"""The keys that a page shows even when the file leaves them out."""
_UNSHOWN = {"Level": ("$schema", "format", "field")}
_LAST = ("squads", "traps", "features", "props", "options")
"""Lists that may be long, or whose heading would seem to cover what follows."""
_ASIDES = ("source", "from", "credit", "house", "summary")
"""What a rule says of itself, which comes after its numbers."""
_SHAPE = ("line", "width", "circle", "radius", "polygon")
_EITHER = {"Squad": ("troop", "mount"), "Feature": ("terrain", "height", *_SHAPE), "Zone": _SHAPE}
"""Keys that come with an object, and can be neither added nor taken out."""


class Form(Enum):
    TEXT = auto()
    NUMBER = auto()
    NUMBERS = auto()
    FLAG = auto()
    CHOICE = auto()
    PAGE = auto()
    LIST = auto()
    PATH = auto()
    UNKNOWN = auto()


class Entry(NamedTuple):
    steps: Steps
    slot: Slot
    value: Written
    """As it is written, or else the default."""
    removable: bool = False
    listed: bool = False
    """Whether it is in a list, or in a table of names."""

    @property
    def form(self) -> Form:
        schema, kind = self.slot.schema, self.slot.schema.get("type")
        if self.definition and (self.steps[-1] == "based_on" or not isinstance(self.value, dict)):
            return Form.CHOICE
        if "enum" in schema or "x-refers-to" in schema or self._is_house_mark:
            return Form.CHOICE
        if self.steps[-1] in ("line", "polygon"):
            return Form.PATH
        if "prefixItems" in schema:
            return Form.NUMBERS
        if kind in ("array", "object"):
            return Form.PAGE if self.slot.keys else Form.LIST
        simple = {"string": Form.TEXT, "integer": Form.NUMBER, "number": Form.NUMBER}
        return (simple | {"boolean": Form.FLAG}).get(str(kind), Form.UNKNOWN)

    @property
    def definition(self) -> str | None:
        """The model of the troop, mount, weapon or rulebook that it names, if it names one."""
        model = slot_at(self.steps[:-1]).model if self.steps[-1] == "based_on" else self.slot.model
        return model if model in DEFINITIONS else None

    def choices(self, data: Written) -> list[str]:
        if model := self.definition:
            own = (str(steps[-1]) for steps, _ in members(data, DEFINITIONS[model]))
            return list(dict.fromkeys([*own, *KINDS[model].library()]))
        if kinds := self.slot.schema.get("x-refers-to"):
            return _labels(data).names(*(Label[kind.upper()] for kind in kinds))
        if self._is_house_mark:
            return [key for key in slot_at(self.steps[:-2]).keys if key not in _ASIDES]
        return list(self.slot.schema.get("enum", ()))

    @property
    def _is_house_mark(self) -> bool:
        """Whether it is in a rule's list of house numbers."""
        return self.steps[0] == "rules" and self.steps[-2:-1] == ("house",)


class Page(NamedTuple):
    entries: list[Entry]
    spare: list[Entry]
    """Those that could be added."""


def page_of(data: Written, steps: Steps) -> Page:
    slot, written = slot_at(steps), lookup(data, *steps)
    needed, allowed, barred = fitting_keys(slot.model, written)
    fixed = {*slot.schema.get("required", ()), *needed, *_EITHER.get(slot.model, ()), "based_on"}
    usual = {*slot.schema.get("required", ()), *needed, *allowed, *_USUAL.get(slot.model, ())}
    if slot.model == "Squad" and lookup(written, "troop") is not None:
        usual.add("behaviour")
    if slot.model == "Trigger" and _labels(data).names(Label.RESERVE):
        usual.add("bring")
    page = Page([], [])
    if slot.model == "Condition":
        tests = Slot({"enum": list(TESTS), "description": "What it asks about the battle."})
        page.entries.append(Entry((*steps, TEST), tests, test_of(written)))
    given = {fold(str(key)): str(key) for (key,), _ in members(written)}
    for key in sorted(slot.keys, key=lambda key: key in _LAST + _ASIDES):
        inner, there = slot.within(key), given.pop(fold(key), None) is not None
        value = lookup(written, key) if there else inner.schema.get("default")
        entry = Entry((*steps, key), inner, value, there and key not in fixed)
        if key in _UNSHOWN.get(slot.model, ()):
            continue
        if there or key in usual:
            page.entries.append(entry._replace(removable=entry.removable and _is_extra(entry)))
            page.entries.extend(_listed(entry))
        elif key not in barred and key not in fixed:
            page.spare.append(entry)
    page.entries.extend(
        Entry((*steps, key), Slot({}), written[key], True) for key in given.values()
    )
    return page


def _labels(data: Written) -> Labels:
    return Labels({fold(key): value for key, value in data.items()})


def _is_extra(entry: Entry) -> bool:
    """One that its page always shows needs no way out, and a whole list is too much to lose."""
    usual = entry.steps[-1] in _USUAL.get(slot_at(entry.steps[:-1]).model, ())
    if entry.form is Form.LIST:
        return not entry.value and not usual
    return not usual or isinstance(entry.value, dict)


def _listed(entry: Entry) -> list[Entry]:
    found = islice(members(entry.value), MOST_LISTED) if entry.form is Form.LIST else ()
    return [
        Entry((*entry.steps, step), entry.slot.within(step), value, removable=True, listed=True)
        for (step,), value in found
    ]


def test_of(condition: Written) -> str:
    return next((test for test in TESTS if lookup(condition, test) is not None), "after")


def fitting_keys(model: str, written: Written) -> tuple[set[str], set[str], set[str]]:
    """Those that its goal, verb, test or kind needs, those that it allows, and those it bars."""
    table: dict[str, tuple[tuple[str, ...], tuple[str, ...]]]
    match model:
        case "Objective":
            table = {str(goal): keys for goal, keys in GOAL_KEYS.items()}
            word = lookup(written, "goal")
        case "ScriptedOrder":
            table = {str(verb): keys for verb, keys in VERB_KEYS.items()}
            word = lookup(written, "do")
        case "Condition":
            table, word = {test: ((test,), keys) for test, keys in TESTS.items()}, test_of(written)
        case "Prop":
            table = dict.fromkeys(RUNNING, (("to",), ()))
            table |= dict.fromkeys(TURNING, ((), ("facing",)))
            word = lookup(written, "kind")
        case _:
            return set(), set(), set()
    needed, allowed = next((table[key] for key in table if fold(key) == fold(str(word))), ((), ()))
    every = {key for keys in table.values() for key in (*keys[0], *keys[1])}
    return set(needed), set(allowed), every.difference(needed, allowed)
