"""Who is who in a frame."""

import numpy as np
from numpy.typing import NDArray

from game.battle.frame import Frame, Plan
from game.battle.orders import Point
from game.battle.vocabulary import NOBODY, Flag, Status
from game.content.level import Level

Ids = NDArray[np.intp]


def present(frame: Frame) -> NDArray[np.bool_]:
    """For each body, whether it is still in the battle."""
    return np.asarray(frame.bodies["status"] < Status.DEAD)


def standing(frame: Frame) -> NDArray[np.bool_]:
    """For each body, whether it is a fighter still in the battle."""
    return np.asarray(present(frame) & ~frame.bodies["is_mount"])


def strengths(frame: Frame) -> list[int]:
    """How many fighters each side has standing."""
    sides = frame.bodies["side"][standing(frame)]
    return [int(count) for count in np.bincount(sides, minlength=len(frame.cast.sides))]


def mustered(frame: Frame) -> list[int]:
    """How many fighters have taken the field for each side."""
    sides = frame.bodies["side"][~frame.bodies["is_mount"]]
    return [int(count) for count in np.bincount(sides, minlength=len(frame.cast.sides))]


def army(frame: Frame, side: int) -> Ids:
    return np.flatnonzero(standing(frame) & (frame.bodies["side"] == side))


def members(frame: Frame, squad: int) -> Ids:
    """Those of a squad or herd who are still in the battle."""
    span = frame.squads[squad].members
    statuses = frame.bodies["status"][span.start : span.stop]
    return np.flatnonzero(statuses < Status.DEAD) + span.start


def fighting_squads(frame: Frame, side: int | None = None) -> list[int]:
    """A side's squads, or every side's, without herds and reserves."""
    is_mount = frame.bodies["is_mount"]
    return [
        number
        for number, squad in enumerate(frame.squads)
        if side in (None, squad.side) and squad.members and not is_mount[squad.members.start]
    ]


def sentries(frame: Frame, player: int) -> list[Ids]:
    """The squads of the player's foes that keep watch while their comrades sleep."""
    bodies = frame.bodies
    asleep = (bodies["status"] == Status.ASLEEP) & (bodies["side"] != player)
    if not asleep.any():
        return []
    watching = standing(frame) & ~asleep & np.isin(bodies["side"], bodies["side"][asleep])
    return [members(frame, squad) for squad in np.unique(bodies["squad"][watching]).tolist()]


def armies(level: Level) -> list[int]:
    """The sides that have fighters, and not only herds."""
    return [n for n, side in enumerate(level.sides) if any(each.troop for each in side.squads)]


def centre(frame: Frame, ids: Ids) -> Point:
    return float(frame.bodies["x"][ids].mean()), float(frame.bodies["y"][ids].mean())


def place(frame: Frame, body: int) -> Point:
    return float(frame.bodies["x"][body]), float(frame.bodies["y"][body])


def nearest(frame: Frame, ids: Ids, point: Point) -> int:
    bodies = frame.bodies
    return int(ids[np.hypot(bodies["x"][ids] - point[0], bodies["y"][ids] - point[1]).argmin()])


def mounts_of(frame: Frame, ids: Ids) -> Ids:
    mounts = frame.bodies["mount"][ids]
    return np.extract(mounts != NOBODY, mounts)


def full_health(frame: Frame, ids: Ids) -> Ids:
    return np.take([kind.hit_points for kind in frame.cast.kinds], frame.bodies["kind"][ids])


def health(frame: Frame, ids: Ids) -> tuple[int, int]:
    """The hit points that some bodies have left, and those they had when whole."""
    left = frame.bodies["hit_points"][ids].clip(0)[frame.bodies["status"][ids] < Status.DEAD]
    return int(left.sum()), int(full_health(frame, ids).sum())


def typical(frame: Frame, ids: Ids) -> Ids:
    """The largest lot of these who are alike in troop, in having a mount and in their lances."""
    bodies = frame.bodies
    lanceless = (bodies["flags"][ids] & Flag.LANCELESS) != 0
    lots = 4 * bodies["kind"][ids] + 2 * (bodies["mount"][ids] == NOBODY) + lanceless
    return np.extract(lots == np.bincount(lots).argmax(), ids)


def one_of_each(frame: Frame, fighters: tuple[int, ...]) -> tuple[int, ...]:
    """One to stand for each lot of fighters who can do the same things."""
    ids, bodies = np.array(fighters, np.intp), frame.bodies
    traits = [bodies[column][ids] for column in ("kind", "weapon", "status")]
    traits += [bodies["mount"][ids] == NOBODY, bodies["arrows"][ids] > 0]
    traits.append(bodies["flags"][ids] & Flag.ROUTED)
    lots = zip(*(trait.tolist() for trait in traits), strict=True)
    return tuple(dict(zip(lots, fighters, strict=True)).values())


def neediest(frame: Frame, fighter: int) -> int:
    """Of a fighter's side, one who is pinned, or else the worst hurt of its men and mounts."""
    bodies = frame.bodies
    friends = np.flatnonzero(present(frame) & (bodies["side"] == bodies["side"][fighter]))
    lost = full_health(frame, friends) - bodies["hit_points"][friends]
    return int(friends[np.where(bodies["status"][friends] == Status.PINNED, np.inf, lost).argmax()])


def plan_of(frame: Frame, fighter: int) -> Plan | None:
    squad = int(frame.bodies["squad"][fighter])
    return next((p for p in frame.plans if p.squad == squad and fighter in p.fighters), None)
