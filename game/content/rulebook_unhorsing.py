"""A rulebook's entries for the ways out of a saddle."""

from typing import Literal

from game.content.measures import DiceRoll, Size
from game.content.rulebook_entry import (
    NOTHING,
    Bonus,
    ChanceInSix,
    Count,
    Divisor,
    Measure,
    Natural,
    OptionalRuling,
    RepeatedDice,
    Ruling,
    SavingRoll,
)


class UnseatingBlow(Ruling):
    """A melee hit that may knock a rider off."""

    variant: Literal["riding", "save", "tilt"] = "riding"
    """A riding check; a save, harder with a longer weapon; or only a lance charge that wounds."""
    mounted_length: Measure = 0
    """The feet of weapon that unseat from the saddle on a 20. With `save` it must be longer."""
    foot_length: Measure | None = None
    """The feet of weapon that unseat from foot on a 20; null for none."""
    long_length: Measure = 0
    """The feet of a weapon that counts as long."""
    long_natural: Natural = 20
    """The lowest natural roll that unseats with a long weapon from foot."""
    set_natural: Natural = 20
    """The same when it is set against a charge."""
    points_per_penalty: Divisor = 100
    """With `tilt`, the points of a wound that take 1 off the check."""
    fall: DiceRoll = NOTHING
    """Damage to a rider who is unseated."""
    slow_rounds: Count = 0
    """The further rounds he takes to rise."""


class MountSlain(Ruling):
    """A rider whose mount is killed."""

    variant: Literal["unharmed", "riding", "save"] = "unharmed"
    """He lands on his feet; needs a riding check to; or saves against breath."""
    fall: DiceRoll = NOTHING
    """Damage if he fails."""
    slow_rounds: Count = 0
    """The further rounds he then takes to rise."""
    astride_rounds: Count = 0
    """The rounds he needs to get off the body if he passes."""


class Pinned(OptionalRuling):
    """A rider trapped under his mount on a natural 1 to save."""

    damage: DiceRoll = NOTHING
    """On top of the fall."""
    heave: ChanceInSix = 0
    """The highest roll of d6 on which an ally frees him."""


class Lasso(Ruling):
    """A rope thrown over a rider."""

    per_size: Bonus = 0
    """To the thrower's strength check, for each size he has over the rider."""
    fall: DiceRoll = NOTHING
    """Damage to a rider who is pulled off."""
    drag: DiceRoll = NOTHING
    """Damage to a thrower who is dragged."""
    held_rounds: Count = 0
    """The rounds before a rider who stopped short faces the tug."""


class FlyingTackle(Ruling):
    """One rider leaping at another."""

    check: Literal["dexterity", "riding"] = "riding"
    """The check by which the target keeps his seat."""
    miss_fall: DiceRoll = NOTHING
    """Damage to an attacker who misses."""
    fall: DiceRoll = NOTHING
    """Damage to a target who falls."""
    attacker_fall: DiceRoll = NOTHING
    """Damage to an attacker who falls with him."""


class Clinging(Ruling):
    """A man hanging on to a rider."""

    fall: DiceRoll = NOTHING
    """Damage when he loses his grip."""
    penalty: Bonus = 0
    """To the rider's blows at him."""


class PullDown(Ruling):
    """Men on foot grabbing at a rider."""

    variant: Literal["overbear", "drag"] = "overbear"
    """A hit brings him down; or leaves him a riding check."""
    least_size: Size = Size.SMALL
    """The smallest attacker who can try."""
    per_size: Bonus = 0
    """To hit, for each size the attacker has over both rider and mount."""
    per_leg: Bonus = 0
    """To hit, for each leg of the mount after the second."""
    per_helper: Bonus = 0
    """To hit, for each helper."""
    slow: Bonus = 0
    """To hit, when the mount's speed is `slow_speed` or less."""
    middling: Bonus = 0
    """To hit, between the two speeds."""
    fast: Bonus = 0
    """To hit, above `fast_speed`."""
    slow_speed: Measure = 0
    """In movement points."""
    fast_speed: Measure = 0
    """In movement points. Above it, a failed attempt also draws the mount's attacks."""
    per_man: Bonus = 0
    """To the rider's check, for each man beyond the first. A large attacker counts as two."""
    most_for_men: Bonus = 0
    """The most that numbers can take off that check."""
    clings: bool = False
    """Whether a passed check leaves the attacker clinging."""
    helpers_cushion: bool = False
    """Whether a helper breaks the rider's fall, so that it does no damage."""
    fall: DiceRoll = NOTHING
    """Damage to a rider who falls."""
    attacker_fall: DiceRoll | None = None
    """Damage to an attacker who falls with him; null if he keeps his feet."""
    miss_fall: DiceRoll | None = None
    """Damage to an attacker who misses; null if he keeps his feet."""


class Swarm(Ruling):
    """A crowd dragging down a mount and its rider."""

    men: Divisor = 1
    """How many men it takes."""
    large: Divisor = 1
    """How many large creatures it takes instead."""
    rounds: Count = 0
    """How long they must surround it."""
    fall: DiceRoll = NOTHING
    """Damage to the rider."""


class Stakes(Ruling):
    """Riding into sharpened stakes."""

    belt: Measure = 0
    """The depth of one belt, and the side of one square, in metres."""
    hits: DiceRoll = NOTHING
    """How many stakes a mount hits in each belt."""
    chain: Count = 0
    """How many fewer in chain barding."""
    plate: Count = 0
    """How many fewer in plate barding."""
    damage: RepeatedDice = NOTHING
    """What each does."""
    man_hours: Measure = 0
    """The work of planting one square."""

    @property
    def square(self) -> float:
        """The side of a planted square, which is at least a cell of the ground."""
        return max(self.belt, 1)


class RopeTrap(Ruling):
    """A hidden rope or tripwire."""

    speed_per_penalty: Divisor = 100
    """The movement points of speed that take 1 off the riding check."""
    fall: DiceRoll = NOTHING
    """Damage to a rider who is caught."""
    mount_fall: DiceRoll = NOTHING
    """Damage to a mount that is tripped."""
    notice_distance: Measure = 0
    """How near a fighter must come to notice it, in metres."""
    notice_lit: ChanceInSix = 0
    """The highest roll of d6 that notices it in the light."""
    notice_dim: ChanceInSix = 0
    """The same on dim ground. In the dark nobody does."""
    length: Measure = 0
    """The length of one that the player lays, in metres."""
    man_hours: Measure = 0
    """The work of laying one."""


class HardLanding(Ruling):
    """How the ground changes a fall."""

    rocks: DiceRoll = NOTHING
    """More damage on rocks."""
    mud: Count = 0
    """Less damage in mud."""
    mud_rounds: Count = 0
    """The further rounds it takes to rise in mud."""
    height: RepeatedDice = NOTHING
    """Damage for every 10 feet fallen."""


class FragileGoods(Ruling):
    """What breaks in a fall."""

    glass: SavingRoll = 0
    """The d20 roll that saves glass."""
    pottery: SavingRoll = 0
    """The d20 roll that saves pottery."""


class Mounting(Ruling):
    """Getting on and off, and leading loose mounts."""

    rounds: Count = 0
    """The rounds it takes to mount or dismount."""
    lead_limit: Count = 0
    """How many mounts a rider can lead."""
