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
    runs = [fight(load_level(path), seed) for path in LEVELS.glob("*.json") for seed in (1, 2)]
    seen = {rule for run in runs for rule in run.rules}
    assert {"charge", "gait-penalty", "lance-breakage", "bolting", "lasso", "flying-tackle"} <= seen
