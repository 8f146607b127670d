"""The enumerator against the two other ways of knowing: rolling, and counting every face."""

import pytest
from pytest import approx

from game.content.measures import Size
from game.content.terrain import Terrain
from game.rules.dice import CHECK, SAVE
from game.rules.enumerator import Enumerator
from game.rules.figures import Figures, figures_of
from game.rules.odds import Action, odds, perform, why_not
from game.rules.seeded import SeededDice
from tests.rules.fighters import AT_MOUNT, BOOKS, HEAD_ON, figures, man, now, rider

RUNS = 2000
HELPERS = (Size.MEDIUM,)
TRAITS = ["mounted-combat", "cavalier"]


def frail_rider():
    """Weak enough for a blow to kill either body, and on ground that changes a fall."""
    fighter = rider(horse={"hit_points": 10}, hit_points=9, shield=True, riding=10)
    return now(fighter, ground=Terrain.MUD)


SCENES = {
    "strike": (Action.STRIKE, man("halberd"), frail_rider(), HEAD_ON),
    "set pike": (
        Action.STRIKE,
        now(man("pike"), set=True),
        now(frail_rider(), charging=True),
        HEAD_ON,
    ),
    "light lance": (Action.CHARGE, rider("light-lance", traits=TRAITS), frail_rider(), HEAD_ON),
    "lance at mount": (Action.CHARGE, rider("heavy-lance", traits=TRAITS), frail_rider(), AT_MOUNT),
    "shot": (Action.SHOOT, rider("light-crossbow", speed=9), frail_rider(), AT_MOUNT),
    "lasso": (Action.LASSO, now(man("lasso"), ground=Terrain.ROCKS), frail_rider(), HEAD_ON),
    "tackle": (Action.TACKLE, now(rider(), seizes=True), frail_rider(), HEAD_ON),
    "pull-down": (Action.PULL_DOWN, man(), frail_rider(), HEAD_ON),
    "trample": (Action.TRAMPLE, rider(), man(), HEAD_ON),
    "knockdown": (Action.KNOCKDOWN, rider(), man(hit_points=8), HEAD_ON),
    "stakes": (Action.CROSS_STAKES, rider(horse={"barding": "chain"}), None, HEAD_ON),
    "lost mount": (Action.LOSE_MOUNT, frail_rider(), None, HEAD_ON),
}
ALLOWED = [
    pytest.param(*scene, book, id=f"{name}, {book.name}")
    for name, scene in SCENES.items()
    for book in BOOKS.values()
    if not why_not(*scene[:3], book)
]
every_scene = pytest.mark.parametrize(("action", "actor", "target", "approach", "book"), ALLOWED)


class EveryFace(Enumerator):
    """Takes no rule's word for which rolls it can tell apart."""

    def roll(self, trial, who, purpose, rule, against, modifiers=(), edge=None, cuts=()):
        return super().roll(trial, who, purpose, rule, against, modifiers, edge, tuple(range(21)))

    def amount(self, who, purpose, rule, dice, modifiers=(), times=None, cuts=(), signed=False):
        return super().amount(who, purpose, rule, dice, modifiers, times, tuple(range(99)), signed)

    # A check or a save tells a rule only whether it passed, so those can stay grouped.
    def check(self, who, purpose, rule, score, modifiers=()):
        return super().roll(CHECK, who, purpose, rule, score, modifiers).passed

    def save(self, who, purpose, rule, number, modifiers=()):
        return super().roll(SAVE, who, purpose, rule, number, modifiers).passed


@every_scene
def test_seeded_dice_come_out_as_the_odds_say(action, actor, target, approach, book):
    exact = odds(action, actor, target, book, approach, HELPERS).figures
    dice = SeededDice(1)
    rolled = [
        figures_of(perform(action, actor, target, approach, HELPERS, book, dice))
        for _ in range(RUNS)
    ]
    for name, mean, seen in zip(Figures._fields, exact, zip(*rolled, strict=True), strict=True):
        # A rare event may not have come up at all, so its variance is taken from its chance.
        variance = max(sum((each - mean) ** 2 for each in seen) / RUNS, mean * (1 - mean))
        assert sum(seen) / RUNS == approx(mean, abs=4.5 * (variance / RUNS) ** 0.5 + 1e-12), name


@every_scene
def test_the_odds_lose_nothing_by_grouping_rolls(action, actor, target, approach, book):
    totals, certainty = [0] * len(Figures._fields), 0
    for chance, result in EveryFace().outcomes(
        lambda dice: perform(action, actor, target, approach, HELPERS, book, dice)
    ):
        certainty += chance
        totals = [t + chance * v for t, v in zip(totals, figures_of(result), strict=True)]
    assert certainty == approx(1)
    assert odds(action, actor, target, book, approach, HELPERS).figures == approx(totals)


def test_a_blow_that_kills_the_mount_counts_the_riders_fall_and_no_bolt():
    found = figures("strike", man(), rider(horse={"hit_points": 1}), approach=AT_MOUNT)
    assert (found.slays, found.target_falls) == approx((0.6, 0.6 * 0.4))
    assert found.target_mount_bolts == 0


def test_fragile_goods_change_no_figure_and_stay_unbroken():
    laden = rider(goods=[{"name": "Flask", "material": "glass"}] * 8)
    assert figures("tackle", rider(), laden) == figures("tackle", rider(), rider())
    assert laden.broken == 0
