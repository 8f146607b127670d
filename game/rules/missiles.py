"""Shots and magic. The attack is rolled when one is loosed, and the damage when it lands."""

from collections.abc import Sequence

from game.content.definitions import Trait, Weapon, WeaponKind
from game.content.measures import DiceRoll
from game.content.rulebook import Rulebook
from game.rules import light
from game.rules.dice import ATTACK, Dice, Modifiers, Purpose, named
from game.rules.ids import Rule
from game.rules.result import Result
from game.rules.saddle import (
    exposure,
    keeps_balance,
    saddle_modifiers,
    why_not_from_saddle,
    why_not_wield,
)
from game.rules.situation import Approach, Fighter, Forbidden, Range, Steed, Target, aimed_body
from game.rules.wounds import weapon_damage, wound

_BANDS = ("short range", "medium range", "long range")


def why_not_shoot(shooter: Fighter, book: Rulebook) -> Forbidden | None:
    """For magic too. Range and ammunition are for the caller to count."""
    weapon, steed = shooter.weapon, shooter.mount
    if weapon.kind.is_magic:
        return _why_not_cast(shooter, book)
    if not weapon.kind.is_missile:
        return Forbidden(f"{weapon.name} is not a missile weapon.")
    if steed is None:
        return None
    if refused := why_not_wield(shooter, book):
        return refused
    if shooter.unloaded and weapon.kind in book.saddle_weapons.one_shot:
        return Forbidden(f"{weapon.name} cannot be reloaded in the saddle.", Rule.SADDLE_WEAPONS)
    if steed.bucking and book.turning_shot.in_force:
        return Forbidden("The mount is jumping or bucking.", Rule.TURNING_SHOT)
    if not steed.moving:
        return None
    return why_not_shoot_moving(shooter, book) or _why_not_just_now(shooter, book)


def why_not_shoot_moving(rider: Fighter, book: Rulebook) -> Forbidden | None:
    """What stops this rider from ever using this weapon on the move, so that he must halt."""
    skill, arms = book.moving_shot, book.saddle_weapons
    traits, weapon = rider.troop.traits, rider.weapon
    if weapon.kind.is_magic:
        if weapon.kind is WeaponKind.WAND or not book.spells_and_wands.in_force:
            return None
        return Forbidden("He must halt his mount to cast a spell.", Rule.SPELLS_AND_WANDS)
    if skill.in_force:
        if rider.troop.riding is None:
            return Forbidden("Only a proficient rider shoots on the move.", Rule.MOVING_SHOT)
        if skill.needs_bow_skill and Trait.UNSKILLED_ARCHER in traits:
            return Forbidden("Only a skilled archer shoots on the move.", Rule.MOVING_SHOT)
        if skill.needs_kind_of_mount and rider.altitude and Trait.AIR_RIDING not in traits:
            return Forbidden("Only a rider trained to fly shoots in the air.", Rule.MOVING_SHOT)
    if arms.in_force:
        if weapon.kind in arms.barred:
            return Forbidden(f"{weapon.name} cannot be used on the move.", Rule.SADDLE_WEAPONS)
        if weapon.kind in arms.for_specialists and Trait.LONGBOW_SPECIALIST not in traits:
            return Forbidden(f"{weapon.name} needs a specialist on the move.", Rule.SADDLE_WEAPONS)
    return None


def _why_not_just_now(rider: Fighter, book: Rulebook) -> Forbidden | None:
    turning, rough = book.turning_shot, book.rough_ground_shot
    if turning.in_force and abs(rider.steed.turned) > turning.degrees:
        return Forbidden(f"The mount is turning more than {turning.degrees:g}°.", Rule.TURNING_SHOT)
    if (
        rough.in_force
        and not rider.altitude
        and (rider.ground in rough.terrains or rider.slope >= rough.steep)
    ):
        return Forbidden("On rough ground he needs the reins.", Rule.ROUGH_GROUND_SHOT)
    return None


def _why_not_cast(caster: Fighter, book: Rulebook) -> Forbidden | None:
    if caster.mount and caster.mount.moving and (refused := why_not_shoot_moving(caster, book)):
        return refused
    return None if caster.weapon.kind is WeaponKind.HEALING else why_not_from_saddle(caster, book)


def shots_per_round(shooter: Fighter, book: Rulebook) -> float:
    entry, weapon = book.rate_of_fire, shooter.weapon
    rate = weapon.rate
    if not (shooter.mount and shooter.mount.moving and entry.in_force and weapon.kind.is_missile):
        return rate
    if entry.variant == "halved":
        return rate / 2
    if entry.variant == "ladder":
        return max((rung for rung in entry.ladder if 0 < rung < rate), default=rate)
    return max(rate - 1, min(rate, 1))


