"""What the editor calls the parts of a draft."""

from game.content.problems import Steps
from game.content.raw_json import Written, lookup
from game.content.rulebook import Rulebook
from game.content.rulebook_entry import book_id
from game.content.spelling import titled
from game.editing.anatomy import DEFINITIONS, slot_at
from game.editing.forms import Entry, test_of

_NOUNS = {"Battlefield": "Field", "ScriptedOrder": "Order"}


def caption(word: object) -> str:
    """A key or a name as it is shown."""
    return titled(str(word).replace("thac0", "THAC0"))


def choice_caption(entry: Entry, word: object) -> str:
    """One of an entry's choices as it is shown. A rulebook goes by its title."""
    is_a_book = entry.definition == "Rulebook" or entry.steps[-1] == "from"
    return Rulebook.named(book).title if is_a_book and (book := book_id(word)) else caption(word)


def in_brief(value: Written) -> str:
    """A plain value, or a list of them. An object goes by its name, if it has one."""
    if isinstance(value, list):
        return ", ".join(filter(None, map(in_brief, value)))
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return in_brief(lookup(value, "name") or lookup(value, "based_on"))
    return "" if value is None else str(value)


def noun(steps: Steps) -> str:
    model = slot_at(steps).model
    return _NOUNS.get(model, model) if isinstance(steps[-1], int) else caption(steps[-1])


def title(data: Written, steps: Steps) -> str:
    """A few words that tell an object from its neighbours."""
    written, model = lookup(data, *steps), slot_at(steps).model

    def first(*keys: str) -> Written:
        return next((value for key in keys if (value := lookup(written, key))), None)

    if is_named(steps):
        return str(steps[-1])
    if model == "Rulebook":
        return str(first("title") or "House rules")
    if model in DEFINITIONS:
        return str(first("name") or f"{caption(first('based_on') or model)}, changed")
    match model:
        case "Squad":
            kind = first("troop", "mount")
            kind = lookup(kind, "name") or lookup(kind, "based_on") or kind
            return f"{first('name') or caption(kind)} × {first('count') or 1}"
        case "Feature":
            return caption(first("terrain") or "hill")
        case "Condition":
            test = test_of(written)
            value = lookup(written, test)
            return caption(test) + ("…" if isinstance(value, list | dict) else f" {value}")
        case "Trigger" | "ScriptedOrder" if not first("id", "say", "do") and first("when"):
            return title(data, (*steps, "when"))
        case "Level" | "Battlefield":
            return _NOUNS.get(model, model)
    words = first("name", "text", "id", "say")
    return str(words or caption(first("kind", "do", "behaviour") or noun(steps)))


def is_named(steps: Steps) -> bool:
    """Whether it is in one of a level's tables, and so goes by its key."""
    return len(steps) == 2 and steps[0] in ("zones", *DEFINITIONS.values())


def nearest_page(data: Written, steps: Steps) -> Steps:
    """The object that these steps lead to, or else the last one on the way."""
    while steps and not (slot_at(steps).keys and isinstance(lookup(data, *steps), dict)):
        steps = steps[:-1]
    return steps
