"""The company: named riders, their horses and their gold. A change makes a new one."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Annotated, Any, NamedTuple, Self

from pydantic import AfterValidator, Field, PlainSerializer

from game.content.campaign import Outfit
from game.content.catalogue import Definition
from game.content.definitions import Barding, Mount, Troop, Weapon
from game.content.model import Model, Name
from game.content.rulebook import Rulebook

Tally = Annotated[int, Field(ge=0, le=10**9)]
Book = Annotated[Name, AfterValidator(lambda name: Rulebook.named(name).name)]
"""The id of a shipped rulebook."""


def _briefly(definition: Definition) -> object:
    """A shipped definition is stored by name, and any other whole."""
    names = (name for name, shipped in type(definition).shipped().items() if shipped == definition)
    return next(names, None) or definition.model_dump(mode="json")


Breed = Annotated[Mount, PlainSerializer(_briefly)]
Lance = Annotated[Weapon, PlainSerializer(_briefly)]


class Kept(Model):
    """Something that the game keeps between sittings."""

    def but(self, **changes: Any) -> Self:  # noqa: ANN401
        return self.model_copy(update=changes)


class Care(StrEnum):
    SCHOOLING = auto()
    TENDING = auto()


class Horse(Kept):
    name: Name
    breed: Breed
    """Without its barding."""
    barding: Barding | None = None
    wounds: Tally = 0
    care: Care | None = None
    lessons: Tally = 0
    """The days of schooling that it has had."""

    @classmethod
    def of(cls, name: str, mount: Mount, wounds: int = 0) -> "Horse":
        bare = mount.model_copy(update={"barding": None, "saddlebags": 0})
        return cls(name=name, breed=bare, barding=mount.barding, wounds=wounds)

    @property
    def mount(self) -> Mount:
        return self.breed.model_copy(update={"barding": self.barding})

    @property
    def health(self) -> float:
        return 1 - self.wounds / self.breed.hit_points


class Rank(NamedTuple):
    name: str
    battles: int
    """How many he must have come through."""
    skill: int
    """Added to his attacks and his riding."""
    hit_points: int


RANKS = (
    Rank("Green", 0, -1, 0),
    Rank("Seasoned", 1, 0, 0),
    Rank("Veteran", 4, 1, 2),
    Rank("Champion", 8, 2, 4),
)
GREEN, SEASONED = RANKS[:2]


class Rider(Kept):
    name: Name
    squad: Name
    """The id of his detachment."""
    horse: Horse
    lance: Lance | None = None
    broken: bool = False
    """Whether his lance is. Until it is replaced he cuts himself a light one."""
    battles: Tally = 0
    wounds: Tally = 0
    resting: bool = False
    """Whether he stays in camp, even if a recruit must take his place."""

    @property
    def rank(self) -> Rank:
        return next(rank for rank in reversed(RANKS) if self.battles >= rank.battles)

    @property
    def lance_in_hand(self) -> Weapon | None:
        return Weapon.named("light-lance") if self.broken else self.lance

    def troop(self, base: Troop, outfits: Sequence[Outfit]) -> Troop:
        """`base` with his own skill and, where it has such things, his own horse and lance."""
        rank, lance, horse = self.rank, self.lance_in_hand, self.horse
        skill = rank.skill + sum(each.skill for each in outfits)
        changes = {
            "thac0": max(-10, min(base.thac0 - skill, 30)),
            "riding": base.riding and max(1, min(base.riding + skill, 25)),
            "armour_class": max(-10, base.armour_class - sum(each.armour for each in outfits)),
            "morale": min(base.morale + sum(each.morale for each in outfits), 30),
            "hit_points": min(base.hit_points + rank.hit_points, 100_000),
            "weapons": tuple(lance if lance and w.kind.is_lance else w for w in base.weapons),
            "mount": base.mount and horse.mount,
        }
        return base.model_copy(update=changes)


class Company(Kept):
    gold: Tally = 0
    riders: tuple[Rider, ...] = ()
    spares: tuple[Horse, ...] = ()
    outfits: tuple[tuple[Name, Name], ...] = ()
    """Each is the id of a squad, and the name of something that it has from the outfitter."""
    days: Tally = 0
    """Spent in this camp."""
    named: Tally = 0
    """How many names it has given out."""
    fallen: tuple[Name, ...] = ()
    """The riders who have been slain, whose names no newcomer takes."""

    @property
    def horses(self) -> tuple[Horse, ...]:
        return (*(rider.horse for rider in self.riders), *self.spares)

    def squad(self, label: str) -> list[Rider]:
        return [rider for rider in self.riders if rider.squad == label]

    def with_rider(self, rider: Rider) -> "Company":
        """With him in place of his namesake."""
        return self.but(riders=tuple(rider if r.name == rider.name else r for r in self.riders))

    def with_horse(self, horse: Horse) -> "Company":
        """With it in place of its namesake, whether ridden or spare."""
        riders = (r.but(horse=horse) if r.horse.name == horse.name else r for r in self.riders)
        spares = (horse if each.name == horse.name else each for each in self.spares)
        return self.but(riders=tuple(riders), spares=tuple(spares))

    def stabling(self, *horses: Horse) -> "Company":
        """With these as spares, but for any that are worth nothing, which are turned loose."""
        return self.but(spares=(*self.spares, *(each for each in horses if each.breed.value)))
