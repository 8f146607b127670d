"""Finding arms, mounts and orders that cannot do what they say."""

from collections.abc import Iterator

from game.content.definitions import Mount, Trait, Troop, Weapon, WeaponKind
from game.content.level import Level
from game.content.problems import Kind, Problem
from game.content.raw_json import Written, lookup, written_out
from game.content.script import Verb
from game.content.squad import Squad


def futile_arms(level: Level, data: Written) -> Iterator[Problem]:
    for steps, model in written_out(level, data):
        written = lookup(data, *steps)
        match model:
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
