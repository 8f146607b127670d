"""Orders: the only way into a battle, for the player and the computer alike.

An order names fighters by body id. They may be whole squads, parts of squads or single men.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game.content.level import Aim, Formation
from game.rules.ids import Rule

Point = tuple[float, float]


class Manner(StrEnum):
    """A way to attack."""

    MELEE = "melee"
    CHARGE = "charge"
    SHOOT = "shoot"
    LASSO = "lasso"
    TACKLE = "tackle"
    PULL_DOWN = "pull-down"


class Gait(StrEnum):
    """The fastest pace on the march. For those on foot the three are a walk, a jog and a run."""

    WALK = "walk"
    TROT = "trot"
    GALLOP = "gallop"


class Stance(StrEnum):
    """What fighters do about foes that they have no order to attack."""

    HOLD = "hold"  # keep their places, and fight what comes within reach
    SKIRMISH = "skirmish"  # shoot, and keep their distance
    PURSUE = "pursue"  # go out to meet a foe who comes near, then return


class Drill(NamedTuple):
    """Standing instructions, which outlast any one order."""

    formation: Formation
    gait: Gait
    aim: Aim
    stance: Stance
    shoot_into_melee: bool = False


@dataclass(frozen=True, slots=True)
class Move:
    """March to a place. Several squads keep their places relative to each other."""

    fighters: tuple[int, ...]
    to: Point
    facing: Point | None = None
    """A unit vector to face on arrival; by default, the way they came."""
    width: float | None = None
    """The frontage in metres; by default, the formation's own."""
    through_stakes: bool = False


@dataclass(frozen=True, slots=True)
class Attack:
    """Attack a body and then the rest of its squad. A lasso may also catch a loose mount."""

    fighters: tuple[int, ...]
    manner: Manner
    target: int


@dataclass(frozen=True, slots=True)
class SetWeapons:
    """Form up where they stand and set spears against a charge."""

    fighters: tuple[int, ...]
    facing: Point | None = None


@dataclass(frozen=True, slots=True)
class MountUp:
    """Catch loose mounts and ride them: the one named and those nearest. A rider leads it."""

    fighters: tuple[int, ...]
    mount: int | None = None


@dataclass(frozen=True, slots=True)
class Dismount:
    fighters: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Halt:
    fighters: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Withdraw:
    """Leave the battle by the side's own edge of the field."""

    fighters: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class SetDrill:
    """Change standing instructions, without interrupting the order in hand. None keeps one."""

    fighters: tuple[int, ...]
    formation: Formation | None = None
    gait: Gait | None = None
    aim: Aim | None = None
    stance: Stance | None = None
    shoot_into_melee: bool | None = None


Order = Move | Attack | SetWeapons | MountUp | Dismount | Halt | Withdraw | SetDrill


class Refusal(NamedTuple):
    """Why none of an order's fighters can obey it."""

    reason: str
    rule: Rule | None = None
