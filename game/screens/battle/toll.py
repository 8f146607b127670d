"""What a side lost its fighters and mounts to: which foe, and by what means."""

from collections import Counter
from typing import NamedTuple

import numpy as np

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
_HAZARDS = {Happening.STAKES: "Stakes", Happening.TRAP: "Traps"}


class Loss(NamedTuple):
    cause: str
    fighters: int
    mounts: int


def losses(index: EventIndex, frame: Frame, side: int) -> list[Loss]:
    """Up to this frame, the heaviest first."""
    lines = index.during(range(frame.tick + 1))
    kinds = [gist.what for gist in index.gists]
    deaths, captures = (
        np.isin(lines["gist"], [n for n, what in enumerate(kinds) if what is wanted])
        for wanted in (Happening.SLAIN, Happening.CAUGHT)
    )
    is_ours = frame.bodies["livery"] == side
    causes, mounts = Counter[str](), Counter[str]()
    for number in np.flatnonzero(deaths).tolist():
        tick, _, victim, slayer = lines[number].tolist()
        if not is_ours[victim]:
            continue
        before = lines[index.count_before(tick) : number][::-1]
        if slayer == NOBODY:
            deeds = (kinds[gist] for gist in before["gist"])
            cause = next((_HAZARDS[deed] for deed in deeds if deed in _HAZARDS), "Falls")
        elif is_ours[slayer] and slayer in lines["actor"][:number][captures[:number]]:
            cause = "Mounts stolen from you"
        else:
            deeds = (kinds[gist] for gist in before["gist"][before["actor"] == slayer])
            means = next((f", {_MEANS[deed]}" for deed in deeds if deed in _MEANS), "")
            whose = "Your own " if is_ours[slayer] else ""
            cause = whose + frame.squads[frame.bodies["squad"][slayer]].name + means
        causes[cause] += 1
        mounts[cause] += int(frame.bodies["is_mount"][victim])
    return [Loss(cause, n - mounts[cause], mounts[cause]) for cause, n in causes.most_common()]
