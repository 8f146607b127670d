"""A rulebook's entries for charges, and for fighting in the air."""

from typing import Literal

from game.content.definitions import Trait
from game.content.measures import DiceRoll
from game.content.rulebook_entry import (
    NOTHING,
    Bonus,
    Count,
    Divisor,
    Measure,
    OptionalRuling,
    Ruling,
    SavingRoll,
    Share,
)


class Charge(Ruling):
    """An attack at the gallop."""

    run_up: Measure = 0
    """The metres of straight gallop that it needs."""
    run_up_share: Share = 0
    """A further run-up, as a share of what the mount covers in a round."""
    to_hit: Bonus = 0
    """To the attack."""
    damage: Bonus = 0
    """To the damage, after any doubling."""
    momentum: bool = False
    """Whether half the mount's MOV is added to the damage too."""
    exposure: Bonus = 0
    """How much worse the armour class of a charging rider and mount is."""
    loses_dexterity: bool = False
    """Whether a charging rider loses his dexterity bonus."""
    trait: Trait | None = None
    """The trait that a rider needs to charge; null for none."""
    weapon_parry: bool = True
    """Whether, in an exchange, a charge can be parried with a weapon."""


class Lance(Ruling):
    """A lance's damage and reach."""

    times: Divisor = 1
    """What its damage is multiplied by."""
    damage: DiceRoll | None = None
    """The damage of any lance to any size; null for the weapon's own."""
    driven: DiceRoll | None = None
    """The damage when it is driven home; null if it cannot be."""
    driven_by_knight: DiceRoll | None = None
    """The same with the trait `knight`."""
    behind_head: Measure = 0
    """The feet of its length that do not reach past the mount's head."""


class LanceBreakage(Ruling):
    """Whether a lance survives a hit."""

    variant: Literal["by-weight", "driven-home"] = "by-weight"
    """A light lance breaks on an exact hit and others save; or only one driven home saves."""
    save: SavingRoll = 0
    """The d20 roll that saves it."""


class SetAgainstCharge(Ruling):
    """A spear or polearm set on foot."""

    times: Divisor = 1
    """What its damage to a charger is multiplied by."""
    rounds: Count = 0
    """The rounds it takes to set."""
    slowing: Share = 0
    """The share of its speed that a charger loses to each such blow that lands."""


class Trample(Ruling):
    """A mount riding men down."""

    variant: Literal["none", "ride-through", "command"] = "none"
    """Not at all; a save by each smaller foe in a charge's way; or an attack on command."""
    fall: DiceRoll = NOTHING
    """With `ride-through`, damage to a man who is knocked down."""
    slowing: Share = 0
    """With `ride-through`, the share of its speed that the mount loses to each man."""
    run_up: Measure = 0
    """With `command`, the metres of gallop that it needs."""


class Knockdown(OptionalRuling):
    """A charging mount's slam, in place of its rider's blow."""

    damage: DiceRoll = NOTHING
    """What a hit does."""
    senseless: DiceRoll = NOTHING
    """The rounds for which a man who fails his save lies senseless."""


class ChargeShock(Ruling):
    """The morale of foot that a charge rides into."""

    rounds: Count = 0
    """How long they stay scattered."""
    outflanked: Bonus = 0
    """To the check, when charged from the flank or rear."""
    when_set: Bonus = 0
    """To the check, when set in formation."""


class Commands(OptionalRuling):
    """Riding checks to make a mount change gait, charge, trample or disengage."""

    retry_seconds: Measure = 0
    """How long a rider waits to ask again for a faster gait."""


class AerialMelee(Ruling):
    """A flying rider's blow at a foe on the ground."""

    bonus: Bonus = 0
    """To hit."""
    swoop: Bonus = 0
    """To hit, in place of that, at the end of a swoop."""
    laden_turn: Share = 1
    """The share of its rate of turn that a flier keeps with a rider."""


class BraceAgainstSwoop(Ruling):
    """A weapon raised against a flier."""

    length: Measure = 0
    """The shortest weapon that can be braced, in feet."""
    bonus: Bonus = 0
    """To hit an attacker from above."""


class WoundedFlier(Ruling):
    """Staying on, or getting off, a stricken flying mount."""

    leap_height: Measure = 0
    """The greatest height from which a rider can leap clear, in metres."""
    leap: Bonus = 0
    """To that riding check, unless the mount was hovering."""
