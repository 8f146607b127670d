"""A frame: where everything is at one tick. It holds all that is needed to draw that tick cold."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.battle.clock import TICK
from game.battle.orders import Drill, Order, Point
from game.content.definitions import Mount, Troop, Weapon

Table = NDArray[Any]
"""A structured array: one record for each thing, one named column for each fact."""

BODY_COLUMNS = [
    # Metres: x to the east, y to the south, z above the ground. A rider has his mount's place,
    # heading, speed and stride.
    ("x", "f8"),
    ("y", "f8"),
    ("z", "f8"),
    ("heading_x", "f8"),  # a unit vector
    ("heading_y", "f8"),
    ("aim_x", "f8"),  # a unit vector: where a blow, shot or throw is directed
    ("aim_y", "f8"),
    ("speed", "f8"),  # metres a second
    ("top_speed", "f8"),  # on open ground
    ("stride", "f8"),  # metres travelled so far, which gives the phase of a gait
    ("run_up", "f8"),  # metres ridden straight and fast
    ("radius", "f8"),
    ("goal_x", "f8"),  # a fighter's place in his formation
    ("goal_y", "f8"),
    ("kind", "i4"),  # index into Cast.kinds
    ("side", "i4"),  # a mount has the side of whoever last rode or caught it
    ("livery", "i4"),  # the side whose colours it wears
    ("squad", "i4"),
    ("mount", "i4"),  # the body that this one rides
    ("rider", "i4"),  # the body that rides this one; derived from `mount`
    ("target", "i4"),
    ("rope", "i4"),  # the body that this one has roped, or the fighter who leads this mount
    ("grip", "i4"),  # the rider that this one clings to
    ("hit_points", "i4"),
    ("weapon", "i4"),  # the one in hand: index into Cast.weapons
    ("arrows", "i4"),
    ("status", "i4"),
    ("task", "i4"),
    ("flags", "i4"),
    ("pose", "i4"),
    ("pose_from", "i4"),
    ("pose_until", "i4"),
    ("is_mount", "?"),
]
BODY = np.dtype(BODY_COLUMNS, align=True)
"""One fighter or one mount. Its row number is its id, for the whole battle."""

MISSILE = np.dtype(
    [
        ("from_x", "f8"),
        ("from_y", "f8"),
        ("from_z", "f8"),
        ("to_x", "f8"),
        ("to_y", "f8"),
        ("to_z", "f8"),
        ("loosed", "i4"),  # ticks
        ("lands", "i4"),
        ("look", "i4"),  # a Missile
        ("shooter", "i4"),
        ("weapon", "i4"),
        ("victim", "i4"),  # the body it will strike, which `to` follows; NOBODY for a miss
    ],
    align=True,
)


class Cast(NamedTuple):
    """The definitions that a frame's columns refer to by index."""

    sides: tuple[str, ...]
    kinds: tuple[Troop | Mount, ...]
    weapons: tuple[Weapon, ...]


class SquadView(NamedTuple):
    """A squad, or a herd. Its index in `Frame.squads` is its id."""

    name: str
    side: int
    kind: int
    members: range
    """The bodies it began with, living or not, without their mounts."""
    routed: bool


class Plan(NamedTuple):
    """What some fighters of one squad have been told to do."""

    squad: int
    fighters: tuple[int, ...]
    orders: tuple[Order, ...]
    """The order in hand, then those that wait. With none, they stand their ground."""
    route: tuple[Point, ...]
    """The turning points still ahead on the way to where the order in hand leads."""
    drill: Drill


class Outcome(NamedTuple):
    winner: int | None
    """A side, or None for a draw."""
    reason: str


@dataclass(frozen=True, slots=True)
class Frame:
    tick: int
    cast: Cast
    bodies: Table
    """BODY records, read-only."""
    missiles: Table
    """MISSILE records, for those in flight."""
    squads: tuple[SquadView, ...]
    plans: tuple[Plan, ...]
    outcome: Outcome | None

    @property
    def seconds(self) -> float:
        return self.tick * TICK
