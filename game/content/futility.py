"""Finding house rules, arms and orders that cannot do what they say, in a level that plays."""

from collections.abc import Iterator, Mapping
from string import Template

from game.content.definitions import Mount, Trait, Troop, Weapon, WeaponKind
from game.content.level import Level
from game.content.model import Model
from game.content.problems import Kind, Problem, Steps, unknown
from game.content.rulebook_entry import OptionalRuling, Ruling
from game.content.script import Verb
from game.content.spelling import fold
from game.content.squad import Squad
from game.content.written import Written, lookup, members

_IDLE_VARIANTS = ("none", "free")


def futilities(level: Level, data: Written) -> Iterator[Problem]:
    amends_a_book = lookup(data, "rules", "based_on") is not None
    for steps, model in _written_out(level, data, ()):
        written = lookup(data, *steps)
        match model:
            case Ruling() if amends_a_book:
                problems = _in_rule(model, written)
            case Weapon():
                problems = _in_weapon(model)
            case Mount() if not model.flies:
                problems = _idle(written, "hovers", 'without "flies": true')
            case Troop() if Trait.FREE_REIN not in model.traits:
                problems = _idle(written, "free_rein_weapon", "without the trait `free-rein`")
            case Squad():
                problems = _in_orders(model)
            case _:
                continue
        yield from (problem.under(*steps) for problem in problems)


def _written_out(value: object, written: Written, steps: Steps) -> Iterator[tuple[Steps, Model]]:
    """The models that the file gives as objects, and does not merely name or inherit."""
    if isinstance(value, tuple) and isinstance(written, list):
        for place, pair in enumerate(zip(value, written, strict=False)):
            yield from _written_out(*pair, (*steps, place))
    elif isinstance(value, Model | dict) and isinstance(written, dict):
        proper: Mapping[str, str] = {}
        if isinstance(value, Model):
            proper = value.known_keys()
            yield steps, value
        parts = {fold(key): part for key, part in dict(value).items()}
        for key, inner in written.items():
            way = (*steps, proper.get(fold(key), key))
            yield from _written_out(parts.get(fold(key)), inner, way)


def _in_rule(rule: Ruling, written: Written) -> Iterator[Problem]:
    given = {fold(str(key)) for (key,), _ in members(written)}
    changed = not given.isdisjoint(map(fold, rule.numbers()))
    if isinstance(rule, OptionalRuling) and not rule.in_force:
        if changed and fold("in_force") not in given:
            yield Problem('this rule is off in this book; add "in_force": true', kind=Kind.KEY)
    elif changed and "variant" not in given and getattr(rule, "variant", "") in _IDLE_VARIANTS:
        yield Problem("this rule is off in this book; give it a `variant`", kind=Kind.KEY)
    for name in Template(rule.summary).get_identifiers():
        if name not in type(rule).model_fields:
            yield unknown("key", f"${name}", (f"${key}" for key in rule.numbers()), ("summary",))


def _in_weapon(weapon: Weapon) -> Iterator[Problem]:
    if weapon.kind.is_missile or weapon.kind.is_magic:
        if not weapon.ammunition:
            yield Problem("this weapon can never be used; give it `ammunition`", ("ammunition",))
        return
    blanks = {"rate": "0", "ammunition": "0"} | ({"ranges": "null"} if weapon.kind.is_melee else {})
    for key, blank in blanks.items():
        if getattr(weapon, key):
            mend = f"make `{key}` {blank}, or change its `kind`"
            yield Problem(f"a weapon of the kind `{weapon.kind}` is not shot; {mend}", (key,))


def _in_orders(squad: Squad) -> Iterator[Problem]:
    troops = filter(None, (squad.troop, *(member.troop for member in squad.members)))
    weapons = [weapon for troop in troops for weapon in troop.weapons]
    armed = {
        Verb.SHOOT: any(weapon.shoots for weapon in weapons),
        Verb.LASSO: any(weapon.kind is WeaponKind.LASSO for weapon in weapons),
    }
    for turn, order in enumerate(squad.orders):
        if order.do and not armed.get(order.do, True):
            message = f"nobody in this squad has a weapon to `{order.do}` with"
            yield Problem(message, ("orders", turn, "do"))


def _idle(written: Written, key: str, why: str) -> Iterator[Problem]:
    if lookup(written, key):
        yield Problem(f"`{key}` does nothing {why}", (key,), Kind.KEY)
