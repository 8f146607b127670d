"""A fighter's blow: struck where he stands, or at the end of a charge."""

from game.content.definitions import Trait, Weapon, WeaponKind
from game.content.measures import DiceRoll
from game.content.rulebook import Rulebook
from game.rules.dice import Dice, Modifier, Modifiers, Purpose, named
from game.rules.exchange import Parries, Swing, protection, swing
from game.rules.ids import Rule
from game.rules.result import Result
from game.rules.saddle import keeps_balance, obeys, why_not_wield
from game.rules.situation import (
    MOUNT_PACE,
    ROUND_SECONDS,
    Approach,
    Fighter,
    Forbidden,
    Quarter,
    Steed,
    Target,
    aimed_body,
)
from game.rules.to_hit import melee_modifiers
from game.rules.unseating import OFF_THE_DIE, unseat, unseats_on
from game.rules.wounds import weapon_damage, wound


def why_not_strike(attacker: Fighter, book: Rulebook) -> Forbidden | None:
    if attacker.weapon.kind.is_lance:
        return Forbidden("A lance is no use without a charge behind it.", Rule.LANCE)
    return _why_not_fight(attacker, book)


def strike(
    attacker: Fighter, target: Target, approach: Approach, book: Rulebook, dice: Dice
) -> Result:
    """One blow, whether plain, set against a charger, braced against a flier or at a clinger."""
    return _blow(attacker, target, approach, False, book, dice)


def why_not_charge(rider: Fighter, book: Rulebook) -> Forbidden | None:
    """The gallop and the `run_up` are for the caller to measure."""
    if rider.mount is None:
        return Forbidden("Only a rider can charge.", Rule.CHARGE)
    trait = book.charge.trait
    if trait and trait not in rider.troop.traits:
        return Forbidden(f"A charge needs the trait {trait}.", Rule.CHARGE)
    return _why_not_fight(rider, book)


def run_up(steed: Steed, book: Rulebook) -> float:
    """The metres of straight gallop that a charge needs."""
    in_a_round = steed.kind.movement * MOUNT_PACE * ROUND_SECONDS
    return book.charge.run_up + book.charge.run_up_share * in_a_round


def charge(
    rider: Fighter, target: Target, approach: Approach, book: Rulebook, dice: Dice
) -> Result:
    """The blow at the end of a charge or a swoop, with the command where the book needs one."""
    if not obeys(rider, book, dice):
        return Result(made=False)
    return _blow(rider, target, approach, True, book, dice)


def why_not_set(fighter: Fighter) -> Forbidden | None:
    if fighter.mount:
        return Forbidden("A weapon can be set only on foot.", Rule.SET_AGAINST_CHARGE)
    if not fighter.weapon.kind.can_be_set:
        return Forbidden("Only a spear or polearm can be set.", Rule.SET_AGAINST_CHARGE)
    return None


def is_set_against(fighter: Fighter, target: Target, approach: Approach) -> bool:
    """Whether a charger is coming on to his point, rather than riding past or away."""
    charging = isinstance(target, Fighter) and target.charging
    facing = approach.lies_to is approach.comes_from is Quarter.FRONT
    return fighter.set and charging and facing


def why_not_brace(fighter: Fighter, book: Rulebook) -> Forbidden | None:
    length = book.brace_against_swoop.length
    if fighter.mount:
        return Forbidden("A weapon can be braced only on foot.", Rule.BRACE_AGAINST_SWOOP)
    if fighter.weapon.length < length:
        reason = f"Bracing needs a weapon of {length:g} feet or more."
        return Forbidden(reason, Rule.BRACE_AGAINST_SWOOP)
    return None


def lance_reach(lance: Weapon, book: Rulebook) -> float:
    """How far it reaches past the mount's head, in feet."""
    return max(0, lance.length - book.lance.behind_head)


def _why_not_fight(attacker: Fighter, book: Rulebook) -> Forbidden | None:
    if not attacker.weapon.kind.is_melee:
        return Forbidden(f"{attacker.weapon.name} is not a melee weapon.")
    return why_not_wield(attacker, book)


