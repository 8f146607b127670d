"""The joust under every book, and the ladder."""

from random import Random

import numpy as np
import pytest

from game.campaign.ladder import LADDER, answer_to
from game.campaign.tournament import Course, Tournament
from game.content.definitions import Troop
from game.content.rulebook import Rulebook
from game.rules import joust
from game.rules.dice import Purpose
from game.rules.joust import Blow, Choice, Point, Seat, Verdict
from game.rules.seeded import SeededDice

BOOKS = Rulebook.shipped()
KNIGHT = Troop.named("knight")
RIDERS = joust.jouster(KNIGHT, 0), joust.jouster(KNIGHT, 1)
MISS, BREAK, THROW = Blow(), Blow(hit=True, breaks=True), Blow(hit=True, unhorses=True)
PLAIN = Choice(Point.BREAST, Seat.CROUCHED)


def test_the_odds_under_2e_follow_from_its_charge_and_its_lance():
    hit, breaks, _ = joust.chances(KNIGHT, KNIGHT, *PLAIN, BOOKS["2e"])
    # He needs 14, with +2 for charging, +1 as a cavalier and +1 for a foe who is charging.
    assert (hit, breaks) == pytest.approx((0.55, 0.55 * 0.45))


@pytest.mark.parametrize("name", BOOKS)
def test_every_hit_forces_the_check_and_the_dice_agree_with_the_odds(name):
    book, dice, blows = BOOKS[name], SeededDice(1), []
    for _ in range(1500):
        blows.append(joust.tilt(*RIDERS, Point.HELM, Seat.UPRIGHT, book, dice))
        checks = [roll for roll in dice.drain()[0] if roll.purpose is Purpose.KEEP_SEAT]
        assert [not roll.passed for roll in checks] == [blows[-1].unhorses] * blows[-1].hit
    exact = joust.chances(KNIGHT, KNIGHT, Point.HELM, Seat.UPRIGHT, book)
    assert np.mean(blows, axis=0)[1:] == pytest.approx(exact, abs=0.04)


@pytest.mark.parametrize("name", BOOKS)
def test_every_aim_and_every_seat_is_worth_choosing(name):
    falls = [[joust.chances(KNIGHT, KNIGHT, a, s, BOOKS[name])[2] for s in Seat] for a in Point]
    for table in (np.array(falls), np.array(falls).T):
        equilibrium = np.linalg.solve(table, np.ones(3))
        assert (equilibrium / equilibrium.sum()).min() > 0.2


@pytest.mark.parametrize(
    ("passes", "verdict"),
    [
        ([(BREAK, MISS)] * 2, None),
        ([(BREAK, MISS), (BREAK, THROW)], Verdict(1, by_a_fall=True)),
        ([(THROW, THROW)], None),
        ([(BREAK, MISS), (BREAK, BREAK), (MISS, MISS)], Verdict(0)),
        ([(BREAK, MISS), (MISS, BREAK), (THROW, THROW)], Verdict(None)),
    ],
)
def test_a_fall_wins_at_once_and_else_the_most_lances_in_three_passes(passes, verdict):
    assert joust.verdict(passes, BOOKS["2e"]) == verdict


def test_a_horse_is_lost_by_a_fall_and_won_back_by_one():
    def names(state):
        return [horse.name for horse in state.stable]

    start = Tournament(bout=(Course((PLAIN, PLAIN), (MISS, THROW)),))
    assert names(start.settled(Verdict(1))) == names(start.settled(Verdict(0))) == names(start)
    thrown = start.settled(Verdict(1, True))
    assert (names(thrown), thrown.rung) == (["Sparrow"], 0)
    beggared = thrown.settled(Verdict(1, True)).settled(Verdict(1, True))
    assert (names(beggared), beggared.horse.name) == ([], "Charity")
    avenged = beggared.settled(Verdict(0, True))
    assert (names(avenged), avenged.rung) == (["Dumpling", "Bayard", "Sparrow"], 1)


def bouts_won(rung, reads_him):
    rival, book, guesses, won = LADDER[rung], BOOKS["2e"], Random(1), 0
    for seed in range(60):
        state = Tournament(seed=seed, rung=rung)
        while not (verdict := state.verdict(book)):
            past = [course.choices for course in state.bout]
            guess = Choice(guesses.choice(list(Point)), guesses.choice(list(Seat)))
            expected = rival.habit(past) if past else rival.first
            state, _ = state.run(answer_to(expected) if reads_him else guess, book)
        won += verdict.winner == 0
    return won


@pytest.mark.parametrize("rung", range(len(LADDER)))
def test_learning_a_rivals_habit_pays(rung):
    assert bouts_won(rung, True) >= max(40, bouts_won(rung, False) + 10)


@pytest.mark.parametrize("rival", LADDER, ids=lambda rival: rival.name)
def test_a_rival_opens_as_the_gossip_says(rival):
    assert {rival.choose([], Random(seed)) for seed in range(40)} == {rival.first}
