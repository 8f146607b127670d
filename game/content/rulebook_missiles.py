"""A rulebook's entries for shooting from a moving mount."""

from typing import Literal

from pydantic import Field

from game.content.definitions import WeaponKind
from game.content.rulebook_entry import Bonus, Measure, OptionalRuling
from game.content.terrain import Terrain


class MovingShot(OptionalRuling):
    """The skill it takes. The rider must at least be proficient in riding."""

    needs_bow_skill: bool = False
    """Whether the trait `unskilled-archer` rules it out."""
    needs_kind_of_mount: bool = False
    """Whether a shot in flight needs the trait `air-riding`."""


class GaitPenalty(OptionalRuling):
    """The penalty for how near the mount is to its full speed."""

    slow: Bonus = 0
    """To hit below a half."""
    middling: Bonus = 0
    """To hit from a half to three quarters."""
    fast: Bonus = 0
    """To hit above three quarters."""
    fast_at_three_quarters: bool = True
    """Whether exactly three quarters is fast."""


class RateOfFire(OptionalRuling):
    """The shots in a round."""

    variant: Literal["halved", "ladder", "less-one"] = "halved"
    """Half as many; the next lower rate on the `ladder`; or one fewer, to no less than one."""
    ladder: tuple[Measure, ...] = Field(default=(), max_length=20)
    """The rates to step down through."""


class TurningShot(OptionalRuling):
    """No shot from a mount that is jumping, bucking or turning hard."""

    degrees: Measure = 0
    """The most that it may have turned in the last second."""


class SaddleWeapons(OptionalRuling):
    """Which kinds of missile weapon can be used."""

    barred: tuple[WeaponKind, ...] = Field(default=(), max_length=20)
    """Those that cannot."""
    for_specialists: tuple[WeaponKind, ...] = Field(default=(), max_length=20)
    """Those that need the trait `longbow-specialist`."""
    one_shot: tuple[WeaponKind, ...] = Field(default=(), max_length=20)
    """Those that cannot be reloaded in the saddle, moving or not."""


class RoughGroundShot(OptionalRuling):
    """Ground on which a rider cannot spare his hands to shoot."""

    terrains: tuple[Terrain, ...] = Field(default=(), max_length=20)
    """Those that are rough."""
    steep: Measure = 1
    """The slope that is rough, as rise over run."""
