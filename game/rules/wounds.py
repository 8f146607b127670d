"""Damage to a body, and what a wound to a mount leads to."""

from math import ceil

from game.content.definitions import Weapon
from game.content.measures import DiceRoll, Size
from game.content.rulebook import Rulebook
from game.rules.dice import Dice, Modifier, Modifiers, Purpose, named
from game.rules.falls import drop_with_mount, fall
from game.rules.ids import Rule
from game.rules.result import Fate
from game.rules.situation import Fighter, Steed, Target

_MOST_STEPS = 25


def weapon_damage(weapon: Weapon, struck: Fighter | Steed) -> DiceRoll:
    return weapon.damage_large if struck.size >= Size.LARGE else weapon.damage


def hit_points_left(body: Fighter | Steed, fate: Fate) -> float:
    return body.hit_points - (fate.mount_damage if isinstance(body, Steed) else fate.damage)


def wound(
    who: int,
    target: Target,
    struck: Fighter | Steed,
    damage: DiceRoll,
    book: Rulebook,
    dice: Dice,
    fate: Fate,
    modifiers: Modifiers = (),
    times: Modifier | None = None,
    rule: Rule | None = None,
    step: int = 0,
) -> float:
    """Roll damage to one of a target's bodies and, for a mount, see what follows.

    `step` tells the odds that the caller counts the wound in steps of so many points.
    """
    left = ceil(hit_points_left(struck, fate))
    cuts: tuple[int, ...] = (1, left)
    if isinstance(struck, Steed):
        if book.wounded_mount.variant == "morale-at-half":
            cuts += (left - struck.kind.hit_points // 2,)
        elif book.wounded_mount.variant == "throws":
            step = book.wounded_mount.points_per_penalty
    if step:
        cuts += tuple(cut for cut in severity_cuts(step) if cut < left)
    amount = dice.amount(who, Purpose.DAMAGE, rule, damage, modifiers, times, cuts)
    if isinstance(struck, Fighter):
        fate.damage += amount
    elif amount:
        fate.mount_damage += amount
        _mount_is_wounded(target, amount, book, dice, fate)
    return amount


def severity(amount: float, step: int, rule: Rule) -> Modifiers:
    """The penalty that a wound puts on a riding check."""
    return named("the wound", -int(amount // step), rule)


def severity_cuts(step: int) -> tuple[int, ...]:
    """The wounds at which `severity` changes, for as long as any riding score could still pass."""
    return tuple(range(step, (_MOST_STEPS + 1) * step, step))


def _mount_is_wounded(
    target: Target, amount: float, book: Rulebook, dice: Dice, fate: Fate
) -> None:
    """What follows a wound that `fate` already counts."""
    if isinstance(target, Steed):
        rider, steed = None, target
    else:
        rider, steed = None if fate.unseated else target, target.steed
    entry, left = book.wounded_mount, hit_points_left(steed, fate)
    if left <= 0:
        if rider:
            drop_with_mount(rider, book, dice, fate)
    elif entry.variant == "throws":
        penalty = severity(amount, entry.points_per_penalty, Rule.WOUNDED_MOUNT)
        if rider and not dice.check(
            rider.body, Purpose.KEEP_SEAT, Rule.WOUNDED_MOUNT, rider.troop.riding, penalty
        ):
            fall(rider, entry.fall, Rule.WOUNDED_MOUNT, book, dice, fate)
    elif steed.bolting or fate.bolts or not _may_panic(steed, left, book, fate):
        return
    elif steed.kind.bonded:
        dice.note(Rule.BONDED_MOUNT)
    elif entry.variant == "morale-at-half":
        fate.tested = True
        fate.flees = not dice.morale(
            steed.body, Purpose.NERVE, Rule.WOUNDED_MOUNT, steed.kind.morale
        )
    else:
        dice.note(Rule.WOUNDED_MOUNT)
        fate.bolts = not rider or not dice.check(
            rider.body, Purpose.HOLD_MOUNT, Rule.WOUNDED_MOUNT, rider.troop.riding
        )


def _may_panic(steed: Steed, left: float, book: Rulebook, fate: Fate) -> bool:
    if book.wounded_mount.variant == "bolts":
        return True
    return (
        steed.kind.trained
        and not (steed.tested or fate.tested)
        and 2 * left <= steed.kind.hit_points
    )
