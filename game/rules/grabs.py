"""Taking a rider out of the saddle by hand or rope. Grabs ignore armour."""

from collections.abc import Sequence

from game.content.definitions import WeaponKind
from game.content.measures import Size
from game.content.rulebook import Rulebook
from game.content.rulebook_entry import NOTHING
from game.rules.dice import ATTACK, Dice, Modifiers, Purpose, bonus_of, named
from game.rules.falls import fall
from game.rules.ids import Rule
from game.rules.missiles import gait_penalty
from game.rules.result import Result
from game.rules.saddle import (
    exposure,
    keeps_balance,
    saddle_modifiers,
    why_not_from_saddle,
    why_not_wield,
)
from game.rules.situation import Fighter, Forbidden, Steed, Target


def why_not_lasso(thrower: Fighter, target: Target, book: Rulebook) -> Forbidden | None:
    if thrower.weapon.kind is not WeaponKind.LASSO:
        return Forbidden("He has no lasso in hand.")
    if isinstance(target, Fighter) and target.mount is None:
        return Forbidden("A lasso is for a rider or a loose mount.", Rule.LASSO)
    return why_not_wield(thrower, book)


def lasso(thrower: Fighter, target: Target, book: Rulebook, dice: Dice) -> Result:
    """Throw a rope over a rider, when one of the two may end on the ground, or a loose mount."""
    result = Result()
    if not keeps_balance(thrower, book, dice, result):
        return result
    modifiers = gait_penalty(thrower.mount, book) + saddle_modifiers(thrower, book)
    result.hit = _grabs(thrower, target, modifiers, Rule.LASSO, book, dice)
    if not result.hit:
        return result
    if isinstance(target, Steed) or dice.check(
        target.body, Purpose.STOP_SHORT, Rule.LASSO, target.troop.riding
    ):
        result.target.held = True
    else:
        _haul(thrower, target, book, dice, result)
    return result


def tug(thrower: Fighter, rider: Fighter, book: Rulebook, dice: Dice) -> Result:
    """The trial of strength that a held rider faces after all. Either way it ends the hold."""
    result = Result()
    result.hit = _haul(thrower, rider, book, dice, result)
    return result


def _haul(thrower: Fighter, rider: Fighter, book: Rulebook, dice: Dice, result: Result) -> bool:
    entry, rule = book.lasso, Rule.LASSO
    leverage = named("size", entry.per_size * (thrower.size - rider.size), rule)
    won = dice.check(thrower.body, Purpose.TUG, rule, thrower.troop.strength, leverage)
    if won:
        fall(rider, entry.fall, rule, book, dice, result.target)
    else:
        fall(thrower, entry.drag, rule, book, dice, result.actor)
    return won


def why_not_tackle(attacker: Fighter, target: Target, book: Rulebook) -> Forbidden | None:
    if attacker.mount is None or isinstance(target, Steed) or target.mount is None:
        return Forbidden("A flying tackle is from one saddle to another.", Rule.FLYING_TACKLE)
    if book.hands_full.variant == "forbidden":
        return Forbidden("A rider cannot make a flying tackle.", Rule.HANDS_FULL)
    return why_not_from_saddle(attacker, book)


def tackle(attacker: Fighter, rider: Fighter, book: Rulebook, dice: Dice) -> Result:
    """Leap from one saddle at the rider in another."""
    result, modifiers = Result(), saddle_modifiers(attacker, book)
    result.hit = _grabs(attacker, rider, modifiers, Rule.FLYING_TACKLE, book, dice)
    if result.hit:
        _grapple(attacker, rider, bonus_of(modifiers), Rule.FLYING_TACKLE, book, dice, result)
    else:
        fall(attacker, book.flying_tackle.miss_fall, Rule.FLYING_TACKLE, book, dice, result.actor)
    return result


def cling(clinger: Fighter, rider: Fighter, book: Rulebook, dice: Dice) -> Result:
    """One more round of hanging on to a rider."""
    result, rule = Result(), Rule.CLINGING
    result.hit = _grabs(clinger, rider, named("as at first", clinger.grip_bonus), rule, book, dice)
    if result.hit:
        _grapple(clinger, rider, clinger.grip_bonus, rule, book, dice, result)
    else:
        fall(clinger, book.clinging.fall, rule, book, dice, result.actor, height=rider.altitude)
    return result


def _grapple(
    attacker: Fighter,
    rider: Fighter,
    grip_bonus: int,
    rule: Rule,
    book: Rulebook,
    dice: Dice,
    result: Result,
) -> None:
    entry, fate = book.flying_tackle, result.actor
    score = rider.troop.dexterity if entry.check == "dexterity" else rider.troop.riding
    if dice.check(rider.body, Purpose.KEEP_SEAT, rule, score):
        dice.note(Rule.CLINGING)
        fate.clinging, fate.grip_bonus = True, grip_bonus
        return
    fall(rider, entry.fall, rule, book, dice, result.target)
    if attacker.seizes and book.seize_mount.in_force:
        fate.seizes = dice.check(
            attacker.body, Purpose.SEIZE, Rule.SEIZE_MOUNT, attacker.troop.riding
        )
    if not fate.seizes:
        fall(attacker, entry.attacker_fall, rule, book, dice, fate, height=rider.altitude)


