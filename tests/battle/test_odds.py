"""What happens in real battles agrees with the odds that were shown before the order.

Many pairs act side by side, each in a lane of its own. The battle is run to just before the first
of them acts, and then on from there with one seed after another.
"""

from collections import Counter
from itertools import takewhile
from math import sqrt
from statistics import fmean
from typing import NamedTuple

import pytest

from game.battle.battle import Battle
from game.battle.clock import ROUND
from game.battle.events import Happening
from game.battle.orders import Attack, Manner, Move, Refusal, SetWeapons
from game.rules.dice import Purpose
from game.rules.ids import Rule
from game.rules.odds import Action, odds
from game.rules.situation import Fighter, Steed
from tests.battle.staging import (
    BOOKS,
    BOW,
    LASSO,
    WEST,
    books_but,
    horse,
    level_of,
    man,
    rider,
    roll_of,
    squad,
)

LANES, LANE_WIDTH, SEEDS = 40, 10, 16
SIGMAS = 4
"""Chance alone goes further once in 16,000 comparisons, and the seeds are fixed."""
LONGEST_ATTEMPT = ROUND // 2

STEADY = horse(morale=30)
KNIGHT = rider("dagger", mount=STEADY, dexterity=16, shield=True)
FOOTMAN = man("dagger", movement=1)
ATTEMPTS = {
    Manner.MELEE: {Happening.STRIKE},
    Manner.CHARGE: {Happening.CHARGE},
    Manner.SHOOT: {Happening.SHOT},
    Manner.LASSO: {Happening.LASSO},
    Manner.TACKLE: {Happening.TACKLE},
    Manner.PULL_DOWN: {Happening.PULL_DOWN},
    Manner.RIDE_DOWN: {Happening.TRAMPLE, Happening.SLAM},
}
STATES = {
    Happening.CLINGS: "clinging",
    Happening.ROPED: "held",
    Happening.PINNED: "pinned",
    Happening.LANCE_BROKE: "lance_breaks",
    Happening.BOLTED: "target_mount_bolts",
}


class Case(NamedTuple):
    manner: Manner
    actor: dict
    target: dict
    apart: float = 8
    aim: str = "rider"
    count: int = 1
    books: tuple = BOOKS
    """Those that allow it."""


def knight_on(**mount):
    return KNIGHT | {"mount": STEADY | mount}


CASES = {
    "strike from foot": Case(Manner.MELEE, man("pike"), KNIGHT, apart=10),
    "strike from the saddle": Case(Manner.MELEE, rider(mount=STEADY), FOOTMAN),
    "wound a mount": Case(
        Manner.MELEE, man("halberd"), knight_on(hit_points=14, morale=12), 9, "mount"
    ),
    "slay a mount": Case(Manner.MELEE, man("halberd"), knight_on(hit_points=1), 9, "mount"),
    "charge": Case(Manner.CHARGE, rider("heavy-lance", mount=STEADY), KNIGHT, apart=30),
    "shoot": Case(Manner.SHOOT, man(BOW | {"rate": 0.5}), KNIGHT, aim="mount"),
    "lasso": Case(Manner.LASSO, man(LASSO), KNIGHT, apart=10),
    "tackle": Case(Manner.TACKLE, rider(mount=STEADY), KNIGHT, books=books_but("dark-eye")),
    "pull down": Case(Manner.PULL_DOWN, man("dagger", thac0=12), KNIGHT, count=3),
    "ride down": Case(
        Manner.RIDE_DOWN,
        rider(mount=STEADY | {"attacks": ["1d8"]}),
        FOOTMAN,
        apart=30,
        books=("majestic", "dark-eye"),
    ),
}


