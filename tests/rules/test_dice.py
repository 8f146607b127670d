from collections import Counter
from itertools import product

import pytest
from pytest import approx

from game.content.measures import DiceRoll
from game.rules.dice import ATTACK, CHECK, MORALE, SAVE, Edge, Modifier, Purpose, named, spread
from game.rules.ids import Rule
from game.rules.seeded import SeededDice
from tests.rules.fighters import loaded

FAVOURED = Edge("favoured", True, Rule.HEIGHT_ADVANTAGE)
HINDERED = Edge("hindered", False, Rule.STRIKING_UPWARD)
D20 = DiceRoll(1, 20)


def d20s(dice, count=20, who=1, purpose=Purpose.ATTACK):
    return [dice.amount(who, purpose, None, D20) for _ in range(count)]


def is_even(outcomes, kinds):
    """Whether chi-squared is within four standard deviations of what fair dice give."""
    counts = Counter(outcomes)
    expected, freedom = counts.total() / kinds, kinds - 1
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    return len(counts) == kinds and abs(chi_squared - freedom) < 4 * (2 * freedom) ** 0.5


def test_a_roll_follows_from_the_seed_the_body_and_the_purpose():
    rolls = d20s(SeededDice(7))
    assert rolls == d20s(SeededDice(7))
    assert rolls != d20s(SeededDice(8))
    assert rolls != d20s(SeededDice(7), who=2)
    assert rolls != d20s(SeededDice(7), purpose=Purpose.DODGE)


def test_the_dice_of_a_seed_never_change_because_saved_battles_rely_on_them():
    assert d20s(SeededDice(1), 8) == [16, 6, 8, 2, 18, 20, 16, 18]


def test_other_rolls_in_between_change_nothing():
    busy, rolls = SeededDice(7), []
    for _ in range(20):
        d20s(busy, 3, who=2)
        d20s(busy, 2, purpose=Purpose.DAMAGE)
        rolls += d20s(busy, 1)
    assert rolls == d20s(SeededDice(7))


def test_a_book_that_rolls_a_second_die_keeps_the_same_first_one():
    dice = SeededDice(7)
    favoured = [dice.roll(ATTACK, 1, Purpose.ATTACK, None, 11, edge=FAVOURED) for _ in range(20)]
    assert [roll.faces[0] for roll in favoured] == d20s(SeededDice(7))


def test_restored_dice_carry_on_where_the_snapshot_was_taken():
    dice, copy = SeededDice(7), SeededDice(7)
    d20s(dice, 5)
    dice.stage(Purpose.ATTACK, 20, nth=9)
    d20s(copy, 3, who=2)
    copy.restore(dice.snapshot())
    assert d20s(copy) == d20s(dice)
    assert copy.snapshot() == dice.snapshot()


def test_each_roll_is_fair_and_owes_nothing_to_the_one_before():
    rolls = d20s(SeededDice(3), 20_000)
    assert is_even(rolls, 20)
    assert is_even(zip(rolls[::2], rolls[1::2], strict=True), 400)


def test_neighbouring_bodies_and_seeds_roll_apart():
    dice = SeededDice(3)
    by_body = [d20s(dice, 1, who)[0] for who in range(12_000)]
    by_seed = [d20s(SeededDice(seed), 1)[0] for seed in range(2000)]
    assert is_even(zip(by_body[::2], by_body[1::2], strict=True), 400)
    assert is_even(by_seed, 20)


def test_dice_thrown_together_fall_apart():
    dice = SeededDice(3)
    throws = (dice.roll(MORALE, 1, Purpose.MORALE, None, 11).faces for _ in range(10_000))
    assert is_even(throws, 100)


def test_a_staged_die_replaces_one_roll_and_moves_no_other():
    dice, expected = SeededDice(7), d20s(SeededDice(7))
    expected[4] = 21 - expected[4]
    dice.stage(Purpose.ATTACK, expected[4], who=1, nth=4)
    assert d20s(dice, who=2) == d20s(SeededDice(7), who=2)
    assert d20s(dice) == expected


def test_staged_dice_come_in_order_and_run_out():
    dice = SeededDice(7)
    dice.stage(Purpose.ATTACK, 20, times=2)
    dice.stage(Purpose.ATTACK, 1)
    assert d20s(dice) == [20, 20, 1, *d20s(SeededDice(7))[3:]]