def why_not_pull_down(attacker: Fighter, target: Target, book: Rulebook) -> Forbidden | None:
    """For each helper too."""
    if attacker.mount or isinstance(target, Steed) or target.mount is None:
        return Forbidden("A pull-down is made from foot, against a rider.", Rule.PULL_DOWN)
    if target.altitude:
        return Forbidden("A rider in the air is out of reach.", Rule.PULL_DOWN)
    if attacker.prone:
        return Forbidden("A man who has been knocked down cannot grab.", Rule.PULL_DOWN)
    least = book.pull_down.least_size
    if attacker.size < least:
        return Forbidden(f"The attacker must be {least.word} or larger.", Rule.PULL_DOWN)
    return None


def pull_down(
    attacker: Fighter, rider: Fighter, helpers: Sequence[Size], book: Rulebook, dice: Dice
) -> Result:
    """One attempt by all who grab at a rider this round. `helpers` are the sizes of the others."""
    entry, rule, result = book.pull_down, Rule.PULL_DOWN, Result()
    modifiers = _pull_modifiers(attacker, rider, len(helpers), book)
    result.hit = _grabs(attacker, rider, modifiers, rule, book, dice)
    if not result.hit:
        if entry.miss_fall is not None:
            fall(attacker, entry.miss_fall, rule, book, dice, result.actor)
    elif entry.variant == "overbear" or not _resists(rider, (attacker.size, *helpers), book, dice):
        damage = NOTHING if helpers and entry.helpers_cushion else entry.fall
        fall(rider, damage, rule, book, dice, result.target)
        if entry.attacker_fall is not None:
            fall(attacker, entry.attacker_fall, rule, book, dice, result.actor)
    elif entry.clings:
        dice.note(Rule.CLINGING)
        result.actor.clinging, result.actor.grip_bonus = True, bonus_of(modifiers)
    failed = not (result.target.prone or result.actor.clinging)
    result.target.free_attacks = failed and rider.steed.speed > entry.fast_speed
    return result


def _pull_modifiers(attacker: Fighter, rider: Fighter, helpers: int, book: Rulebook) -> Modifiers:
    entry, rule, steed = book.pull_down, Rule.PULL_DOWN, rider.steed
    if steed.speed <= entry.slow_speed:
        speed = entry.slow
    else:
        speed = entry.middling if steed.speed <= entry.fast_speed else entry.fast
    speed_tells = speed != entry.slow
    return (
        named("size", entry.per_size * (attacker.size - max(rider.size, steed.size)), rule)
        + named("the mount's legs", entry.per_leg * (steed.kind.legs - 2), rule)
        + named("helpers", entry.per_helper * helpers, rule)
        + named("the mount's speed" if speed_tells else "he is mounted", speed, rule)
    )


def _resists(rider: Fighter, crowd: Sequence[Size], book: Rulebook, dice: Dice) -> bool:
    entry, rule = book.pull_down, Rule.PULL_DOWN
    men = sum(2 if size >= Size.LARGE else 1 for size in crowd)
    numbers = named("their numbers", max(entry.per_man * (men - 1), entry.most_for_men), rule)
    return dice.check(rider.body, Purpose.KEEP_SEAT, rule, rider.troop.riding, numbers)


def can_swarm(crowd: Sequence[Size], book: Rulebook) -> bool:
    """Whether foes of these sizes, around one mount, are enough to drag it down."""
    entry = book.swarm
    weight = sum(entry.men if size >= Size.LARGE else entry.large for size in crowd)
    return weight >= entry.men * entry.large


def swarm(rider: Fighter, book: Rulebook, dice: Dice) -> Result:
    """A crowd drags down a mount and its rider, who is the target."""
    result = Result(hit=True)
    fall(rider, book.swarm.fall, Rule.SWARM, book, dice, result.target)
    result.target.mount_prone = result.target.prone
    return result


def _grabs(
    attacker: Fighter, target: Target, modifiers: Modifiers, rule: Rule, book: Rulebook, dice: Dice
) -> bool:
    dexterity = target.dexterity_bonus if isinstance(target, Fighter) else 0
    needed = attacker.troop.thac0 - (book.common_ground.grab_armour_class - dexterity)
    modifiers += exposure(target, target, book)
    return dice.roll(ATTACK, attacker.body, Purpose.ATTACK, rule, needed, modifiers).passed
