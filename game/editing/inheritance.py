"""What a definition in a draft has from the one that it is `based_on`."""

from collections.abc import Iterator

from pydantic import ValidationError

from game.content.field import LONGEST_SIDE
from game.content.problems import Steps
from game.content.raw_json import Written, lookup
from game.content.rulebook import Rulebook
from game.content.schema import KINDS
from game.content.spelling import fold
from game.editing.anatomy import DEFINITIONS, slot_at
from game.editing.salvage import armies_of
from game.editing.tidy import short

_HOLDING_DEFINITIONS = ("mount", "weapons", "free_rein_weapon")


def inherited(data: Written, steps: Steps) -> Written:
    """All that the object at `steps` inherits, as a level would write it; or None."""
    for depth in reversed(range(len(steps) + 1)):
        if (model := slot_at(steps[:depth]).model) not in DEFINITIONS:
            continue
        written, within = lookup(data, *steps[:depth]), steps[depth:]
        try:
            if model == "Rulebook":
                whole = _book(written, within)
            else:
                whole = _definition(data, model, str(lookup(written, "based_on")))
        except ValidationError:
            return None
        return _plain(lookup(whole, *within))
    return None


def _book(written: Written, within: Steps) -> Written:
    """A rule that is `from` another book inherits from that one."""
    base = {"based_on": lookup(written, "based_on")}
    if within and (lender := lookup(written, within[0], "from")):
        base[str(within[0])] = {"from": lender}
    return Rulebook.model_validate(base).model_dump(mode="json")


def _definition(data: Written, model: str, name: str) -> Written:
    level, _ = armies_of(data, (LONGEST_SIDE, LONGEST_SIDE))
    own = lookup(getattr(level, DEFINITIONS[model]), name)
    whole = (own or KINDS[model].named(name)).model_dump(mode="json")
    # Once it is resolved, a mount or a weapon no longer says what it was based on.
    for key in whole.keys() & _HOLDING_DEFINITIONS:
        if whole[key]:
            given = (lookup(each, key) for each in _lineage(data, model, name))
            whole[key] = next(filter(None, given), None)
    return whole


def _lineage(data: Written, model: str, name: Written) -> Iterator[Written]:
    """A definition as it is written, then the one that it is based on, and so on."""
    seen = set()
    while isinstance(name, str):
        # A level's own `knight` may be based on the shipped one.
        own = None if fold(name) in seen else lookup(data, DEFINITIONS[model], name)
        seen.add(fold(name))
        written = own or lookup(KINDS[model].library(), name)
        yield written
        name = written if isinstance(written, str) else lookup(written, "based_on")


def _plain(value: Written) -> Written:
    """Without a needless `.0`."""
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_plain, value))
    return short(value) if isinstance(value, float) else value
