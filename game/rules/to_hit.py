"""The modifiers to a melee blow that come from where the two stand."""

from game.content.rulebook import Option, Rulebook
from game.rules.dice import Edge, Modifiers, named
from game.rules.ids import Rule
from game.rules.saddle import exposure, saddle_modifiers
from game.rules.situation import Approach, Fighter, Quarter, Steed, Target

_FROM_ABOVE = Edge("from the saddle", True, Rule.HEIGHT_ADVANTAGE)
_FROM_BELOW = Edge("striking upward", False, Rule.STRIKING_UPWARD)


def target_modifiers(target: Target, aimed: Fighter | Steed, book: Rulebook) -> Modifiers:
    """To any melee attack on this target, a mount's included."""
    modifiers = exposure(target, aimed, book)
    if isinstance(target, Fighter) and target.prone:
        modifiers += named("target is prone", book.common_ground.prone_bonus)
    return modifiers


def melee_modifiers(
    attacker: Fighter,
    target: Target,
    aimed: Fighter | Steed,
    approach: Approach,
    charging: bool,
    book: Rulebook,
) -> tuple[Modifiers, Edge | None]:
    """Everything that changes a fighter's roll to hit."""
    if attacker.mount:
        own, edge = _from_saddle(attacker, target, charging, book)
        own += saddle_modifiers(attacker, book)
    elif isinstance(target, Fighter) and target.mount and not attacker.clinging:
        own, edge = _at_rider(attacker, target, aimed, approach, book)
    else:
        own, edge = (), None
    return own + target_modifiers(target, aimed, book), edge


def _from_saddle(
    rider: Fighter, target: Target, charging: bool, book: Rulebook
) -> tuple[Modifiers, Edge | None]:
    if isinstance(target, Fighter) and target.clinging:
        return named("at a clinger", book.clinging.penalty, Rule.CLINGING), None
    if rider.altitude and not target.altitude:
        if charging:
            return named("swoop", book.aerial_melee.swoop, Rule.AERIAL_MELEE), None
        return named("from the air", book.aerial_melee.bonus, Rule.AERIAL_MELEE), None
    modifiers = named("charge", book.charge.to_hit, Rule.CHARGE) if charging else ()
    if isinstance(target, Steed) or target.mount:
        return modifiers, None
    entry = book.height_advantage
    if entry.variant == "favoured" and Option.FLAT_ADVANTAGE not in book.options:
        return modifiers, _FROM_ABOVE
    bonus = entry.bonus * _advantage(rider, target, book)
    return modifiers + named("height advantage", bonus, Rule.HEIGHT_ADVANTAGE), None


def _advantage(rider: Fighter, foe: Fighter, book: Rulebook) -> int:
    """Whether the rider's height is for him (1), against him (−1) or neither."""
    entry = book.height_advantage
    match entry.variant:
        case "smaller-than-mount":
            return int(foe.size < rider.steed.size)
        case "size-of-rider":
            return (foe.size == rider.size) - (foe.size < rider.size)
        case "relative-height":
            rise = rider.elevation - foe.elevation
            ground = (rise > entry.higher_ground) - (rise < -entry.higher_ground)
            lead = rider.steed.size - foe.size + ground
            return (lead > 0) - (lead < 0)
        case _:
            return 1


def _at_rider(
    attacker: Fighter, rider: Fighter, aimed: Fighter | Steed, approach: Approach, book: Rulebook
) -> tuple[Modifiers, Edge | None]:
    modifiers: Modifiers = ()
    if attacker.braced and rider.altitude:
        modifiers = named("braced", book.brace_against_swoop.bonus, Rule.BRACE_AGAINST_SWOOP)
    if aimed is rider:
        entry = book.striking_upward
        if entry.variant == "hindered" and Option.FLAT_ADVANTAGE not in book.options:
            return modifiers, _FROM_BELOW
        return modifiers + named("striking upward", entry.penalty, Rule.STRIKING_UPWARD), None
    shield = book.shield_side
    if (
        shield.variant == "covers-mount"
        and rider.troop.shield
        and approach.comes_from is Quarter.LEFT
    ):
        modifiers += named("the rider's shield", -shield.cover, Rule.SHIELD_SIDE)
    return modifiers, None
