import subprocess
import sys
from pathlib import Path

PLAY_AFTER_WARMING_UP = """
import gc
from random import Random
from numba.core.dispatcher import Dispatcher
from game.rehearsal import warm_up
from tests.battle.chaos import brawl

def compiled():
    kernels = (each for each in gc.get_objects() if isinstance(each, Dispatcher))
    return {(each.__name__, signature) for each in kernels for signature in each.signatures}

warm_up()
ready = compiled()
for seed in range(8):
    brawl(Random(seed), 600)
print(*sorted(name for name, _ in compiled() - ready), end="")
"""


def test_no_battle_has_to_stop_for_the_compiler():
    command, root = [sys.executable, "-c", PLAY_AFTER_WARMING_UP], Path(__file__).parents[1]
    assert subprocess.check_output(command, cwd=root, text=True) == ""