class Lanes:
    """Red's men in each lane are its `actors`, and Blue's one is its `target`."""

    def __init__(self, book, case, **field):
        ys = [LANE_WIDTH * (lane + 0.5) for lane in range(LANES)]
        margin = 12 if case.apart > 20 else 3  # a horse will not gallop at the edge of the field
        reds = [squad(case.actor, margin, y, count=case.count, aim=case.aim) for y in ys]
        blues = [squad(case.target, margin + case.apart, y, WEST) for y in ys]
        size = [case.apart + 2 * margin, LANES * LANE_WIDTH]
        self.level = level_of(book, reds, blues, size=size, **field)
        self.battle = Battle(self.level, 0)
        frame = self.battle.frame()
        self.actors = [tuple(each.members) for each in frame.squads[:LANES]]
        self.targets = [each.members[0] for each in frame.squads[LANES:]]
        self.lane_of = (frame.bodies["squad"] % LANES).tolist()
        self.roles = [
            ("actor" if body["side"] == 0 else "target") + "_mount" * bool(body["is_mount"])
            for body in frame.bodies
        ]
        # Nothing that goes before the attempt is to spoil it.
        for purpose in (Purpose.STARTLE, Purpose.COMMAND, Purpose.ATTACK):
            self.battle.dice.stage(purpose, 1, times=10**6)

    def order(self, side, order_for):
        for actors, target in zip(self.actors, self.targets, strict=True):
            assert self.battle.give(side, order_for(actors, target)) is None

    def forecast(self, manner):
        return self.battle.forecast(self.actors[0][0], manner, self.targets[0])

    def run(self, ticks):
        for _ in range(ticks):
            self.battle.step()

    def just_before(self, happenings):
        """A snapshot from just before Red's next such attempt. Only startling stays staged."""
        while self.battle.tick < 10 * ROUND:
            snapshot = self.battle.snapshot()
            if any(
                self._is_attempt(each, happenings) for _ in range(5) for each in self.battle.step()
            ):
                calm = snapshot.dice.staged[:1]
                return snapshot._replace(dice=snapshot.dice._replace(staged=calm))
        raise AssertionError("nobody acted")

    def sequels(self, start, happenings, lasting=0):
        """For every seed and lane: the first attempt, and the lane's events for a while after."""
        for seed in range(1, SEEDS + 1):
            battle, found, last = Battle(self.level, seed, start), {}, start.tick
            while battle.tick < last + (lasting if len(found) == LANES else LONGEST_ATTEMPT):
                for event in battle.step():
                    if (lane := self.lane_of[event.actor]) in found:
                        found[lane].append(event)
                    elif self._is_attempt(event, happenings):
                        found[lane], last = [event], battle.tick
            yield from found.values()

    def _is_attempt(self, event, happenings):
        return event.what in happenings and self.roles[event.actor] == "actor"

    def figures(self, events):
        """What came of an attempt, as far as the odds follow it."""
        attempt, *later = events
        strayed = Rule.STRAY_BLOW in attempt.rules
        figures = Counter(hit=attempt.success and not strayed, stray=strayed)
        if attempt.what is Happening.SHOT:
            landing = [each.what for each in later].index(Happening.MISSILE_LANDS)
            attempt, *later = later[landing:]
        same_tick = (each for each in later if each.tick == attempt.tick)
        for event in takewhile(lambda each: each.what is not Happening.STAY_ON, same_tick):
            role = self.roles[event.actor]
            if roll_of(event):
                break
            if event.what is Happening.WOUNDED:
                figures[f"{role}_damage"] += event.amount
            elif event.what in (Happening.UNHORSED, Happening.KNOCKED_DOWN):
                figures[f"{role}_falls"] = 1
            elif event.what in STATES:
                figures[STATES[event.what]] = 1
        return figures


def disagreements(shown, samples, unseen=("slays",)):
    """The figures whose mean is further from the odds than chance can account for."""
    assert len(samples) > 0.8 * LANES * SEEDS
    found = {}
    for name, expected in shown.figures._asdict().items():
        values = [each[name] for each in samples]
        mean = fmean(values)
        variance = max(fmean(n * n for n in values) - mean * mean, expected * (1 - expected))
        allowed = SIGMAS * sqrt(variance / len(values)) + 2 / len(values)
        if name not in unseen and abs(mean - expected) > allowed * bool(expected):
            found[name] = mean, expected
    return found


