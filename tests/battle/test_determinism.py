import json
import os
import subprocess
import sys
from itertools import cycle

import pytest

from game.batch import fight
from game.battle.orders import Attack, Manner, Move
from game.content.listing import shipped_levels
from game.content.loading import load_level
from game.content.rulebook import Rulebook
from game.match import Match


def run(match, ticks):
    for _ in range(ticks):
        match.step()
    return match.battle.digest()


def test_another_process_gets_the_same_digest():
    command = [sys.executable, "-m", "game", "simulate", "the-ford", "--seed", "7", "--json"]
    environment = os.environ | {"PYTHONHASHSEED": "123"}
    printed = subprocess.run(command, capture_output=True, check=True, env=environment).stdout
    assert json.loads(printed)["runs"][0]["digest"] == fight(load_level("the-ford"), 7).digest


def test_it_makes_no_difference_when_the_computer_thinks():
    level, digests = load_level("the-ford"), set()
    for early in (False, True):
        match = Match(level, 3, 0)
        riders = tuple(match.frame().squads[0].members)
        for tick in range(600):
            if early:
                match.think()
            if tick % 35 == 0:
                match.give(Move(riders, (60.0 + tick % 50, 50.0)))
            match.step()
        digests.add(match.battle.digest())
    assert len(digests) == 1


def test_the_seed_matters():
    level = load_level("the-ford")
    assert fight(level, 1, 20).digest != fight(level, 2, 20).digest


def test_battles_that_take_turns_do_not_disturb_each_other():
    levels = load_level("the-ford"), load_level("horse-thieves")
    alone = [run(Match(level, 3, None), 600) for level in levels]
    matches = [Match(level, 3, None) for level in levels]
    for _ in range(600):
        for match in matches:
            match.step()
    assert [match.battle.digest() for match in matches] == alone


@pytest.mark.parametrize(
    ("name", "book"),
    [(each.name, book) for each, book in zip(shipped_levels(), cycle(Rulebook.library()))],
)
def test_a_battle_carries_on_the_same_from_any_snapshot(name, book):
    level = load_level(name).under(book)
    unbroken, broken = Match(level, 5, None), Match(level, 5, None)
    for ticks in (0, 131, 97, 73, 59, 153):
        assert run(broken, ticks) == run(unbroken, ticks)
        broken = Match(level, 5, None, broken.battle.snapshot())


def test_a_snapshot_can_be_used_twice():
    level = load_level("horse-thieves")
    match = Match(level, 1, None)
    run(match, 200)
    snapshot = match.battle.snapshot()
    digests = {run(each, 200) for each in (match, *(Match(level, 1, None, snapshot) for _ in "12"))}
    assert len(digests) == 1


def test_looking_and_asking_change_nothing():
    level = load_level("the-ford")
    watched, unwatched = Match(level, 1, 0), Match(level, 1, 0)
    knights, levy = (tuple(watched.frame().squads[n].members) for n in (0, 2))
    for match in (watched, unwatched):
        assert match.give(Attack(knights, Manner.CHARGE, levy[0])) is None
    for _ in range(200):
        watched.step()
        watched.frame()
        watched.forecast(knights[0], Manner.CHARGE, levy[1])
        watched.charge_path(knights[0], levy[1])
        watched.places(Move(knights, (50, 20)))
        watched.obvious_orders(knights, levy[1])
    assert watched.battle.digest() == run(unwatched, 200)


def test_names_are_no_part_of_the_digest():
    level = load_level("the-ford")
    sides = [side.model_copy(update={"name": side.name * 2}) for side in level.sides]
    renamed = level.model_copy(update={"name": "Another", "sides": tuple(sides)})
    assert fight(renamed, 1).digest == fight(level, 1).digest
