"""A frame: where everything is at one tick. It holds all that is needed to draw that tick cold."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple

from game.battle.clock import TICK
from game.battle.orders import Drill, Order, Point
from game.battle.table import Bools, Columns, Floats, Ids, Ints, Table
from game.battle.vocabulary import NOBODY
from game.content.definitions import Mount, Troop, Weapon
from game.content.drill import Behaviour
from game.content.level import TrapKind


class ShownBodies(Columns):
    """Fighters and mounts. A body's row is its id, for the whole battle."""

    # Metres: x to the east, y to the south, z above the ground. A rider has his mount's place,
    # heading, speed and stride.
    x: Floats
    y: Floats
    z: Floats
    heading_x: Floats  # a unit vector
    heading_y: Floats
    aim_x: Floats  # a unit vector: where a blow, shot or throw is directed
    aim_y: Floats
    speed: Floats  # metres a second
    top_speed: Floats  # on open ground
    stride: Floats  # metres gone forwards less those stepped back, which gives the phase of a gait
    run_up: Floats  # metres ridden straight and fast
    radius: Floats
    goal_x: Floats  # a fighter's place in his formation
    goal_y: Floats
    kind: Ints  # index into Cast.kinds
    side: Ids  # a mount has the side of whoever last rode or caught it
    livery: Ids  # the side whose colours it wears
    squad: Ids
    mount: Ids  # the body that this one rides
    rider: Ids  # the body that rides this one
    target: Ids  # the body that he is going for, or swinging a rope at
    rope: Ids  # who is at its other end: a fighter's catch, or the leader of a mount
    grip: Ids  # the rider that this one leaps at or clings to
    hit_points: Ints
    weapon: Ids  # the one in hand: index into Cast.weapons
    arrows: Ints
    status: Ints
    task: Ints
    flags: Ints
    pose: Ints
    pose_from: Ints
    pose_until: Ints
    is_mount: Bools


class Missiles(Columns):
    """Arrows and the like, in flight."""

    from_x: Floats
    from_y: Floats
    from_z: Floats
    to_x: Floats
    to_y: Floats
    to_z: Floats
    loosed: Ints  # ticks
    lands: Ints
    look: Ints  # a Missile
    shooter: Ids
    weapon: Ids
    victim: Ids  # the body it will strike, which `to` follows; NOBODY for a miss


BODY = ShownBodies.dtype()
MISSILE = Missiles.dtype()


def rider_or_self(bodies: Table, body: int) -> int:
    """Among a frame's bodies, the rider of a ridden mount, or else the body itself."""
    rider = int(bodies["rider"][body])
    return body if rider == NOBODY else rider


NEVER = -1
"""In place of the tick of something that has not happened."""
DAGGER = 0
"""The index in `Cast.weapons` of what a fighter has when he has nothing else."""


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
    """The bodies it began with, living or not, without their mounts. A reserve has none yet."""
    routed: bool
    behaviour: Behaviour = Behaviour.AUTO
    """How the computer is to lead it just now."""
    post: Point = (0.0, 0.0)
    """The place that it guards."""


class Plan(NamedTuple):
    """What some fighters of one squad have been told to do."""

    squad: int
    fighters: tuple[int, ...]
    orders: tuple[Order, ...]
    """The order in hand, then those that wait. With none, they stand their ground."""
    route: tuple[Point, ...]
    """The turning points still ahead on the way to where the order in hand leads."""
    drill: Drill

    @property
    def order(self) -> Order | None:
        """The one in hand."""
        return self.orders[0] if self.orders else None


class Work(NamedTuple):
    """A square of stakes planted before the battle, or a trap."""

    trap: TrapKind | None
    """None for stakes."""
    side: int
    start: Point
    """One end of a trap, or the north-west corner of a square."""
    end: Point
    hours: float
    """What it cost; nothing, for a trap that came with the level."""
    known_to: tuple[int, ...]
    """The sides that can see it."""
    sprung: bool = False
    searched_by: tuple[int, ...] = ()
    """The squads that have had their chance to notice it."""


class Standing(StrEnum):
    HIDDEN = auto()
    OPEN = auto()
    MET = auto()
    FAILED = auto()


class Progress(NamedTuple):
    """How it stands with an objective."""

    standing: Standing
    since: int
    """The tick at which it came to stand so."""
    done: float = 0
    """Seconds, heads or squads, out of `needed`. To `protect`, the losses, and the most allowed."""
    needed: float = 0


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
    works: tuple[Work, ...] = ()
    hours: tuple[float, ...] = ()
    """What each side has left to spend on works, until the first tick."""
    progress: tuple[Progress, ...] = ()
    """For each of `Level.objectives`."""
    fired: tuple[int, ...] = ()
    """For each of the level's triggers, the tick at which it fired, or NEVER."""

    def seen_by(self, side: int) -> "Frame":
        """This frame without what is hidden from a side."""
        known = tuple(work for work in self.works if side in work.known_to)
        return self if len(known) == len(self.works) else replace(self, works=known)

    @property
    def seconds(self) -> float:
        return self.tick * TICK
