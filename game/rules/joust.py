"""A bout in the lists: the book's own charge, with blunted lances and two secret choices."""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from game.content.definitions import Troop
from game.content.rulebook import Rulebook
from game.rules.dice import Dice, Modifiers, Purpose, named
from game.rules.enumerator import Enumerator
from game.rules.exchange import swing
from game.rules.ids import Rule
from game.rules.melee import blow_damage, lance_breaks, parries_against
from game.rules.result import Fate
from game.rules.saddle import obeys
from game.rules.situation import Approach, Fighter, Steed
from game.rules.to_hit import melee_modifiers
from game.rules.unseating import keeps_seat
from game.rules.wounds import severity, severity_cuts


class Point(StrEnum):
    """Where a lance is aimed."""

    HELM = auto()
    BREAST = auto()
    SHIELD = auto()


class Seat(StrEnum):
    UPRIGHT = auto()
    TURNED = auto()
    CROUCHED = auto()


OPENING = {Seat.UPRIGHT: Point.HELM, Seat.TURNED: Point.BREAST, Seat.CROUCHED: Point.SHIELD}
"""What each seat lays open."""
GUARD = {Seat.UPRIGHT: Point.BREAST, Seat.TURNED: Point.SHIELD, Seat.CROUCHED: Point.HELM}
"""What each seat guards."""


class Choice(NamedTuple):
    aim: Point
    seat: Seat


class Blow(NamedTuple):
    """What one rider's lance did in a pass."""

    made: bool = True
    """False when his horse would not heed the command to charge."""
    hit: bool = False
    breaks: bool = False
    unhorses: bool = False


class Chances(NamedTuple):
    hit: float
    breaks: float
    unhorses: float


class Verdict(NamedTuple):
    winner: int | None
    """0 or 1, or None for a draw."""
    by_a_fall: bool = False
    """If so, the winner takes the loser's horse."""


Pass = tuple[Blow, Blow]
_MOST_FOR_WEIGHT = 2


def can_joust(man: Fighter) -> bool:
    return bool(man.mount and man.troop.mount) and any(w.kind.is_lance for w in man.troop.weapons)


def jouster(troop: Troop, body: int) -> Fighter:
    """A rider at the gallop, with a fresh lance. His horse is the body after next."""
    assert troop.mount
    horse = Steed(body + 2, troop.mount, troop.mount.hit_points, troop.mount.movement)
    lance = next(weapon for weapon in troop.weapons if weapon.kind.is_lance)
    return Fighter(body, troop, lance, troop.hit_points, horse, charging=True)


def tilt(rider: Fighter, foe: Fighter, aim: Point, seat: Seat, book: Rulebook, dice: Dice) -> Blow:
    """One lance against the other man's seat. Both land at once, so neither spoils the other."""
    dice.note(Rule.JOUST)
    if not obeys(rider, book, dice):
        return Blow(made=False)
    to_hit, to_stay = modifiers(aim, seat, book)
    usual, edge = melee_modifiers(rider, foe, foe, Approach(), True, book)
    terms = Rule.CHARGE, usual + to_hit, edge, parries_against(True, book)
    blow = swing(rider, foe, foe, Approach(), book, dice, Fate(), *terms)
    if not blow.hit:
        return Blow()
    stays = _stays_on(rider, foe, to_stay, book, dice)
    return Blow(hit=True, breaks=lance_breaks(rider, blow, book, dice), unhorses=not stays)


def modifiers(aim: Point, seat: Seat, book: Rulebook) -> tuple[Modifiers, Modifiers]:
    """What the two choices do to the attack, and to the check to keep the seat."""
    entry, rule = book.joust, Rule.JOUST
    hit, stay = {
        Point.HELM: (entry.helm_hit, entry.helm_seat),
        Point.SHIELD: (entry.shield_hit, entry.shield_seat),
    }.get(aim, (0, 0))
    found = aim is OPENING[seat]
    edge = entry.opening if found else -entry.guard * (aim is GUARD[seat])
    why = "left open" if found else "guarded"
    return (
        named(f"at the {aim}", hit, rule) + named(why, edge, rule),
        named(f"on the {aim}", stay, rule) + named(why, -edge, rule),
    )


def _stays_on(rider: Fighter, foe: Fighter, to_stay: Modifiers, book: Rulebook, dice: Dice) -> bool:
    """A blunted lance wounds nobody: its damage is only the force of the blow."""
    entry, unseating = book.joust, book.unseating_blow
    is_tilt = unseating.variant == "tilt"
    step = unseating.points_per_penalty if is_tilt else entry.force
    damage, times, extra = blow_damage(rider, foe, True, False, book, dice)
    cuts = severity_cuts(step)
    force = dice.amount(rider.body, Purpose.DAMAGE, Rule.JOUST, damage, extra, times, cuts)
    if not is_tilt:
        to_stay += tuple(m._replace(name="its force") for m in severity(force, step, Rule.JOUST))
    lead = int((foe.steed.kind.hit_points - rider.steed.kind.hit_points) / entry.weight)
    lead = max(-_MOST_FOR_WEIGHT, min(lead, _MOST_FOR_WEIGHT))
    to_stay += named("heavier horse" if lead > 0 else "lighter horse", lead, Rule.JOUST)
    to_stay += named("blunted lance", entry.blunted, Rule.JOUST)
    return keeps_seat(rider, foe, force, book, dice, to_stay)


@lru_cache(maxsize=256)
def chances(rider: Troop, foe: Troop, aim: Point, seat: Seat, book: Rulebook) -> Chances:
    one, other = jouster(rider, 0), jouster(foe, 1)
    ways = list(Enumerator().outcomes(lambda dice: tilt(one, other, aim, seat, book, dice)))
    return Chances(*(fsum(p for p, blow in ways if getattr(blow, x)) for x in Chances._fields))


def score(passes: Sequence[Pass]) -> tuple[int, int]:
    """The lances that each has broken."""
    return sum(first.breaks for first, _ in passes), sum(second.breaks for _, second in passes)


def verdict(passes: Sequence[Pass], book: Rulebook) -> Verdict | None:
    """None while there is a pass still to run. When both fall, both remount."""
    for first, second in passes:
        if first.unhorses != second.unhorses:
            return Verdict(int(second.unhorses), by_a_fall=True)
    if len(passes) < book.joust.passes:
        return None
    mine, theirs = score(passes)
    return Verdict(None if mine == theirs else int(theirs > mine))
