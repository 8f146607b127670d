"""The components of the esper world. All are plain data, so a snapshot can hold them.

A fighter is an entity with Position and Weapon, and Rider while he is in a saddle. A mount is one
with Position and Mount. A squad is one with Morale. The rest are passing states, which few bodies
are in at once; the system that owns one finds them by a query. Bodies are named by row.
"""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Position:
    """Where a body's place, motion and hit points are kept in the table of bodies."""

    row: int


@dataclass(slots=True)
class Mount:
    owner: int
    """The fighter who rode it onto the field, or NOBODY for one of a herd."""
    checked_at_half: bool = False


@dataclass(slots=True)
class Rider:
    """The truth about who rides what. The `mount` and `rider` columns follow from it."""

    mount: int


@dataclass(slots=True)
class Weapon:
    """What a fighter has left to fight with."""

    carried: list[int]
    """Indices into Cast.weapons, in order of preference."""
    ammunition: list[int]
    """For each weapon carried."""
    shattered: list[int] = field(default_factory=list)
    """The places in `carried` of lances that are no more."""
    unloaded: bool = False
    """A crossbow that cannot be spanned in the saddle has been shot."""


@dataclass(slots=True)
class Morale:
    squad: int
    left: int
    """How many it had when last counted."""
    leader_fell: bool = False
    routed: bool = False
    rally_at: int = 0
    scattered_until: int = 0
    shocked_at: int = -1000


@dataclass(slots=True)
class Timed:
    """A passing state of the body in `row`, which is next attended to at the tick `due`."""

    row: int
    due: int


@dataclass(slots=True)
class Nervous(Timed):
    pass


@dataclass(slots=True)
class Bolting(Timed):
    rounds: int = 0


@dataclass(slots=True)
class Bucking(Timed):
    pass


@dataclass(slots=True)
class Roping(Timed):
    """The thrower of a rope that is round a rider."""

    holding: bool
    """If not, the matter is settled and the rope is about to be cast off."""


@dataclass(slots=True)
class Shattering(Timed):
    """A rider whose lance has just broken."""


@dataclass(slots=True)
class Lanceless(Timed):
    """He looks out for baggage to take a new lance from."""


@dataclass(slots=True)
class Leaping(Timed):
    from_mount: int


@dataclass(slots=True)
class Clinging(Timed):
    grip: int
    """The modifier to the attack roll that he repeats."""


@dataclass(slots=True)
class Climbing(Timed):
    """Into a saddle."""

    mount: int


@dataclass(slots=True)
class Swarmed(Timed):
    pass


@dataclass(slots=True)
class Faltering(Timed):
    """A flying mount with less than half its hit points."""
