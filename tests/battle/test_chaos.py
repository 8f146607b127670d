from random import Random

import pytest

from tests.battle.chaos import brawl


@pytest.mark.parametrize("seed", range(30))
def test_random_orders_on_random_levels_keep_the_invariants(seed):
    assert brawl(Random(seed), seconds=40).frame().tick > 0


@pytest.mark.parametrize("seed", range(100, 104))
def test_every_battle_ends(seed):
    assert brawl(Random(seed), seconds=1200).frame().outcome
