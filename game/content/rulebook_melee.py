"""A rulebook's entries for the common ground and for melee."""

from typing import Literal

from game.content.measures import DiceRoll
from game.content.rulebook_entry import (
    NOTHING,
    Bonus,
    CheckScore,
    Count,
    Divisor,
    Measure,
    OptionalRuling,
    Ruling,
    Share,
)


class CommonGround(Ruling):
    """The numbers that belong to no one rule."""

    prone_bonus: Bonus = 0
    """To hit a fallen fighter in melee."""
    rise_rounds: Divisor = 1
    """The rounds it takes to get up."""
    grab_armour_class: Bonus = 10
    """The armour class, before dexterity, that a lasso, tackle or pull-down must hit."""
    medium_range: Bonus = 0
    """To hit at medium range."""
    long_range: Bonus = 0
    """To hit at long range."""
    trot: Share = 0
    """The share of a mount's movement at which a walk becomes a trot."""
    gallop: Share = 0
    """The share of a mount's movement at which a trot becomes a gallop."""
    yields_to: Divisor = 1
    """How many foes must surround a lone unhorsed knight for him to yield."""


class Exchange(OptionalRuling):
    """Melee as an attack check answered by a defence check."""

    attack_base: Count = 0
    """A fighter's attack is this less his `thac0`."""
    shield_parry: Bonus = 0
    """What a shield adds to a weapon parry."""
    armour_step: Divisor = 1
    """The points of armour class that make one of protection and of encumbrance."""
    per_defence: Bonus = 0
    """To a defence, for each one already made this round."""
    mount_dodge: CheckScore = 0
    """The dodge of a riderless mount."""


class HeightAdvantage(Ruling):
    """A rider's melee attack on a foe on foot."""

    variant: Literal[
        "always", "smaller-than-mount", "size-of-rider", "relative-height", "favoured"
    ] = "always"
    """When the bonus applies, or turns into a penalty; or a favoured roll in its place."""
    bonus: Bonus = 0
    """To hit. With `favoured`, it applies only under the option `flat-advantage`."""
    defence: Bonus = 0
    """To the rider's dodge or parry against a foe on foot."""
    higher_ground: Measure = 1
    """With `relative-height`, the metres of ground that count as one size."""


class StrikingUpward(Ruling):
    """A melee attack from foot at a rider."""

    variant: Literal["flat", "hindered"] = "flat"
    """A penalty, or a hindered roll in its place."""
    penalty: Bonus = 0
    """To hit. With `hindered`, it applies only under the option `flat-advantage`."""


class StrayBlow(Ruling):
    """A blow meant for the rider that finds the mount, or the reverse."""

    variant: Literal["never", "exact-to-mount", "near-miss-to-mount", "exact-to-other"] = "never"
    """Which rolls stray, and to which body."""


class MountAttacks(Ruling):
    """When a mount fights for itself."""

    variant: Literal["in-front", "foes-on-foot", "by-command"] = "in-front"
    """A war-trained mount attacks to its front; any attacks foes on foot; or only by `trample`."""
    from_round: Divisor = 1
    """The first round of a melee in which it attacks."""


class SkittishMount(Ruling):
    """Fighting from an untrained mount."""

    penalty: Bonus = 0
    """To every attack from its saddle."""
    forbids: bool = False
    """Whether no attack can be made from it, or from any mount that is not `trainable`."""


class HandsFull(Ruling):
    """Two-handed attacks from the saddle."""

    variant: Literal["free", "balance", "forbidden"] = "free"
    """No limit; a save on a mount that has moved; or none but with bows and crossbows."""
    fall: DiceRoll = NOTHING
    """Damage to a rider who fails the save."""


class ShieldSide(Ruling):
    """What follows from the shield's being on the left arm."""

    variant: Literal["none", "parries-left", "covers-mount"] = "none"
    """Nothing; no shield parry to the right or rear; or cover for the mount's left."""
    cover: Bonus = 0
    """The armour class that the mount gains with `covers-mount`."""


class SaddleDefence(OptionalRuling):
    """A rider's defences in an exchange."""

    dodge: Bonus = 0
    """To his dodge, unless he leaps from the saddle."""
    relief: Count = 0
    """How much lower his encumbrance counts."""


class FirstStrike(Ruling):
    """Who strikes first when two blows meet."""

    die: DiceRoll = NOTHING
    """Each rolls this, and the lower strikes first."""
    when_set: Bonus = 0
    """To the roll of a fighter set against a charge."""
    chargers_first: bool = False
    """Whether a charger strikes before anyone who is not charging."""
    initiative_step: Divisor | None = None
    """The movement that takes 1 off the roll; null for no initiative."""
    riders_give_way: bool = False
    """Whether riders make way for those on foot."""


class Disengage(OptionalRuling):
    """Riding out of a melee."""

    per_foe: Bonus = 0
    """To the command, for each foe within reach."""


class Cavalier(Ruling):
    """The trait `cavalier`."""

    bonus: Bonus = 0
    """How much lower his `thac0` is while mounted."""
