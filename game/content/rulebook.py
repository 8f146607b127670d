"""A rulebook: for each rule, its numbers and whose they are."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar, NamedTuple, Self, cast

from pydantic import ConfigDict, Field, ModelWrapValidatorHandler

from game.content import rulebook_camp as camp
from game.content import rulebook_charges as charges
from game.content import rulebook_melee as melee
from game.content import rulebook_missiles as missiles
from game.content import rulebook_nerve as nerve
from game.content import rulebook_unhorsing as unhorsing
from game.content.catalogue import Definition
from game.content.model import Name
from game.content.rulebook_entry import BOOKS, OptionalRuling, Origin, Ruling
from game.content.rulebook_merging import amend, borrow, shipped_books
from game.content.spelling import Word


class Option(Word):
    FLAT_ADVANTAGE = "flat-advantage"
    RIDER_OR_MOUNT = "rider-or-mount"


class Source(NamedTuple):
    """Whose rule the player is looking at. As text, it is a phrase for the log."""

    origin: Origin
    lender: str
    """The title of the book that it comes from, wholly or in part; empty for none."""
    house: tuple[str, ...]
    """The fields of its entry that are house numbers."""

    def __str__(self) -> str:
        if self.origin is Origin.HOUSE:
            return "house rule"
        if self.origin is Origin.BORROWED:
            whose = f"borrowed from {self.lender or 'another book'}"
        else:
            whose = (
                f"the book's own, partly from {self.lender}" if self.lender else "the book's own"
            )
        return f"{whose}, with house numbers" if self.house else whose


class Rulebook(Definition):
    """One book's way with every rule. A level that changes an entry gives only what differs."""

    model_config = ConfigDict(alias_generator=lambda name: name.replace("_", "-"))

    noun: ClassVar[str] = "rulebook"

    name: Name
    """The book's id, such as `2e`."""
    title: Name
    """What the game calls it."""
    options: tuple[Option, ...] = Field(default=(), max_length=len(Option))
    """Flat modifiers in place of two dice; or only one of rider and mount attacks in a round."""
    common_ground: melee.CommonGround
    """The numbers that belong to no one rule."""
    dark_eye_exchange: melee.Exchange
    """Melee as an attack check answered by a defence check."""
    height_advantage: melee.HeightAdvantage
    """A rider's melee attack on a foe on foot."""
    striking_upward: melee.StrikingUpward
    """A melee attack from foot at a rider."""
    stray_blow: melee.StrayBlow
    """A blow meant for the rider that finds the mount, or the reverse."""
    mount_attacks: melee.MountAttacks
    """When a mount fights for itself."""
    skittish_mount: melee.SkittishMount
    """Fighting from an untrained mount."""
    hands_full: melee.HandsFull
    """Two-handed attacks from the saddle."""
    shield_side: melee.ShieldSide
    """Whether it matters which side of a rider his shield is on."""
    saddle_defence: melee.SaddleDefence
    """A rider's dodge and encumbrance."""
    first_strike: melee.FirstStrike
    """Who strikes first when two blows meet."""
    disengage: melee.Disengage
    """Riding out of a melee."""
    cavalier: melee.Cavalier
    """A fighter born to the saddle."""
    charge: charges.Charge
    """An attack at the gallop."""
    lance: charges.Lance
    """A lance's damage and reach."""
    lance_breakage: charges.LanceBreakage
    """Whether a lance survives a hit."""
    set_against_charge: charges.SetAgainstCharge
    """A spear or polearm set on foot."""
    trample: charges.Trample
    """A mount riding men down."""
    knockdown: charges.Knockdown
    """A charging mount's slam."""
    charge_shock: charges.ChargeShock
    """The morale of foot that a charge rides into."""
    commands: charges.Commands
    """Riding checks to make a mount obey."""
    moving_shot: missiles.MovingShot
    """The skill it takes to shoot from a moving mount."""
    gait_penalty: missiles.GaitPenalty
    """How a mount's speed spoils a shot."""
    rate_of_fire: missiles.RateOfFire
    """How often a rider on a moving mount shoots."""
    turning_shot: missiles.TurningShot
    """Shooting from a mount that is turning."""
    saddle_weapons: missiles.SaddleWeapons
    """Which missile weapons a rider can use."""
    rough_ground_shot: missiles.RoughGroundShot
    """Shooting while crossing rough ground."""
    spells_and_wands: OptionalRuling
    """Magic from a moving mount."""
    startle: nerve.Startle
    """A mount's nerve in a fight."""
    wounded_mount: nerve.WoundedMount
    """What a wound to a mount leads to."""
    bolting: nerve.Bolting
    """A mount out of control."""
    bonded_mount: nerve.BondedMount
    """A mount that bears only one rider."""
    darkness: nerve.Darkness
    """Dim and dark ground."""
    rout: nerve.Rout
    """When a squad breaks and rallies."""
    unseating_blow: unhorsing.UnseatingBlow
    """A melee hit that may knock a rider off."""
    mount_slain: unhorsing.MountSlain
    """A rider whose mount is killed."""
    pinned: unhorsing.Pinned
    """A rider trapped under his mount."""
    lasso: unhorsing.Lasso
    """A rope thrown over a rider."""
    flying_tackle: unhorsing.FlyingTackle
    """One rider leaping at another."""
    clinging: unhorsing.Clinging
    """A man hanging on to a rider."""
    seize_mount: OptionalRuling
    """A tackler taking the emptied saddle."""
    pull_down: unhorsing.PullDown
    """Men on foot grabbing at a rider."""
    swarm: unhorsing.Swarm
    """A crowd dragging down a mount and its rider."""
    stakes: unhorsing.Stakes
    """Riding into sharpened stakes."""
    rope_trap: unhorsing.RopeTrap
    """A hidden rope or tripwire."""
    hard_landing: unhorsing.HardLanding
    """How the ground changes a fall."""
    fragile_goods: unhorsing.FragileGoods
    """What breaks in a fall."""
    mounting: unhorsing.Mounting
    """Getting on and off, and leading loose mounts."""
    horse_prize: Ruling
    """What a captured mount is worth."""
    aerial_melee: charges.AerialMelee
    """A flying rider's blow at a foe on the ground."""
    brace_against_swoop: charges.BraceAgainstSwoop
    """A weapon raised against a flier."""
    aerial_shot: OptionalRuling
    """Shooting from a mount in flight."""
    wounded_flier: charges.WoundedFlier
    """Staying on, or getting off, a stricken flying mount."""
    joust: camp.Joust
    """A bout in the lists."""
    war_training: camp.WarTraining
    """Schooling and tending horses between battles."""
    rations: camp.Rations
    """Feeding horses between battles."""

    def entry(self, rule: str) -> Ruling:
        """The entry for a rule id."""
        return cast(Ruling, getattr(self, rule.replace("-", "_")))

    def has(self, rule: str) -> bool:
        """Whether a rule is in force."""
        entry = self.entry(rule)
        return not isinstance(entry, OptionalRuling) or entry.in_force

    def summary(self, rule: str) -> str:
        """A rule in a sentence or two, with this book's numbers."""
        return self.entry(rule).wording

    def source(self, rule: str) -> Source:
        entry = self.entry(rule)
        lender = self.library()[entry.lender]["title"] if entry.lender else ""
        return Source(entry.source, entry.credit or lender, entry.house)

    @classmethod
    def about(cls, rule: str) -> str:
        """What a rule is for, under any book."""
        return cls.model_fields[rule.replace("-", "_")].description or ""

    @classmethod
    def rule_ids(cls) -> list[str]:
        keys = [field.alias or name for name, field in cls.model_fields.items()]
        return keys[keys.index("common-ground") + 1 :]

    @classmethod
    def library(cls) -> Mapping[str, Any]:
        return shipped_books()

    @classmethod
    def from_fields(cls, fields: dict[str, Any], build: ModelWrapValidatorHandler[Self]) -> Self:
        if "based_on" not in fields:
            if "common-ground" in fields:  # a whole book, which may be older than some rules
                fields = {rule: {"from": BOOKS[0]} for rule in cls.rule_ids()} | fields
            entries = cls._entries_in(fields)
            fields = fields | {rule: borrow(rule, kind, fields[rule]) for rule, kind in entries}
        return super().from_fields(fields, build)

    @classmethod
    def inherit(cls, base: Self, changes: dict[str, Any]) -> dict[str, Any]:
        fields = super().inherit(base, {})
        amended = {
            rule: amend(rule, fields[rule], changes[rule]) for rule, _ in cls._entries_in(changes)
        }
        title = {"title": f"{base.title[:70]}, amended"} if amended else {}
        return fields | title | changes | amended

    @classmethod
    def _entries_in(cls, written: dict[str, Any]) -> Iterator[tuple[str, type[Ruling]]]:
        """The rules for which a file gives an object, each with its kind of entry."""
        for name, field in cls.model_fields.items():
            rule, kind = field.alias or name, field.annotation
            if (
                isinstance(kind, type)
                and issubclass(kind, Ruling)
                and isinstance(written.get(rule), dict)
            ):
                yield rule, kind
