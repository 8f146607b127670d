"""Blows that knock a rider out of the saddle."""

from game.content.rulebook import Rulebook
from game.rules.dice import Dice, Modifiers, Purpose, named
from game.rules.falls import fall
from game.rules.ids import Rule
from game.rules.result import Fate
from game.rules.situation import Fighter
from game.rules.wounds import severity

OFF_THE_DIE = 21
"""A natural roll that cannot come up."""


def unseats_on(attacker: Fighter, is_set: bool, book: Rulebook) -> int:
    """The lowest natural roll on which this attacker's hit may unseat a rider."""
    entry, length = book.unseating_blow, attacker.weapon.length
    if entry.variant == "tilt":
        return 1 if attacker.weapon.kind.is_lance else OFF_THE_DIE
    if attacker.mount:
        if entry.variant == "save":
            return 20 if length > entry.mounted_length else OFF_THE_DIE
        return 20 if length >= entry.mounted_length else OFF_THE_DIE
    if entry.foot_length is None or length < entry.foot_length:
        return OFF_THE_DIE
    if length < entry.long_length:
        return 20
    return min(entry.long_natural, entry.set_natural) if is_set else entry.long_natural


def unseat(
    attacker: Fighter, rider: Fighter, wound: float, book: Rulebook, dice: Dice, fate: Fate
) -> None:
    """A rider who has taken such a blow tries to keep his seat."""
    entry = book.unseating_blow
    if (wound or entry.variant != "tilt") and not keeps_seat(attacker, rider, wound, book, dice):
        fall(rider, entry.fall, Rule.UNSEATING_BLOW, book, dice, fate, entry.slow_rounds)


def keeps_seat(
    attacker: Fighter,
    rider: Fighter,
    wound: float,
    book: Rulebook,
    dice: Dice,
    modifiers: Modifiers = (),
) -> bool:
    entry, rule, troop = book.unseating_blow, Rule.UNSEATING_BLOW, rider.troop
    if entry.variant == "save":
        excess = int(attacker.weapon.length - entry.mounted_length)
        modifiers += named("length of the weapon", -excess, rule)
        return dice.save(rider.body, Purpose.KEEP_SEAT, rule, troop.save_paralysis, modifiers)
    if entry.variant == "tilt":
        modifiers += severity(wound, entry.points_per_penalty, rule)
    return dice.check(rider.body, Purpose.KEEP_SEAT, rule, troop.riding, modifiers)