def attack_rolls(sequels):
    """The different terms on which they were made."""
    rolls = (roll_of(events[0]) for events in sequels)
    return {(roll.needed, roll.modifiers, roll.edge) for roll in rolls if roll}


def fought(book, case):
    lanes = Lanes(book, case)
    lanes.run(ROUND)
    shown = lanes.forecast(case.manner)
    lanes.order(0, lambda actors, target: Attack(actors, case.manner, target))
    happenings, flight = ATTEMPTS[case.manner], 6 * (case.manner is Manner.SHOOT)
    sequels = list(lanes.sequels(lanes.just_before(happenings), happenings, flight))
    return shown, sequels, [lanes.figures(events) for events in sequels]


@pytest.mark.parametrize(
    ("name", "book"), [(name, book) for name, case in CASES.items() for book in case.books]
)
def test_an_ordered_attack_turns_out_as_forecast(name, book):
    shown, sequels, samples = fought(book, CASES[name])
    assert attack_rolls(sequels) == {(shown.attack.needed, shown.modifiers, shown.edge)}
    assert disagreements(shown, samples) == {}


@pytest.mark.parametrize(
    ("name", "book"),
    [(name, book) for name, case in CASES.items() for book in BOOKS if book not in case.books],
)
def test_a_forbidden_attack_has_no_odds_and_names_its_rule(name, book):
    refusal = Lanes(book, CASES[name]).forecast(CASES[name].manner)
    assert isinstance(refusal, Refusal) and refusal.rule


def test_the_frequencies_would_show_a_missing_bonus_of_two():
    case = CASES["charge"]
    without = {"based_on": "2e", "charge": {"to_hit": 0}}
    shown = Lanes("2e", case).forecast(case.manner)
    assert "hit" in disagreements(shown, fought(without, case)[2])


@pytest.mark.parametrize("book", BOOKS)
def test_a_set_pike_does_to_a_charger_what_was_forecast(book):
    lanes = Lanes(book, Case(Manner.MELEE, man("pike"), KNIGHT, apart=32))
    lanes.order(0, lambda actors, _: SetWeapons(actors))
    lanes.run(ROUND)
    lanes.order(1, lambda actors, target: Attack((target,), Manner.CHARGE, actors[0]))
    start = lanes.just_before({Happening.SET_BLOW})
    lanes.battle = Battle(lanes.level, 0, start)
    shown = lanes.forecast(Manner.MELEE)
    samples = [lanes.figures(events) for events in lanes.sequels(start, {Happening.SET_BLOW})]
    assert disagreements(shown, samples) == {}


@pytest.mark.parametrize("book", BOOKS)
def test_stakes_are_as_bad_as_their_odds(book):
    belt = {"terrain": "stakes", "line": [[9, 0], [9, LANES * LANE_WIDTH]], "width": 2}
    lanes = Lanes(book, Case(Manner.MELEE, KNIGHT, FOOTMAN, apart=20), features=[belt])
    ys = lanes.battle.frame().bodies["y"]
    lanes.order(0, lambda actors, _: Move(actors, (16, ys[actors[0]]), through_stakes=True))
    samples = []
    for entry, *later in lanes.sequels(
        lanes.just_before({Happening.STAKES}), {Happening.STAKES}, 6
    ):
        wounds = (each for each in later if each.what is Happening.WOUNDED)
        damage = sum(each.amount for each in wounds if lanes.roles[each.actor] == "actor_mount")
        samples.append(Counter(refuses=not entry.success, actor_mount_damage=damage))
    troop = lanes.level.sides[0].squads[0].troop
    steed = Steed(1, troop.mount, troop.mount.hit_points)
    fighter = Fighter(0, troop, troop.weapons[0], troop.hit_points, steed)
    assert disagreements(odds(Action.CROSS_STAKES, fighter, None, lanes.level.rules), samples) == {}
