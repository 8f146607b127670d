"""A rulebook's entries for the nerve of mounts and men."""

from typing import Literal

from pydantic import Field

from game.content.measures import DiceRoll
from game.content.rulebook_entry import NOTHING, Bonus, Count, Divisor, Measure, Ruling, Share


class Startle(Ruling):
    """What makes a mount check its morale in a fight."""

    variant: Literal["nervous", "morale"] = "nervous"
    """It turns nervous by chance, and bolts; or every untrained mount checks, and runs off."""
    untrained_chance: Count = 0
    """The chance in 100 that an untrained mount turns nervous."""
    trained_chance: Count = 0
    """The same for one trained for war."""


class WoundedMount(Ruling):
    """What a wound to a mount leads to."""

    variant: Literal["bolts", "morale-at-half", "throws"] = "bolts"
    """A riding check or it bolts; one morale check at half; or a riding check or a fall."""
    points_per_penalty: Divisor = 100
    """With `throws`, the points of a wound that take 1 off the check."""
    fall: DiceRoll = NOTHING
    """With `throws`, damage to the rider."""


class Bolting(Ruling):
    """A mount out of control."""

    fall: DiceRoll = NOTHING
    """Damage to a rider who cannot stay on."""
    rounds: Count = 0
    """The rounds until it is exhausted."""


class BondedMount(Ruling):
    """A bonded mount with a stranger on its back."""

    bucking: Bonus = 0
    """To his riding check each round."""
    fall: DiceRoll = NOTHING
    """Damage when he is thrown."""


class Darkness(Ruling):
    """Dim and dark ground."""

    dim_shot: Bonus = 0
    """To a shot into dim ground."""
    dark_shot: Bonus = 0
    """To a shot into the dark."""
    lit_sight: Measure = 0
    """How far off a sentry sees a foe who stands in the light, in metres."""
    dim_sight: Measure = 0
    """The same on dim ground."""
    dark_sight: Measure = 0
    """The same in the dark."""


class Rout(Ruling):
    """When a squad breaks and rallies."""

    losses: tuple[Share, ...] = Field(default=(), max_length=10)
    """The shares of its number at whose loss it checks morale."""
    clear: Measure = 0
    """How far from any foe a broken squad must be to rally, in metres."""
    rally: Bonus = 0
    """To the morale check by which a broken squad rallies."""
