from itertools import product
from pathlib import Path

import pytest

from game.batch import fight
from game.content.loading import load_level
from game.paths import LEVELS

TRIALS = sorted((Path(__file__).parent / "levels").glob("*.json"))


@pytest.mark.parametrize("path", TRIALS, ids=lambda path: path.stem)
def test_small_trials_are_decided_and_large_ones_run(path):
    level = load_level(path)
    if sum(side.fighters for side in level.sides) <= 100:
        assert fight(level, 1).winner
    else:
        assert fight(level, 1, seconds=1).seconds == 1


def test_the_skirmishes_show_every_system_between_them():
    unseen = {"charge", "gait-penalty", "lance-breakage", "bolting", "lasso", "flying-tackle"}
    for seed, path in product((1, 2), sorted(LEVELS.glob("*.json"))):
        if unseen:
            unseen -= fight(load_level(path), seed).rules.keys()
    assert not unseen