def _blow(
    attacker: Fighter,
    target: Target,
    approach: Approach,
    charging: bool,
    book: Rulebook,
    dice: Dice,
) -> Result:
    result = Result()
    if not keeps_balance(attacker, book, dice, result):
        return result
    fate, aimed = result.target, aimed_body(target, approach.at_mount)
    rider = target if isinstance(target, Fighter) and target.mount else None
    is_set = is_set_against(attacker, target, approach)
    telling = unseats_on(attacker, is_set, book) if rider else OFF_THE_DIE
    modifiers, edge = melee_modifiers(attacker, target, aimed, approach, charging, book)
    rule = Rule.CHARGE if charging else Rule.SET_AGAINST_CHARGE if is_set else None
    parries = parries_against(charging, book)
    blow = swing(
        attacker, target, aimed, approach, book, dice, fate, rule, modifiers, edge, parries, telling
    )
    if rider and attacker.on_foot and _strays(blow, aimed is rider, book):
        dice.note(Rule.STRAY_BLOW)
        result.stray = True
        struck = rider.steed if aimed is rider else rider
    elif blow.hit:
        result.hit = True
        struck = aimed
    else:
        return result
    damage, times, extra = blow_damage(attacker, struck, charging, is_set, book, dice)
    tilt = book.unseating_blow.points_per_penalty if telling == 1 and struck is rider else 0
    amount = wound(attacker.body, target, struck, damage, book, dice, fate, extra, times, step=tilt)
    result.fatal = amount >= struck.hit_points
    if rider and struck is rider and blow.natural >= telling and not (result.fatal or fate.alights):
        unseat(attacker, rider, amount, book, dice, fate)
    if charging and attacker.weapon.kind.is_lance:
        result.actor.lance_breaks = lance_breaks(attacker, blow, book, dice)
    return result


def parries_against(charging: bool, book: Rulebook) -> Parries:
    return Parries.SHIELD if charging and not book.charge.weapon_parry else Parries.ANY


def _strays(blow: Swing, at_rider: bool, book: Rulebook) -> bool:
    match book.stray_blow.variant:
        case "exact-to-mount":
            return at_rider and blow.hit and blow.margin == 0
        case "near-miss-to-mount":
            return at_rider and not blow.hit and blow.margin == -1 and blow.natural != 1
        case "exact-to-other":
            return blow.hit and blow.margin == 0
        case _:
            return False


def blow_damage(
    attacker: Fighter,
    struck: Fighter | Steed,
    charging: bool,
    is_set: bool,
    book: Rulebook,
    dice: Dice,
) -> tuple[DiceRoll, Modifier | None, Modifiers]:
    """The dice, what multiplies them, and what is then added."""
    damage, extra = weapon_damage(attacker.weapon, struck), protection(struck, book)
    if is_set:
        return (
            damage,
            Modifier("set", book.set_against_charge.times, Rule.SET_AGAINST_CHARGE),
            extra,
        )
    if not charging:
        return damage, None, extra
    bonus = book.charge.damage + (attacker.steed.dark_eye_yards // 2 if book.charge.momentum else 0)
    extra = named("charge", bonus, Rule.CHARGE) + extra
    if not attacker.weapon.kind.is_lance:
        return damage, None, extra
    dice.note(Rule.LANCE)
    lance = book.lance
    if lance.driven and attacker.drives_home:
        knightly = Trait.KNIGHT in attacker.troop.traits and lance.driven_by_knight
        damage = knightly or lance.driven
    elif lance.damage:
        damage = lance.damage
    return damage, Modifier("lance", lance.times, Rule.LANCE) if lance.times > 1 else None, extra


def lance_breaks(rider: Fighter, blow: Swing, book: Rulebook, dice: Dice) -> bool:
    entry = book.lance_breakage
    if entry.variant == "driven-home":
        if not rider.drives_home:
            return False
    elif rider.weapon.kind is WeaponKind.LIGHT_LANCE:
        if blow.margin == 0:
            dice.note(Rule.LANCE_BREAKAGE)
        return blow.margin == 0
    return not dice.save(rider.body, Purpose.LANCE, Rule.LANCE_BREAKAGE, entry.save)
