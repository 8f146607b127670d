"""A campaign: a company, and the battles that it fights in turn."""

from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from game.content.definitions import Barding, Gold, Mount, Troop, Weapon
from game.content.field import Battlefield, Point
from game.content.model import Model, Name, Prose, Whole
from game.content.problems import Problem, refusal
from game.content.spelling import fold, quote

MOST_RIDERS = 6
"""In one squad of the company."""
Days = Annotated[Whole, Field(ge=0, le=100)]
Bonus = Annotated[Whole, Field(ge=0, le=5)]


class Founder(Model):
    """A rider whom the company has from the start."""

    name: Name
    """His name."""
    horse: Name
    """His horse's name."""


class Detachment(Model):
    """One squad of the company."""

    id: Name
    """In each battle it mans the player's squads that have this id."""
    name: Name
    """What the camp calls it."""
    troop: Troop
    """Who its riders are, and what they ride at first."""
    riders: tuple[Founder, ...] = Field(default=(), max_length=MOST_RIDERS)
    """Those it begins with."""

    @field_validator("troop")
    @classmethod
    def _rides(cls, troop: Troop) -> Troop:
        if not troop.mount:
            raise refusal(Problem("the company rides; choose a troop with a `mount`"))
        return troop


class HorsePrice(Model):
    """A mount that is for sale."""

    mount: Mount
    """What the dealer sells."""
    price: Gold
    """In gold. It fetches only its `value` when it is sold again."""


class LancePrice(Model):
    """A lance that is for sale."""

    weapon: Weapon
    """A lance."""
    price: Gold
    """In gold."""

    @field_validator("weapon")
    @classmethod
    def _is_a_lance(cls, weapon: Weapon) -> Weapon:
        if not weapon.kind.is_lance:
            raise refusal(Problem(f"{quote(weapon.name)} is not a lance"))
        return weapon


class Outfit(Model):
    """Something bought once for a whole squad, which its recruits have too."""

    name: Name
    """What the outfitter calls it."""
    price: Gold
    """In gold, for each squad."""
    skill: Bonus = 0
    """What it adds to their attacks and their riding."""
    armour: Bonus = 0
    """What it takes off their armour class."""
    morale: Bonus = 0
    """What it adds to their morale."""


class Prices(Model):
    """What can be bought in camp, in gold."""

    ration: Gold = 1
    """What one man eats in a day."""
    rider: Gold = 200
    """A seasoned rider. He comes on a poor horse."""
    horses: tuple[HorsePrice, ...] = Field(default=(), max_length=20)
    """The dealer's stock."""
    lances: tuple[LancePrice, ...] = Field(default=(), max_length=6)
    """A broken lance can be replaced only by one of these, or by a light one for nothing."""
    barding: dict[Barding, Gold] = Field(default_factory=dict)
    """It is fitted to one horse, and cannot be moved or sold."""
    outfits: tuple[Outfit, ...] = Field(default=(), max_length=6)
    """The outfitter's stock."""


class Chapter(Model):
    """One battle, and the camp before it."""

    battle: Name
    """The name of a level file in the campaign's folder."""
    at: Point
    """Its place on the map."""
    story: Prose = ""
    """What the player reads before it."""
    ending: Prose = ""
    """What he reads once it is won."""
    purse: Gold = 0
    """The pay for winning."""
    keep: Whole = Field(default=3, ge=0, le=20)
    """How many of the mounts that it captures the company may keep. It takes the best."""
    fertile: bool = True
    """Whether horses can graze in the camp and on the march."""
    days: Days = 4
    """The most days that the company can stay in camp."""
    march: Days = 2
    """The days from the camp to the battle."""


class Campaign(Model):
    """A company, and the battles that it fights in turn."""

    schema_url: Prose | None = Field(default=None, alias="$schema")
    """Where an editor finds this schema. The game never opens it."""
    format: Whole = Field(default=1, ge=1, le=1)
    """The version of the campaign format."""
    title: Name
    """What the game calls it."""
    gold: Gold = 0
    """What the company begins with."""
    company: tuple[Detachment, ...] = Field(min_length=1, max_length=8)
    """Its squads."""
    prices: Prices = Field(default_factory=Prices)
    """What can be bought in camp."""
    map: Battlefield
    """The country, drawn as a field is. The road is added, from each battle to the next."""
    chapters: tuple[Chapter, ...] = Field(min_length=1, max_length=40)
    """The battles, in order."""

    @property
    def summary(self) -> str:
        riders = sum(len(each.riders) for each in self.company)
        return f"{self.title}, {len(self.chapters)} battles for a company of {riders}"

    def detachment(self, label: str | None) -> Detachment | None:
        return next((each for each in self.company if fold(each.id) == fold(label or "")), None)

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        chapters, squads = list(enumerate(self.chapters)), list(enumerate(self.company))
        outfits = enumerate(self.prices.outfits)
        riders = [(s, r, each) for s, squad in squads for r, each in enumerate(squad.riders)]
        problems = [
            *(
                p
                for n, each in chapters
                for p in self.map.problems_at(each.at, "chapters", n, "at")
            ),
            *_twins({("chapters", n, "battle"): each.battle for n, each in chapters}),
            *_twins({("prices", "outfits", n, "name"): each.name for n, each in outfits}),
            *_twins({("company", n, "id"): each.id for n, each in squads}),
            *_twins({("company", s, "riders", r, "name"): each.name for s, r, each in riders}),
            *_twins({("company", s, "riders", r, "horse"): each.horse for s, r, each in riders}),
        ]
        if problems:
            raise refusal(*problems)
        return self


def _twins(names: dict[tuple[str | int, ...], str]) -> list[Problem]:
    first = {fold(name): steps for steps, name in reversed(names.items())}
    return [
        Problem(f"{quote(name)} is used already; choose another", steps)
        for steps, name in names.items()
        if first[fold(name)] != steps
    ]
