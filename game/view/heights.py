"""How high things happen to a body."""

from game.battle.table import Table
from game.battle.vocabulary import NOBODY, Status

_LYING = (Status.PRONE, Status.PINNED, Status.ASLEEP, Status.DEAD)
_DOWN, _AFOOT, _MOUNTED = 0.3, 1.25, 2.15


def chest(body: Table) -> float:
    """The metres from the ground to one body's chest."""
    upright = _AFOOT if body["mount"] == NOBODY else _MOUNTED
    return float(body["z"]) + (_DOWN if int(body["status"]) in _LYING else upright)
