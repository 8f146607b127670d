"""Weapons, mounts and troops: read-only, and with every name resolved."""

from typing import Annotated, ClassVar, Self

from pydantic import Field, field_validator, model_validator

from game.content.catalogue import Definition
from game.content.measures import DiceRoll, Size
from game.content.model import Exactly, Model, Name, Number, Whole
from game.content.problems import Problem, refusal, unknown
from game.content.spelling import Word, fold

Thac0 = Annotated[Whole, Field(ge=-10, le=30)]
ArmourClass = Annotated[Whole, Field(ge=-10, le=10)]
HitPoints = Annotated[Whole, Field(ge=1, le=100_000)]
Score = Annotated[Whole, Field(ge=1, le=25)]
Morale = Annotated[Whole, Field(ge=0, le=30)]
Movement = Annotated[Whole, Field(ge=1, le=60)]
Gold = Annotated[Whole, Field(ge=0, le=1_000_000)]
Range = Annotated[Number, Field(gt=0, le=500)]


class WeaponKind(Word):
    """The distinctions that the rules draw between weapons."""

    HAND = "hand"
    POLEARM = "polearm"
    LIGHT_LANCE = "light-lance"
    LANCE = "lance"
    SHORT_BOW = "short-bow"
    LONG_BOW = "long-bow"
    LIGHT_CROSSBOW = "light-crossbow"
    HEAVY_CROSSBOW = "heavy-crossbow"
    JAVELIN = "javelin"
    LASSO = "lasso"
    SPELL = "spell"
    WAND = "wand"
    HEALING = "healing"

    @property
    def can_be_set(self) -> bool:
        return self is WeaponKind.POLEARM

    @property
    def is_lance(self) -> bool:
        return self in (WeaponKind.LIGHT_LANCE, WeaponKind.LANCE)

    @property
    def is_melee(self) -> bool:
        """Lances included."""
        return self in (WeaponKind.HAND, WeaponKind.POLEARM) or self.is_lance

    @property
    def is_sidearm(self) -> bool:
        """For melee, with no need of a charge."""
        return self.is_melee and not self.is_lance

    @property
    def is_bow(self) -> bool:
        return self in (WeaponKind.SHORT_BOW, WeaponKind.LONG_BOW)

    @property
    def is_crossbow(self) -> bool:
        return self in (WeaponKind.LIGHT_CROSSBOW, WeaponKind.HEAVY_CROSSBOW)

    @property
    def is_missile(self) -> bool:
        """Shot or thrown to wound; not the lasso, and not magic."""
        return self.is_bow or self.is_crossbow or self is WeaponKind.JAVELIN

    @property
    def is_magic(self) -> bool:
        return self in (WeaponKind.SPELL, WeaponKind.WAND, WeaponKind.HEALING)


class Barding(Word):
    CHAIN = "chain"
    PLATE = "plate"


class Trait(Word):
    CAVALIER = "cavalier"
    KNIGHT = "knight"
    MOUNTED_COMBAT = "mounted-combat"
    FREE_REIN = "free-rein"
    LONGBOW_SPECIALIST = "longbow-specialist"
    UNSKILLED_ARCHER = "unskilled-archer"
    AIR_RIDING = "air-riding"


class Material(Word):
    GLASS = "glass"
    POTTERY = "pottery"


class Pictured(Definition):
    """A definition that is drawn on the field."""

    name: Name
    """What the game calls it. By default, the name that it is listed under."""
    look: str
    """The shipped picture that it uses."""

    @classmethod
    def looks(cls) -> list[str]:
        written = cls.library().values()
        return list(dict.fromkeys(entry["look"] for entry in written if "look" in entry))

    @field_validator("look")
    @classmethod
    def _is_shipped(cls, look: str) -> str:
        for shipped in cls.looks():
            if fold(shipped) == fold(look):
                return shipped
        raise refusal(unknown(f"{cls.noun} picture", look, cls.looks()))


