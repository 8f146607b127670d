"""Orders: the only way into a battle, for the player and the computer alike.

An order names fighters by body id. They may be whole squads, parts of squads or single men.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game.content.drill import Aim, Formation, Gait, Stance
from game.content.level import TrapKind
from game.content.rulebook import Rulebook
from game.rules.ids import Rule
from game.rules.odds import Action

Point = tuple[float, float]


class Manner(StrEnum):
    """A way to attack."""

    MELEE = "melee"
    CHARGE = "charge"
    SHOOT = "shoot"
    LASSO = "lasso"
    TACKLE = "tackle"
    PULL_DOWN = "pull-down"
    RIDE_DOWN = "ride-down"  # the mount's own attack at the gallop, in books that have one

    def is_in(self, book: Rulebook) -> bool:
        """Where every charge rides men down, there is no order of its own for that."""
        return self is not Manner.RIDE_DOWN or book.trample.variant != "ride-through"

    def action(self, book: Rulebook) -> Action:
        """What the rules call it."""
        if self is Manner.RIDE_DOWN:
            return Action.KNOCKDOWN if book.knockdown.in_force else Action.TRAMPLE
        return Action.STRIKE if self is Manner.MELEE else Action(self.value)


class Drill(NamedTuple):
    """Standing instructions, which outlast any one order.

    `SetDrill` and a level's `ScriptedOrder` have each field too. All three are stored formats.
    """

    formation: Formation
    gait: Gait
    aim: Aim
    stance: Stance
    shoot_into_melee: bool = False
    drive_lances_home: bool = True
    """In books that give the choice: more damage, at the risk of the lance."""
    seize_saddles: bool = False
    """A tackler tries to take his man's mount rather than fall with him."""
    leap_to_dodge: bool = False
    """In books with dodges: a rider leaves the saddle to dodge at no penalty."""
    pull_up: bool = True
    """A flier breaks off a swoop at a braced foe."""


@dataclass(frozen=True, slots=True)
class Move:
    """March to a place. Several squads draw up side by side."""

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
    """Form up where they stand and set spears against a charge, or brace against a swoop."""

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
class Aid:
    """Go to a friend, and free him if he is pinned or heal him (or his mount) if they can."""

    fighters: tuple[int, ...]
    target: int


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
    drive_lances_home: bool | None = None
    seize_saddles: bool | None = None
    leap_to_dodge: bool | None = None
    pull_up: bool | None = None


Order = Move | Attack | SetWeapons | MountUp | Dismount | Aid | Halt | Withdraw | SetDrill


@dataclass(frozen=True, slots=True)
class PlantStakes:
    """Plant one square of stakes. Squares lie on a grid, so that they join."""

    at: Point


@dataclass(frozen=True, slots=True)
class LayTrap:
    kind: TrapKind
    at: Point
    """Its middle."""
    along: Point
    """A unit vector."""


@dataclass(frozen=True, slots=True)
class ClearWork:
    """Take up the nearest stakes or trap that the side has placed, and have its hours back."""

    at: Point


Preparation = PlantStakes | LayTrap | ClearWork
"""An order that spends a side's hours. It can be given only before the first tick."""


@dataclass(frozen=True, slots=True)
class Deploy:
    """Before the first tick, stand at once where a march would end, within the side's zone."""

    move: Move


Command = Order | Preparation | Deploy


class Refusal(NamedTuple):
    """Why none of an order's fighters can obey it."""

    reason: str
    rule: Rule | None = None