def test_staged_faces_are_made_to_fit_the_dice():
    dice = SeededDice(7)
    dice.stage(Purpose.DAMAGE, 0, 2, 9)
    assert dice.amount(1, Purpose.DAMAGE, None, DiceRoll(4, 6)) == 1 + 2 + 6 + 6


def test_staging_nothing_is_refused():
    with pytest.raises(ValueError, match="at least one face"):
        SeededDice(7).stage(Purpose.ATTACK)


@pytest.mark.parametrize(
    ("trial", "face", "against", "bonus", "passes"),
    [
        (ATTACK, 9, 11, 2, True),
        (ATTACK, 8, 11, 2, False),
        (ATTACK, 20, 30, 0, True),
        (ATTACK, 1, -5, 0, False),
        (CHECK, 13, 11, 2, True),
        (CHECK, 14, 11, 2, False),
        (CHECK, 1, 3, -10, True),
        (CHECK, 20, 25, 0, False),
        (SAVE, 20, 15, -6, False),
        (SAVE, 1, 5, 4, True),
        (MORALE, 10, 20, 0, True),
        (MORALE, 1, 4, -3, False),
    ],
)
def test_only_attacks_and_checks_have_automatic_results(trial, face, against, bonus, passes):
    roll = loaded(attack=face).roll(trial, 1, Purpose.ATTACK, None, against, named("luck", bonus))
    assert roll.passed is passes


@pytest.mark.parametrize(
    ("trial", "edge", "kept", "chance"),
    [
        (ATTACK, FAVOURED, 17, 0.75),
        (ATTACK, HINDERED, 4, 0.25),
        (CHECK, FAVOURED, 4, 1 - 0.45**2),
        (CHECK, HINDERED, 17, 0.55**2),
    ],
)
def test_an_edge_keeps_the_better_or_the_worse_die(trial, edge, kept, chance):
    dice = SeededDice(7)
    dice.stage(Purpose.ATTACK, 4, 17)
    roll = dice.roll(trial, 1, Purpose.ATTACK, None, 11, edge=edge)
    assert (roll.faces, roll.kept, roll.chance) == ((4, 17), kept, approx(chance))


def test_a_check_with_no_score_fails_unrolled_but_is_logged():
    dice = loaded(keep_seat=1)
    assert not dice.check(1, Purpose.KEEP_SEAT, Rule.LASSO, None)
    (roll,), rules = dice.drain()
    assert (roll.faces, roll.chance, rules) == ((), 0, (Rule.LASSO,))


def test_the_record_of_an_amount_adds_up():
    dice, doubled = loaded(damage=5), Modifier("lance", 2, Rule.LANCE)
    total = dice.amount(1, Purpose.DAMAGE, None, DiceRoll(1, 8, 1), named("armour", -3), doubled)
    (roll,), _ = dice.drain()
    assert total == roll.total == 9
    assert [each[:2] for each in roll.modifiers] == [("bonus", 1), ("lance", 6), ("armour", -3)]


def test_an_amount_stops_at_0_unless_it_is_signed():
    dice, less = loaded(damage=1), named("armour", -3)
    assert dice.amount(1, Purpose.DAMAGE, None, D20, less) == 0
    assert dice.amount(1, Purpose.DAMAGE, None, D20, less, signed=True) == -2


def test_draining_gives_each_rule_once_and_empties_the_log():
    dice = SeededDice(7)
    dice.note(Rule.CHARGE)
    dice.roll(ATTACK, 1, Purpose.ATTACK, Rule.CHARGE, 11, named("c", 1, Rule.CAVALIER), FAVOURED)
    assert sorted(dice.drain()[1]) == ["cavalier", "charge", "height-advantage"]
    assert dice.drain() == ((), ())


@pytest.mark.parametrize(("count", "sides"), [(0, 1), (1, 20), (2, 10), (3, 6), (5, 4)])
def test_a_spread_is_what_counting_every_throw_gives(count, sides):
    sums = Counter(map(sum, product(range(1, sides + 1), repeat=count)))
    chances = {total: ways / sides**count for total, ways in sums.items()}
    assert dict(spread(count, sides)) == approx(chances)
