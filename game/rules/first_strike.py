"""Which of two blows that meet falls first."""

from game.content.rulebook import Rulebook
from game.rules.dice import Dice, Purpose, named
from game.rules.ids import Rule
from game.rules.situation import Fighter

_MOST_TIES = 20
"""Ties are rolled again; but a modded die with one face would tie for ever."""


def strikes_first(one: Fighter, other: Fighter, book: Rulebook, dice: Dice) -> bool:
    """Whether `one` strikes before `other` when their blows meet."""
    dice.note(Rule.FIRST_STRIKE)
    if book.first_strike.chargers_first and one.charging != other.charging:
        return one.charging
    for _ in range(_MOST_TIES):
        mine, theirs = _readiness(one, other, book, dice), _readiness(other, one, book, dice)
        if mine != theirs:
            return mine < theirs
    return True


def _readiness(fighter: Fighter, foe: Fighter, book: Rulebook, dice: Dice) -> float:
    entry, rule = book.first_strike, Rule.FIRST_STRIKE
    modifiers = named("set", entry.when_set * (fighter.set and foe.charging), rule)
    if entry.initiative_step:
        movement = (fighter.mount.kind if fighter.mount else fighter.troop).movement
        modifiers += named("initiative", -(movement // entry.initiative_step), rule)
    return dice.amount(fighter.body, Purpose.FIRST_STRIKE, rule, entry.die, modifiers, signed=True)
