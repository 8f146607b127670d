"""The nerve of mounts and of squads."""

from game.content.rulebook import Rulebook
from game.rules.dice import PERCENT, Dice, Purpose, named
from game.rules.falls import fall
from game.rules.ids import Rule
from game.rules.result import Result
from game.rules.saddle import is_war_trained
from game.rules.situation import Fighter, Quarter, Steed


def can_be_startled(steed: Steed, book: Rulebook) -> bool:
    return book.startle.variant != "morale" or not is_war_trained(steed, book)


def turns_nervous(steed: Steed, book: Rulebook, dice: Dice) -> bool:
    """On coming into a fight, or meeting a wolf or a spell. If so, it must `check_nerve`."""
    entry, trained = book.startle, is_war_trained(steed, book)
    if not can_be_startled(steed, book):
        return False
    if steed.kind.bonded:
        dice.note(Rule.BONDED_MOUNT)
        return False
    if entry.variant == "morale":
        return True
    calm = PERCENT.sides - (entry.trained_chance if trained else entry.untrained_chance)
    return not dice.roll(PERCENT, steed.body, Purpose.STARTLE, Rule.STARTLE, calm).passed


def checks_before_closing(book: Rulebook) -> bool:
    """Whether a nervous mount checks before it closes, as well as in each round of the fight."""
    return book.startle.variant == "morale"


def check_nerve(steed: Steed, book: Rulebook, dice: Dice) -> Result:
    """A nervous mount's morale for one round. If it fails, it bolts or flees as its book says."""
    result = Result(hit=dice.morale(steed.body, Purpose.NERVE, Rule.STARTLE, steed.kind.morale))
    if book.startle.variant == "morale":
        result.actor.flees = not result.hit
    else:
        result.actor.bolts = not result.hit
    return result


def stay_on(rider: Fighter, book: Rulebook, dice: Dice) -> Result:
    """At the moment his mount bolts."""
    result = Result(hit=dice.check(rider.body, Purpose.STAY_ON, Rule.BOLTING, rider.troop.riding))
    if not result.hit:
        fall(rider, book.bolting.fall, Rule.BOLTING, book, dice, result.actor)
    return result


def regains_control(rider: Fighter, dice: Dice) -> bool:
    """In each later round of a bolt."""
    return dice.check(rider.body, Purpose.REGAIN_CONTROL, Rule.BOLTING, rider.troop.riding)


def is_shy_after_bolting(steed: Steed, book: Rulebook) -> bool:
    """Whether it will not enter melee again. Otherwise the bolt leaves it calm."""
    return not is_war_trained(steed, book)


def buck(stranger: Fighter, book: Rulebook, dice: Dice) -> Result:
    """One round on a bonded mount that is not his own."""
    entry, rule = book.bonded_mount, Rule.BONDED_MOUNT
    bucking = named("bucking", entry.bucking, rule)
    result = Result(
        hit=dice.check(stranger.body, Purpose.STAY_ON, rule, stranger.troop.riding, bucking)
    )
    if not result.hit:
        fall(stranger, entry.fall, rule, book, dice, result.actor)
    return result


def stands_charge(leader: Fighter, comes_from: Quarter, book: Rulebook, dice: Dice) -> bool:
    """Whether a squad on foot, for which one man rolls, holds together as a charge rides in.

    He is `set` if the squad is set in formation, which helps only to the front.
    """
    entry, rule = book.charge_shock, Rule.CHARGE_SHOCK
    if comes_from is Quarter.FRONT:
        modifiers = named("set in formation", entry.when_set * leader.set, rule)
    else:
        modifiers = named("flank or rear", entry.outflanked, rule)
    return dice.morale(leader.body, Purpose.MORALE, rule, leader.troop.morale, modifiers)


def losses_test_morale(began: int, before: int, now: int, book: Rulebook) -> bool:
    """Whether a squad that goes from `before` to `now` must check that it `holds_firm`."""
    return any(began - before < share * began <= began - now for share in book.rout.losses)


def holds_firm(leader: Fighter, dice: Dice) -> bool:
    """A squad's morale after losses, the fall of its leader, or being scattered."""
    return dice.morale(leader.body, Purpose.MORALE, Rule.ROUT, leader.troop.morale)


def rallies(leader: Fighter, book: Rulebook, dice: Dice) -> bool:
    """A broken squad that has got clear."""
    shaken = named("broken", book.rout.rally, Rule.ROUT)
    return dice.morale(leader.body, Purpose.RALLY, Rule.ROUT, leader.troop.morale, shaken)
