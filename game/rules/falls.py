"""Falling, by any cause, and losing the mount from under one."""

from game.content.definitions import Material
from game.content.measures import DiceRoll
from game.content.rulebook import Rulebook
from game.content.rulebook_entry import NOTHING
from game.content.terrain import Terrain
from game.rules.dice import IN_SIX, SAVE, Dice, Purpose, named
from game.rules.ids import Rule
from game.rules.result import Fate, Result
from game.rules.situation import FOOT, Fighter, Forbidden

_STOREY = 10 * FOOT


def fall(
    fighter: Fighter,
    damage: DiceRoll,
    rule: Rule,
    book: Rulebook,
    dice: Dice,
    fate: Fate,
    slow_rounds: int = 0,
    height: float | None = None,
) -> None:
    """Put a fighter on the ground, from `height` metres or else from wherever he is."""
    landing, who = book.hard_landing, fighter.body
    dice.note(rule)
    if storeys := int((fighter.altitude if height is None else height) / _STOREY):
        damage = DiceRoll(
            landing.height.count * storeys, landing.height.sides, landing.height.bonus * storeys
        )
        rule = Rule.HARD_LANDING
    in_mud = fighter.ground is Terrain.MUD
    fate.prone = book.common_ground.rise_rounds + slow_rounds
    if in_mud and landing.mud_rounds:
        dice.note(Rule.HARD_LANDING)
        fate.prone += landing.mud_rounds
    if damage != NOTHING:
        softer = named("mud", -landing.mud * in_mud, Rule.HARD_LANDING)
        fate.damage += dice.amount(who, Purpose.FALL, rule, damage, softer)
        if fighter.ground is Terrain.ROCKS and landing.rocks != NOTHING:
            fate.damage += dice.amount(who, Purpose.HARD_GROUND, Rule.HARD_LANDING, landing.rocks)
    _jolt_goods(fighter, book, dice, fate)


def _jolt_goods(fighter: Fighter, book: Rulebook, dice: Dice, fate: Fate) -> None:
    saves = book.fragile_goods
    for index, good in enumerate(fighter.troop.goods):
        if good.packed or fighter.broken >> index & 1:
            continue
        number = saves.glass if good.material is Material.GLASS else saves.pottery
        if not dice.save(fighter.body, Purpose.GOODS, Rule.FRAGILE_GOODS, number):
            fate.broken |= 1 << index


def why_not_lose_mount(rider: Fighter) -> Forbidden | None:
    return None if rider.mount else Forbidden("He has no mount to lose.")


def lose_mount(rider: Fighter, book: Rulebook, dice: Dice) -> Result:
    """A rider's mount has died. An action that kills it has done this already."""
    result = Result()
    drop_with_mount(rider, book, dice, result.actor)
    result.hit = not result.actor.prone
    return result


def drop_with_mount(rider: Fighter, book: Rulebook, dice: Dice, fate: Fate) -> None:
    slain, who, troop = book.mount_slain, rider.body, rider.troop
    if rider.altitude:
        dice.note(Rule.WOUNDED_FLIER)
        clear = not why_not_leap_clear(rider, book) and _leaps(rider, book, dice)
        trapped = False
    elif slain.variant == "save":
        save = dice.roll(SAVE, who, Purpose.LAND, Rule.MOUNT_SLAIN, troop.save_breath, cuts=(2,))
        clear, trapped = save.passed, save.kept == 1 and book.pinned.in_force
    else:
        dice.note(Rule.MOUNT_SLAIN)
        clear = slain.variant == "unharmed" or dice.check(
            who, Purpose.LAND, Rule.MOUNT_SLAIN, troop.riding
        )
        trapped = False
    if clear:
        fate.alights = True
        fate.astride = 0 if rider.altitude else slain.astride_rounds
        return
    fall(rider, slain.fall, Rule.MOUNT_SLAIN, book, dice, fate, slain.slow_rounds)
    if trapped:
        fate.pinned = True
        fate.damage += dice.amount(who, Purpose.CRUSHED, Rule.PINNED, book.pinned.damage)


def frees_pinned(ally: int, book: Rulebook, dice: Dice) -> bool:
    """One round's heave at the mount that traps a friend."""
    return dice.roll(IN_SIX, ally, Purpose.HEAVE, Rule.PINNED, book.pinned.heave).passed


def is_flier_failing(rider: Fighter) -> bool:
    """Whether he must `ride_wounded_flier` this round."""
    steed = rider.steed
    return steed.altitude > 0 and 2 * steed.hit_points < steed.kind.hit_points


def ride_wounded_flier(rider: Fighter, book: Rulebook, dice: Dice) -> Result:
    """One round on a flying mount that has less than half its hit points."""
    result = Result()
    result.hit = dice.check(rider.body, Purpose.STAY_ON, Rule.WOUNDED_FLIER, rider.troop.riding)
    if not result.hit:
        fall(rider, book.mount_slain.fall, Rule.WOUNDED_FLIER, book, dice, result.actor)
    return result


def why_not_leap_clear(rider: Fighter, book: Rulebook) -> Forbidden | None:
    if not rider.altitude:
        return Forbidden("He is not in the air.")
    if rider.troop.riding is None:
        return Forbidden("Only a proficient rider can leap clear.", Rule.WOUNDED_FLIER)
    if rider.altitude > book.wounded_flier.leap_height:
        return Forbidden("He is too high to leap clear.", Rule.WOUNDED_FLIER)
    return None


def leap_clear(rider: Fighter, book: Rulebook, dice: Dice) -> Result:
    """Jump from a flying mount that is close to the ground."""
    result = Result()
    result.hit = result.actor.alights = _leaps(rider, book, dice)
    if not result.hit:
        fall(rider, book.mount_slain.fall, Rule.WOUNDED_FLIER, book, dice, result.actor)
    return result


def _leaps(rider: Fighter, book: Rulebook, dice: Dice) -> bool:
    penalty = 0 if rider.steed.hovering else book.wounded_flier.leap
    modifiers = named("not hovering", penalty, Rule.WOUNDED_FLIER)
    return dice.check(rider.body, Purpose.LAND, Rule.WOUNDED_FLIER, rider.troop.riding, modifiers)
