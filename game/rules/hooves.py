"""What a mount does to a foe by itself: its attacks, trampling and the knockdown."""

from game.content.measures import DiceRoll
from game.content.rulebook import Rulebook
from game.content.rulebook_entry import NOTHING
from game.rules.dice import SAVE, Dice, Edge, Purpose
from game.rules.exchange import Parries, protection, swing
from game.rules.falls import fall
from game.rules.ids import Rule
from game.rules.result import Result
from game.rules.saddle import is_war_trained, obeys, why_not_from_saddle
from game.rules.situation import Approach, Fighter, Forbidden, Quarter, Steed, Target, aimed_body
from game.rules.to_hit import target_modifiers
from game.rules.wounds import hit_points_left, wound

_GLANCING = Edge("a glancing slam", True, Rule.KNOCKDOWN)


def why_not_mount_attack(
    rider: Fighter, target: Target, approach: Approach, melee_round: int, book: Rulebook
) -> Forbidden | None:
    """`melee_round` counts from 1. Free attacks, and a penned mount's lashing, ask no leave."""
    entry, steed = book.mount_attacks, rider.steed
    if not steed.kind.attacks:
        reason = "This mount has no attack."
    elif entry.variant == "by-command":
        reason = "A mount attacks only on the command to trample."
    elif rider.charging:
        reason = "A mount does not attack during a charge."
    elif melee_round < entry.from_round:
        reason = f"A mount attacks only from round {entry.from_round} of a melee."
    elif entry.variant == "foes-on-foot":
        if isinstance(target, Fighter) and target.on_foot:
            return None
        reason = "A mount attacks only foes on foot."
    elif not is_war_trained(steed, book):
        reason = "Only a mount trained for war attacks."
    elif approach.lies_to is not Quarter.FRONT:
        reason = "A mount attacks only foes in front of it."
    else:
        return None
    return Forbidden(reason, Rule.MOUNT_ATTACKS)


def mount_attacks(
    steed: Steed, target: Target, approach: Approach, book: Rulebook, dice: Dice
) -> Result:
    """A full set of a mount's attacks, ridden or loose. They stop once the target is down."""
    result = Result()
    if steed.bolting:
        dice.note(Rule.BOLTING)
    for damage in steed.kind.attacks:
        _attack(
            steed, target, approach, damage, Rule.MOUNT_ATTACKS, Parries.ANY, book, dice, result
        )
        if result.fatal or result.target.unseated:
            break
    return result


def why_not_trample(rider: Fighter, foe: Target, book: Rulebook) -> Forbidden | None:
    """The charge, or the book's `trample.run_up`, is for the caller to measure."""
    variant = book.trample.variant
    if variant == "none":
        return Forbidden("Under this book a mount does not trample.", Rule.TRAMPLE)
    if refused := _why_not_ride_at(rider, foe, Rule.TRAMPLE, book):
        return refused
    if variant == "ride-through" and foe.size >= rider.steed.size:
        return Forbidden("A mount rides through only foes smaller than itself.", Rule.TRAMPLE)
    if variant == "command" and not rider.steed.kind.attacks:
        return Forbidden("This mount has no attack.", Rule.TRAMPLE)
    return None


def trample(rider: Fighter, foe: Fighter, approach: Approach, book: Rulebook, dice: Dice) -> Result:
    """Ride one man down: in passing or, where the book makes it one, as a command."""
    result = Result()
    if book.trample.variant == "ride-through":
        number = foe.troop.save_paralysis
        result.hit = not dice.save(foe.body, Purpose.KEEP_FEET, Rule.TRAMPLE, number)
        if result.hit:
            fall(foe, book.trample.fall, Rule.TRAMPLE, book, dice, result.target)
    elif obeys(rider, book, dice):
        damage = rider.steed.kind.attacks[0]
        _attack(rider.steed, foe, approach, damage, Rule.TRAMPLE, Parries.NONE, book, dice, result)
    else:
        result.made = False
    return result


def why_not_knock_down(rider: Fighter, foe: Target, book: Rulebook) -> Forbidden | None:
    if not book.knockdown.in_force:
        return Forbidden("This book has no knockdown.", Rule.KNOCKDOWN)
    return _why_not_ride_at(rider, foe, Rule.KNOCKDOWN, book)


def knock_down(
    rider: Fighter, foe: Fighter, approach: Approach, book: Rulebook, dice: Dice
) -> Result:
    """A charging mount slams its target, in place of the rider's blow."""
    entry, rule, result = book.knockdown, Rule.KNOCKDOWN, Result()
    _attack(rider.steed, foe, approach, entry.damage, rule, Parries.NONE, book, dice, result)
    if result.hit and not result.fatal:
        fate, number = result.target, foe.troop.save_paralysis
        fall(foe, NOTHING, rule, book, dice, fate)
        if not dice.roll(SAVE, foe.body, Purpose.KEEP_SENSES, rule, number, edge=_GLANCING).passed:
            fate.senseless = True
            fate.prone += int(dice.amount(foe.body, Purpose.SENSELESS, rule, entry.senseless))
    return result


def _why_not_ride_at(rider: Fighter, foe: Target, rule: Rule, book: Rulebook) -> Forbidden | None:
    if rider.mount is None or rider.altitude:
        return Forbidden("It takes a mount on the ground to ride a man down.", rule)
    if isinstance(foe, Steed) or not foe.on_foot:
        return Forbidden("Only a foe on foot can be ridden down.", rule)
    return why_not_from_saddle(rider, book)


def _attack(
    steed: Steed,
    target: Target,
    approach: Approach,
    damage: DiceRoll,
    rule: Rule,
    parries: Parries,
    book: Rulebook,
    dice: Dice,
    result: Result,
) -> None:
    fate, aimed = result.target, aimed_body(target, approach.at_mount)
    modifiers = target_modifiers(target, aimed, book)
    if swing(steed, target, aimed, approach, book, dice, fate, rule, modifiers, None, parries).hit:
        left = hit_points_left(aimed, fate)
        amount = wound(steed.body, target, aimed, damage, book, dice, fate, protection(aimed, book))
        result.hit, result.fatal = True, amount >= left
