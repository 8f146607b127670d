"""What a side lost its fighters and mounts to: which foe, and by what means."""

from collections import Counter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.battle.events import Happening
from game.battle.frame import Frame
from game.battle.vocabulary import NOBODY
from game.storage.event_index import EventIndex

_MEANS = {
    Happening.STRIKE: "hand to hand",
    Happening.CHARGE: "charging",
    Happening.SET_BLOW: "with set points",
    Happening.MOUNT_ATTACK: "by their mounts",
    Happening.TRAMPLE: "trampling",
    Happening.SLAM: "trampling",
    Happening.MISSILE_LANDS: "shooting",
    Happening.LASSO: "with ropes",
    Happening.TUG: "with ropes",
    Happening.TACKLE: "grappling",
    Happening.CLING: "grappling",
    Happening.PULL_DOWN: "grappling",
    Happening.SWARM: "grappling",
}
_MISHAPS = {
    Happening.STAKES: "Stakes",
    Happening.TRAP: "Traps",
    **dict.fromkeys((Happening.STAY_ON, Happening.LEAP_CLEAR, Happening.SHOT, *_MEANS), "Falls"),
}
"""What can kill with no foe to blame."""


class Loss(NamedTuple):
    cause: str
    fighters: int
    mounts: int


def losses(index: EventIndex, frame: Frame, side: int) -> list[Loss]:
    """Up to this frame, the heaviest first."""
    is_ours = frame.bodies["livery"] == side
    caught = _numbers_of(Happening.CAUGHT, index, frame)
    deaths, mounts = Counter[str](), Counter[str]()
    for number in _numbers_of(Happening.SLAIN, index, frame).tolist():
        _, _, victim, slayer = index.lines[number].tolist()
        if not is_ours[victim]:
            continue
        if slayer == NOBODY:
            cause = _latest(_MISHAPS, index, number) or "Falls"
        elif is_ours[slayer] and slayer in index.lines["actor"][caught[caught < number]]:
            cause = "Mounts stolen from you"
        else:
            squad = frame.squads[frame.bodies["squad"][slayer]].name
            who = f"Your own {squad}" if is_ours[slayer] else squad
            means = _latest(_MEANS, index, number, slayer)
            cause = f"{who}, {means}" if means else who
        deaths[cause] += 1
        mounts[cause] += int(frame.bodies["is_mount"][victim])
    return [Loss(cause, n - mounts[cause], mounts[cause]) for cause, n in deaths.most_common()]


def _numbers_of(what: Happening, index: EventIndex, frame: Frame) -> NDArray[np.intp]:
    """The events of one kind, up to this frame."""
    gists = [number for number, gist in enumerate(index.gists) if gist.what is what]
    return np.flatnonzero(np.isin(index.during(range(frame.tick + 1))["gist"], gists))


def _latest(
    words: dict[Happening, str], index: EventIndex, death: int, actor: int | None = None
) -> str:
    """The words for the last such event before a death, in the same tick."""
    earlier = index.lines[index.count_before(index.lines["tick"][death]) : death]
    if actor is not None:
        earlier = earlier[earlier["actor"] == actor]
    deeds = (index.gists[gist].what for gist in earlier["gist"][::-1])
    return next((words[deed] for deed in deeds if deed in words), "")
