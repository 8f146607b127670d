"""What the rules need to know of the bodies in an action, and of how they stand."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from game.content.definitions import Barding, Mount, Troop, Weapon
from game.content.field import Light
from game.content.measures import Size
from game.content.terrain import Terrain
from game.rules.ids import Rule

FOOT = 0.3048
"""In metres."""
YARD = 3 * FOOT
OUT_OF_REACH = 2.5
"""Metres of height beyond which two bodies can neither touch nor strike each other."""
ROUND_SECONDS = 3
MOUNT_PACE = 0.5
"""The metres a second in one movement point, for a mount."""
UNARMOURED = 10
"""The armour class of a man with no armour."""

_BARDING = {Barding.CHAIN: 5, Barding.PLATE: 3}


@dataclass(slots=True)
class Steed:
    """A mount as it is now, ridden or loose."""

    body: int
    kind: Mount
    hit_points: int
    speed: float = 0
    """In movement points. At 0 it counts as standing."""
    moved: bool = False
    """At any time this round."""
    turned: float = 0
    """Degrees, over the last second."""
    bucking: bool = False
    """Or jumping."""
    altitude: float = 0
    """Metres above the ground. Above 0 it is flying, and its charge is a swoop."""
    bolting: bool = False
    tested: bool = False
    """Whether it has made its one morale check for being at half its hit points."""
    defences: int = 0
    """Dodges made this round, while loose."""

    @property
    def size(self) -> Size:
        return self.kind.size

    @property
    def armour_class(self) -> int:
        kind = self.kind
        return min(kind.armour_class, _BARDING[kind.barding]) if kind.barding else kind.armour_class

    @property
    def hovering(self) -> bool:
        return self.kind.hovers and self.altitude > 0 and not self.speed

    @property
    def moving(self) -> bool:
        return self.speed > 0 or self.altitude > 0

    @property
    def dark_eye_yards(self) -> int:
        """Its movement on that book's scale, which calls it MOV."""
        return self.kind.movement * 2 // 3


@dataclass(slots=True)
class Fighter:
    """A fighter as he is now."""

    body: int
    troop: Troop
    weapon: Weapon
    """The one in hand."""
    hit_points: int
    mount: Steed | None = None
    ground: Terrain = Terrain.GRASS
    elevation: float = 0
    """Of the ground under him, in metres."""
    slope: float = 0
    """Rise over run."""
    prone: bool = False
    helpless: bool = False
    """Senseless, asleep or pinned, so that he neither dodges nor parries."""
    charging: bool = False
    set: bool = False
    """Against a charge."""
    braced: bool = False
    """Against a swoop."""
    clinging: bool = False
    grip_bonus: int = 0
    """While he clings: `Fate.grip_bonus`, from the grab that began it."""
    defences: int = 0
    """Dodges and parries made this round."""
    broken: int = 0
    """One bit for each of his troop's `goods`, set once it has broken."""
    unloaded: bool = False
    """From `Fate.unloaded`, until he dismounts."""
    drives_home: bool = True
    leaps_to_dodge: bool = False
    seizes: bool = False
    """Whether, after a tackle, he tries to take the saddle."""

    @property
    def size(self) -> Size:
        return self.troop.size

    @property
    def armour_class(self) -> int:
        return self.troop.armour_class

    @property
    def dexterity_bonus(self) -> int:
        return min(max(self.troop.dexterity - 14, 0), 4)

    @property
    def on_foot(self) -> bool:
        return self.mount is None and not self.clinging

    @property
    def altitude(self) -> float:
        return self.mount.altitude if self.mount else 0

    @property
    def steed(self) -> Steed:
        """His mount, in a rule that is only for riders."""
        assert self.mount, "this rule is for riders"
        return self.mount


Target = Fighter | Steed
"""A fighter with whatever he rides, or a loose mount."""


class Quarter(IntEnum):
    FRONT = 0
    LEFT = 1
    RIGHT = 2
    REAR = 3


class Range(IntEnum):
    SHORT = 0
    MEDIUM = 1
    LONG = 2


class Approach(NamedTuple):
    """How an attack comes at its target."""

    at_mount: bool = False
    """Aimed at the mount rather than the rider. It means nothing to a target who has none."""
    comes_from: Quarter = Quarter.FRONT
    """The side of the target that the attacker is on."""
    lies_to: Quarter = Quarter.FRONT
    """The side of the attacker that the target is on."""
    range: Range = Range.SHORT
    light: Light = Light.LIT
    """Where the target stands."""


class Forbidden(NamedTuple):
    """Why an action cannot be taken."""

    reason: str
    rule: Rule | None = None
    """None where it simply makes no sense."""


def aimed_body(target: Target, at_mount: bool) -> Fighter | Steed:
    """The one body that an attack is aimed at."""
    if at_mount and isinstance(target, Fighter) and target.mount:
        return target.mount
    return target


def range_band(weapon: Weapon, metres: float) -> Range | None:
    """The band that a distance falls in, or None beyond the weapon's range."""
    for band, end in zip(Range, weapon.ranges or (), strict=False):
        if metres <= end:
            return band
    return None
