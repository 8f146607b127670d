"""Exact odds, from the same functions that roll in a battle."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.content.measures import Size
from game.content.rulebook import Rulebook
from game.content.spelling import Word
from game.rules import falls, grabs, hooves, melee, missiles, obstacles
from game.rules.dice import Dice, Edge, Modifiers, Purpose, Roll
from game.rules.enumerator import Enumerator
from game.rules.figures import Figures, figures_of
from game.rules.ids import Rule
from game.rules.result import Result
from game.rules.situation import Approach, Fighter, Forbidden, Target


class Action(Word):
    STRIKE = "strike"
    CHARGE = "charge"
    SHOOT = "shoot"
    LASSO = "lasso"
    TACKLE = "tackle"
    PULL_DOWN = "pull-down"
    TRAMPLE = "trample"
    KNOCKDOWN = "knockdown"
    CROSS_STAKES = "cross-stakes"
    LOSE_MOUNT = "lose-mount"

    @property
    def has_target(self) -> bool:
        return self not in (Action.CROSS_STAKES, Action.LOSE_MOUNT)


class Odds(NamedTuple):
    figures: Figures
    attack: Roll | None
    """A sample of the attack roll, if there is one: its `trial`, `needed` and `chance`."""

    @property
    def modifiers(self) -> Modifiers:
        """To the attack, by name."""
        return self.attack.modifiers if self.attack else ()

    @property
    def edge(self) -> Edge | None:
        return self.attack.edge if self.attack else None


_HEAD_ON = Approach()
_EVERY_GOOD = -1


def why_not(
    action: Action, actor: Fighter, target: Target | None, book: Rulebook
) -> Forbidden | None:
    """Why an action is forbidden, if it is."""
    if action is Action.CROSS_STAKES:
        return obstacles.why_not_cross_stakes(actor)
    if action is Action.LOSE_MOUNT:
        return falls.why_not_lose_mount(actor)
    if target is None:
        return Forbidden("There is no target.")
    match action:
        case Action.STRIKE:
            return melee.why_not_strike(actor, book)
        case Action.CHARGE:
            return melee.why_not_charge(actor, book)
        case Action.SHOOT:
            return missiles.why_not_shoot(actor, book)
        case Action.LASSO:
            return grabs.why_not_lasso(actor, target, book)
        case Action.TACKLE:
            return grabs.why_not_tackle(actor, target, book)
        case Action.PULL_DOWN:
            return grabs.why_not_pull_down(actor, target, book)
        case Action.TRAMPLE:
            return hooves.why_not_trample(actor, target, book)
        case Action.KNOCKDOWN:
            return hooves.why_not_knock_down(actor, target, book)


def perform(
    action: Action,
    actor: Fighter,
    target: Target | None,
    approach: Approach,
    helpers: Sequence[Size],
    book: Rulebook,
    dice: Dice,
) -> Result:
    """An action that is not forbidden, as far as its odds follow it."""
    match action, target:
        case Action.STRIKE, _ if target:
            return melee.strike(actor, target, approach, book, dice)
        case Action.CHARGE, _ if target:
            return melee.charge(actor, target, approach, book, dice)
        case Action.SHOOT, _ if target:
            return missiles.shoot(actor, target, approach, book, dice)
        case Action.LASSO, _ if target:
            return grabs.lasso(actor, target, book, dice)
        case Action.TACKLE, Fighter():
            return grabs.tackle(actor, target, book, dice)
        case Action.PULL_DOWN, Fighter():
            return grabs.pull_down(actor, target, helpers, book, dice)
        case Action.TRAMPLE, Fighter():
            return hooves.trample(actor, target, approach, book, dice)
        case Action.KNOCKDOWN, Fighter():
            return hooves.knock_down(actor, target, approach, book, dice)
        case Action.CROSS_STAKES, _:
            return _into_stakes(actor, book, dice)
        case Action.LOSE_MOUNT, _:
            return Result(actor=falls.lose_mount(actor, book, dice).actor)
    raise ValueError(f"`{action}` is forbidden against this target.")


def odds(
    action: Action,
    actor: Fighter,
    target: Target | None,
    book: Rulebook,
    approach: Approach = _HEAD_ON,
    helpers: Sequence[Size] = (),
) -> Odds | Forbidden:
    """The exact odds of an action, or why it is forbidden."""
    if forbidden := why_not(action, actor, target, book):
        return forbidden
    # No figure depends on what breaks in a fall, and each fragile thing would double the work.
    actor = replace(actor, broken=_EVERY_GOOD)
    if isinstance(target, Fighter):
        target = replace(target, broken=_EVERY_GOOD)
    return odds_of(lambda dice: perform(action, actor, target, approach, helpers, book, dice))


def odds_of(rule: Callable[[Dice], Result]) -> Odds:
    """The exact odds of any rule."""
    enumerator = Enumerator()
    totals = [0.0] * len(Figures._fields)
    for chance, result in enumerator.outcomes(rule):
        for index, value in enumerate(figures_of(result)):
            if value:
                totals[index] += chance * value
    return Odds(Figures(*totals), enumerator.attack)


def _into_stakes(rider: Fighter, book: Rulebook, dice: Dice) -> Result:
    """One belt, as far as the mount's damage."""
    fate, steed = obstacles.enter_stakes(rider, dice).actor, rider.steed
    if not fate.refuses and (damage := obstacles.stake_damage(steed, book, dice)):
        fate.mount_damage = dice.amount(steed.body, Purpose.DAMAGE, Rule.STAKES, damage)
    return Result(actor=fate)
