"""A frame as a commander sees it: bands of fighters, rather than single men."""

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate, chain
from math import sqrt
from typing import cast

import numpy as np

from game.battle.frame import Frame, Plan
from game.battle.orders import Order, Point
from game.battle.vocabulary import NOBODY, Flag, Status
from game.content.definitions import Mount, Troop

_SOME, _MOST = 0.3, 0.5
_WALKING, _STALLED, _RUNNING = 1.0, 2.0, 3.0
"""Metres a second."""


@dataclass(slots=True)
class Band:
    """Those of a party who can fight. Shares run from 0 to 1."""

    plan: Plan
    side: int
    troop: Troop
    mount: Mount | None
    routed: bool
    fighters: tuple[int, ...]
    at: Point
    heading: Point
    """The mean of theirs, which is short if they face all ways."""
    speed: float
    top_speed: float
    aloft: float
    engaged: float
    set: float
    lanceless: float
    armed: float
    """The share with something left to shoot."""
    leading: int
    """How many mounts they lead."""
    aims_at: int
    """The squad of the first one's target, or NOBODY."""

    @property
    def order(self) -> Order | None:
        return self.plan.order

    @property
    def flies(self) -> bool:
        return self.mount is not None and self.mount.flies

    @property
    def is_free(self) -> bool:
        """Whether so few are in a melee that the band can manoeuvre."""
        return self.engaged < _SOME

    @property
    def is_fighting(self) -> bool:
        return self.engaged > _SOME

    @property
    def is_locked_in_melee(self) -> bool:
        return self.engaged > _MOST

    @property
    def is_mostly_armed(self) -> bool:
        return self.armed > _MOST

    @property
    def is_mostly_lanceless(self) -> bool:
        return self.lanceless > _MOST

    @property
    def is_moving(self) -> bool:
        return self.speed > _WALKING

    @property
    def is_stalled(self) -> bool:
        return self.speed < _STALLED

    @property
    def is_running(self) -> bool:
        return self.speed > _RUNNING

    def is_coming_to(self, point: Point) -> bool:
        return self.closing_speed(point) > _WALKING

    def closing_speed(self, point: Point) -> float:
        return self.speed * max(self.faces(point), 0)

    def distance(self, other: "Band") -> float:
        return way(self.at, other.at)[2]

    def faces(self, point: Point) -> float:
        """The cosine of the angle between their heading and the way to a point."""
        east, south, _ = way(self.at, point)
        return self.heading[0] * east + self.heading[1] * south


def way(start: Point, end: Point) -> tuple[float, float, float]:
    """The unit vector from one point to another, and the distance."""
    east, south = end[0] - start[0], end[1] - start[1]
    span = sqrt(east * east + south * south)
    return (east / span, south / span, span) if span else (1.0, 0.0, 0.0)


_MEANS = ("x", "y", "heading_x", "heading_y", "speed")
_SHARES = (Flag.ENGAGED, Flag.SET, Flag.LANCELESS)
_BITS = np.array(_SHARES, np.int32)[:, None]
_MILLIMETRES = 1000
_ALOFT = 2.0
"""Metres above the ground."""


def bands_of(frame: Frame) -> list[Band]:
    bodies = frame.bodies
    status = bodies["status"]
    able = ((status < Status.DEAD) & (status != Status.PINNED)).tolist()
    parties = [(plan, tuple(filter(able.__getitem__, plan.fighters))) for plan in frame.plans]
    parties = [(plan, fighters) for plan, fighters in parties if fighters]
    if not parties:
        return []
    counts = [len(fighters) for _, fighters in parties]
    rows = np.fromiter(chain.from_iterable(fighters for _, fighters in parties), np.intp)
    facts = np.empty((len(_MEANS) + len(_SHARES) + 2, len(rows)))
    for line, column in enumerate(_MEANS):
        facts[line] = bodies[column][rows]
    facts[-5:-2] = bodies["flags"][rows] & _BITS != 0
    facts[-2], facts[-1] = bodies["z"][rows] > _ALOFT, bodies["arrows"][rows] > 0
    # Whole numbers add up to the same in any order, and so on any machine.
    whole = (facts * _MILLIMETRES).astype(np.int64)
    means = np.add.reduceat(whole, [0, *accumulate(counts[:-1])], axis=1) / counts / _MILLIMETRES
    led = Counter(bodies["rope"][bodies["is_mount"] & (bodies["rope"] != NOBODY)].tolist())
    return [
        _band(frame, plan, fighters, each, sum(map(led.__getitem__, fighters)) if led else 0)
        for (plan, fighters), each in zip(parties, means.T.tolist(), strict=True)
    ]


def _band(
    frame: Frame, plan: Plan, fighters: tuple[int, ...], means: list[float], leading: int
) -> Band:
    x, y, heading_x, heading_y, speed, engaged, is_set, lanceless, aloft, armed = means
    squad, bodies, kinds = frame.squads[plan.squad], frame.bodies, frame.cast.kinds
    mount, target = bodies["mount"].item(fighters[0]), bodies["target"].item(fighters[0])
    return Band(
        plan,
        squad.side,
        cast(Troop, kinds[squad.kind]),
        None if mount == NOBODY else cast(Mount, kinds[bodies["kind"].item(mount)]),
        squad.routed,
        fighters,
        (x, y),
        (heading_x, heading_y),
        speed,
        bodies["top_speed"].item(fighters[0] if mount == NOBODY else mount),
        aloft,
        engaged,
        is_set,
        lanceless,
        armed,
        leading,
        NOBODY if target == NOBODY else bodies["squad"].item(target),
    )