def gait_penalty(steed: Steed | None, book: Rulebook) -> Modifiers:
    entry = book.gait_penalty
    if steed is None or not steed.speed or steed.hovering or not entry.in_force:
        return ()
    quarters, movement = 4 * steed.speed, steed.kind.movement
    if quarters < 2 * movement:
        penalty = entry.slow
    elif quarters < 3 * movement or (quarters == 3 * movement and not entry.fast_at_three_quarters):
        penalty = entry.middling
    else:
        penalty = entry.fast
    return named("the mount's speed", penalty, Rule.GAIT_PENALTY)


def loose(
    shooter: Fighter, target: Target, approach: Approach, book: Rulebook, dice: Dice
) -> Result:
    """Let fly. On a `hit` the missile will `land` on the body aimed at. Magic never misses."""
    result, kind = Result(), shooter.weapon.kind
    if shooter.mount and kind.is_missile:
        if not keeps_balance(shooter, book, dice, result):
            return result
        if shooter.mount.moving and book.moving_shot.in_force:
            dice.note(Rule.MOVING_SHOT)
        if shots_per_round(shooter, book) != shooter.weapon.rate:
            dice.note(Rule.RATE_OF_FIRE)
        if book.saddle_weapons.in_force and kind in book.saddle_weapons.one_shot:
            dice.note(Rule.SADDLE_WEAPONS)
            result.actor.unloaded = True
    result.hit = kind.is_magic or _hits(shooter, target, approach, book, dice)
    return result


def stray_shot(
    shooter: Fighter, bystanders: Sequence[Target], approach: Approach, book: Rulebook, dice: Dice
) -> Target | None:
    """After a miss into a melee: the one beside the target whom it hits instead, if any."""
    if not bystanders:
        return None
    pick = dice.amount(shooter.body, Purpose.BYSTANDER, None, DiceRoll(1, len(bystanders)))
    bystander = bystanders[int(pick) - 1]
    return bystander if _hits(shooter, bystander, approach, book, dice) else None


def land(
    shooter: int, weapon: Weapon, target: Target, at_mount: bool, book: Rulebook, dice: Dice
) -> Result:
    """A missile or a spell that hit arrives, and finds the target as he now is."""
    result, struck = Result(hit=True), aimed_body(target, at_mount)
    damage, fate = weapon_damage(weapon, struck), result.target
    rule = Rule.SPELLS_AND_WANDS if weapon.kind.is_magic else None
    if weapon.kind is not WeaponKind.HEALING:
        amount = wound(shooter, target, struck, damage, book, dice, fate, rule=rule)
        result.fatal = amount >= struck.hit_points
        return result
    kind = struck.kind if isinstance(struck, Steed) else struck.troop
    lost = kind.hit_points - struck.hit_points
    healed = min(lost, dice.amount(shooter, Purpose.HEALING, rule, damage, cuts=(lost,)))
    if isinstance(struck, Steed):
        fate.mount_damage = -healed
    else:
        fate.damage = -healed
    return result


def shoot(
    shooter: Fighter, target: Target, approach: Approach, book: Rulebook, dice: Dice
) -> Result:
    """Both halves of a shot at once."""
    loosed = loose(shooter, target, approach, book, dice)
    if not loosed.hit:
        return loosed
    landed = land(shooter.body, shooter.weapon, target, approach.at_mount, book, dice)
    landed.actor = loosed.actor
    return landed


def _hits(shooter: Fighter, target: Target, approach: Approach, book: Rulebook, dice: Dice) -> bool:
    aimed, steed = aimed_body(target, approach.at_mount), shooter.mount
    modifiers = _range_modifiers(steed, approach.range, book) + exposure(target, aimed, book)
    if steed:
        modifiers += gait_penalty(steed, book) + saddle_modifiers(shooter, book)
    modifiers += light.shot_modifiers(approach.light, book)
    needed = shooter.troop.thac0 - aimed.armour_class
    return dice.roll(ATTACK, shooter.body, Purpose.ATTACK, None, needed, modifiers).passed


def _range_modifiers(steed: Steed | None, band: Range, book: Rulebook) -> Modifiers:
    common = book.common_ground
    penalties = (0, common.medium_range, common.long_range, common.long_range)
    modifiers = named(_BANDS[band], penalties[band])
    if steed and steed.altitude and not steed.hovering and book.aerial_shot.in_force:
        modifiers += named("in flight", penalties[band + 1] - penalties[band], Rule.AERIAL_SHOT)
    return modifiers