class Weapon(Pictured):
    """Something to fight with."""

    noun: ClassVar[str] = "weapon"

    kind: WeaponKind
    """Which rules apply. A `polearm` can be set against a charge; `lance` is medium or heavy."""
    damage: DiceRoll
    """Damage to a small or medium body; for `healing`, the hit points restored."""
    damage_large: DiceRoll
    """The same, for a large or huge body."""
    length: Number = Field(default=0, ge=0, le=30)
    """In feet. It gives a melee weapon its reach, and decides which blows can unseat."""
    hands: Whole = Field(default=1, ge=1, le=2)
    """How many hands it takes."""
    rate: Number = Field(default=0, ge=0, le=10)
    """Shots or castings a round; 0 for a weapon that is not shot."""
    ranges: Annotated[tuple[Range, Range, Range], Exactly("[short, medium, long]")] | None = None
    """Where short, medium and long range end, in metres; null for a melee weapon."""
    ammunition: Whole = Field(default=0, ge=0, le=1000)
    """Arrows, bolts, javelins, castings or charges carried."""

    @property
    def shoots(self) -> bool:
        """Whether it wounds from afar, by missile or magic."""
        return bool(self.rate) and self.kind is not WeaponKind.HEALING

    @model_validator(mode="after")
    def _suits_its_kind(self) -> Self:
        shot = self.kind.is_missile or self.kind.is_magic
        needs = {
            "length": (self.kind.is_melee, self.length),
            "rate": (shot, self.rate),
            "ranges": (not self.kind.is_melee, self.ranges),
        }
        problems = [
            Problem(f"a weapon of the kind `{self.kind}` needs `{key}` above 0", (key,))
            for key, (needed, given) in needs.items()
            if needed and not given
        ]
        if self.ranges and list(self.ranges) != sorted(self.ranges):
            problems.append(Problem("`ranges` must run from short to long", ("ranges",)))
        if problems:
            raise refusal(*problems)
        return self


class Mount(Pictured):
    """An animal that can be ridden."""

    noun: ClassVar[str] = "mount"

    movement: Movement
    """Top speed in movement points, each 0.5 m/s."""
    thac0: Thac0
    """The roll it needs to hit armour class 0. Lower is better."""
    armour_class: ArmourClass
    """Its own, without barding. Lower is better."""
    hit_points: HitPoints
    """The damage that kills it."""
    size: Size
    """Large and huge bodies take a weapon's `damage_large`."""
    legs: Whole = Field(default=4, ge=2, le=8)
    """Each beyond two makes its rider harder to pull down."""
    morale: Morale
    """It keeps its nerve when 2d10 is no more than this."""
    attacks: tuple[DiceRoll, ...] = Field(default=(), max_length=6)
    """The damage of each of its own attacks in a round."""
    trained: bool = False
    """Whether it is trained for war."""
    trainable: bool = True
    """Whether it can be schooled for war."""
    bonded: bool = False
    """A bonded mount never takes fright, and bears no other rider."""
    barding: Barding | None = None
    """Counts as armour class 5 (chain) or 3 (plate), where that is better than its own."""
    flies: bool = False
    """Whether it carries its rider through the air."""
    hovers: bool = False
    """Whether, flying, it can stay in one place."""
    sees_in_dark: bool = False
    """Whether it will move in total darkness."""
    frightens_horses: bool = False
    """Whether meeting it startles other mounts."""
    value: Gold = 0
    """Its worth in gold when taken alive."""
    saddlebags: Gold = 0
    """Gold that goes to whoever takes it."""


class Good(Model):
    """A fragile thing that may break in a fall."""

    name: Name
    """What the log calls it."""
    material: Material
    """Pottery survives a fall more often than glass."""
    packed: bool = False
    """Packed in something soft, it never breaks."""


class Troop(Pictured):
    """A kind of fighter."""

    noun: ClassVar[str] = "troop"

    thac0: Thac0
    """The roll he needs to hit armour class 0. Lower is better."""
    armour_class: ArmourClass
    """With his shield and dexterity counted in. Lower is better."""
    hit_points: HitPoints
    """The damage that kills him."""
    size: Size = Size.MEDIUM
    """Large and huge bodies take a weapon's `damage_large`."""
    strength: Score = 10
    """Checked on d20 to haul a rider down with a lasso."""
    dexterity: Score = 10
    """Checked on d20 to withstand a tackle. From 15 it makes him harder to grab."""
    riding: Score | None = None
    """Checked on d20 to keep his seat and master his mount; null if he is not proficient."""
    save_paralysis: Score = 14
    """The d20 roll that saves against paralysis. Lower is better."""
    save_breath: Score = 17
    """The d20 roll that saves against breath. Lower is better."""
    morale: Morale
    """He keeps his nerve when 2d10 is no more than this."""
    movement: Movement = 12
    """Top speed on foot in movement points, each 0.3 m/s."""
    shield: bool = False
    """Whether he carries a shield on his left arm."""
    weapons: tuple[Weapon, ...] = Field(default=(), max_length=8)
    """In order of preference. With nothing else he has a dagger."""
    mount: Mount | None = None
    """What he rides; null if he is on foot."""
    traits: tuple[Trait, ...] = Field(default=(), max_length=len(Trait))
    """Training that some rules ask for."""
    free_rein_weapon: Weapon | None = None
    """The one weapon that his `free-rein` covers; null for any."""
    goods: tuple[Good, ...] = Field(default=(), max_length=8)
    """The fragile things he carries."""
    ransom: Gold = 0
    """His worth in gold if he yields."""

    def has_free_rein(self, weapon: Weapon) -> bool:
        """Whether he is trained to use this weapon with no hand on the reins."""
        only = self.free_rein_weapon
        return Trait.FREE_REIN in self.traits and (only is None or only.name == weapon.name)
