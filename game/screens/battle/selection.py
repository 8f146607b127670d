"""Which bodies the player has in hand."""

import numpy as np

from game.battle.frame import Frame
from game.battle.vocabulary import NOBODY
from game.screens.battle import roll_call
from game.screens.battle.roll_call import Ids

NOTHING: Ids = np.empty(0, np.intp)


class Selection:
    """Either fighters of the player's own, to command, or other bodies, to look at."""

    def __init__(self, player: int | None) -> None:
        self.ids = NOTHING
        self.fighters: tuple[int, ...] = ()
        """Those of `ids` who take the player's orders."""
        self.player = player
        self._groups: dict[int, Ids] = {}

    def __bool__(self) -> bool:
        return bool(len(self.ids))

    def choose(self, frame: Frame, ids: Ids, *, adding: bool = False) -> None:
        """Adding those who are all chosen already takes them out."""
        if adding:
            combine = np.setdiff1d if np.isin(ids, self.ids).all() else np.union1d
            ids = combine(self.ids, ids)
        ids = ids[ids < len(frame.bodies)]  # in the past, reserves have yet to come
        ids = ids[roll_call.present(frame)[ids]]
        bodies = frame.bodies
        own = ids[(bodies["side"][ids] == self.player) & ~bodies["is_mount"][ids]]
        self.ids = own if len(own) else ids
        self.fighters = tuple(own.tolist())

    def follow(self, frame: Frame, player: int | None) -> None:
        """Let go of those who are not in the battle. With no `player`, none takes orders."""
        there = (
            self.ids.max(initial=-1) < len(frame.bodies)
            and roll_call.present(frame)[self.ids].all()
        )
        if not there or player != self.player:
            self.player = player
            self.choose(frame, self.ids)

    def squads(self, frame: Frame) -> list[int]:
        return sorted(set(frame.bodies["squad"][self.ids].tolist()) - {NOBODY})

    def remember(self, group: int) -> None:
        self._groups[group] = self.ids

    def group(self, group: int) -> Ids:
        return self._groups.get(group, NOTHING)

    def groups_with(self, squad: range) -> list[int]:
        return [
            group
            for group, ids in sorted(self._groups.items())
            if ((ids >= squad.start) & (ids < squad.stop)).any()
        ]


def whole_squads(frame: Frame, ids: Ids) -> Ids:
    """Some fighters with all their comrades. A loose mount stands alone."""
    bodies = frame.bodies
    fighters = ids[~bodies["is_mount"][ids]]
    comrades = np.isin(bodies["squad"], bodies["squad"][fighters]) & roll_call.standing(frame)
    return np.union1d(ids, np.flatnonzero(comrades))
