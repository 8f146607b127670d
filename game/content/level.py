"""A level: the field, the sides and the book they fight under."""

from math import prod
from typing import Annotated, Any, Self

from pydantic import (
    Field,
    ModelWrapValidatorHandler,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)

from game.content.catalogue import Catalogue, Entry
from game.content.definitions import Mount, Troop, Weapon
from game.content.field import Area, Battlefield
from game.content.labels import Labels, ZoneId, ZoneName
from game.content.model import Exactly, Model, Name, Prose, Whole
from game.content.problems import Problem, alongside, refusal, repeated
from game.content.rulebook import Rulebook
from game.content.scene import Scene
from game.content.spelling import Word, fold
from game.content.squad import MOST_FIGHTERS, Squad
from game.content.story import Objective, Trigger
from game.content.vetting import Place, Vetting

FORMAT = 1
MOST_SIDES = 8
MOST_DEFINITIONS = 500
_ELBOW_ROOM = 2


class Edge(Word):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"


class TrapKind(Word):
    ROPE = "rope"
    TRIPWIRE = "tripwire"


class Trap(Model):
    """A hidden line that catches riders."""

    kind: TrapKind
    """A rope sweeps the rider off; a tripwire brings the mount down."""
    line: Annotated[tuple[Place, Place], Exactly("[start, end]")]
    """Its two ends."""


class Zone(Area):
    """A named place, shaped as a line, circle or polygon."""

    @model_validator(mode="after")
    def _is_on_the_field(self) -> Self:
        Vetting.current().check_place(self.middle)
        return self


def _nearest_edge(side: dict[str, Any]) -> Edge:
    field, squads = Vetting.current().field, side.get("squads")
    if not field or not squads:
        return Edge.WEST
    count = sum(squad.count for squad in squads)
    x, y = (sum(squad.at[axis] * squad.count for squad in squads) / count for axis in (0, 1))
    width, height = field.size
    distances = {Edge.WEST: x, Edge.EAST: width - x, Edge.NORTH: y, Edge.SOUTH: height - y}
    return min(distances, key=distances.__getitem__)


class Side(Model):
    """An army. Every side is the enemy of every other."""

    name: Name
    """What the game and its reports call it."""
    player: bool = False
    """Whether the player leads it. With no such side, the level is one to watch."""
    squads: tuple[Squad, ...] = Field(min_length=1, max_length=MOST_FIGHTERS)
    """Its fighters and herds."""
    edge: Edge = Field(default_factory=_nearest_edge)
    """The edge of the field that it leaves by; by default, the one nearest to its squads."""
    hours: Whole = Field(default=0, ge=0, le=1000)
    """Hours of work to spend on stakes and traps before the battle."""
    traps: tuple[Trap, ...] = Field(default=(), max_length=200)
    """Traps that it has already laid."""
    deploy: ZoneName | None = None
    """The zone within which the player may draw up its squads before the battle."""
    objectives: tuple[Objective, ...] = Field(default=(), max_length=50)
    """It wins by meeting all that are not optional, and loses by failing one."""

    @property
    def fighters(self) -> int:
        """How many it begins with. A rider and his mount are one, as is each animal of a herd."""
        return sum(squad.count for squad in self.squads)

    @field_validator("name")
    @classmethod
    def _is_its_own(cls, name: str) -> str:
        return Vetting.current().check_name(name)

    @field_validator("player")
    @classmethod
    def _is_the_only_one(cls, player: bool) -> bool:
        return Vetting.current().check_player(player)


class Level(Model):
    """A battle."""

    schema_url: Prose | None = Field(default=None, alias="$schema")
    """Where an editor finds this schema. The game never opens it."""
    format: Whole = Field(default=FORMAT, ge=1, le=FORMAT)
    """The version of the level format."""
    name: Name
    """The title."""
    briefing: Prose = ""
    """What the player reads in the list of battles. In battle, it is the tip of the title."""
    hint: Prose = ""
    """Advice shown while the battle waits to begin."""
    order: Whole = Field(default=1000, ge=0, le=1_000_000)
    """Its place in the list of levels, lowest first."""
    seed: Whole = Field(default=1, ge=0, le=2**63 - 1)
    """The same seed and orders give the same battle. Without it, the menus deal new dice."""
    rules: Rulebook = Field(default_factory=lambda: Rulebook.named("2e"))
    """The rulebook; by default, `2e`."""
    field: Battlefield
    """The ground."""
    zones: dict[ZoneId, Zone] = Field(default_factory=dict, max_length=200)
    """Places for objectives, conditions and deployment, by name."""
    weapons: dict[Name, Weapon] = Field(default_factory=dict)
    """The level's own weapons, by name."""
    mounts: dict[Name, Mount] = Field(default_factory=dict)
    """The level's own mounts, by name."""
    troops: dict[Name, Troop] = Field(default_factory=dict)
    """The level's own troops, by name."""
    sides: tuple[Side, ...] = Field(min_length=1, max_length=MOST_SIDES)
    """The armies."""
    triggers: tuple[Trigger, ...] = Field(default=(), max_length=500)
    """Messages, reinforcements and alarms."""
    scene: Scene | None = None
    """Makes it a scene of the rules gallery."""

    @property
    def squads(self) -> list[tuple[int, Squad]]:
        """Each after its side, in the order in which a battle numbers them."""
        return [(n, squad) for n, side in enumerate(self.sides) for squad in side.squads]

    @property
    def objectives(self) -> list[tuple[int, Objective]]:
        """Each after its side, in the order in which a battle numbers them."""
        return [(n, each) for n, side in enumerate(self.sides) for each in side.objectives]

    def squads_by_label(self, herds: bool = False) -> dict[str | None, list[int]]:
        """The squads that each id and side's name stand for; a side's `herds` only if asked."""
        labelled: dict[str | None, list[int]] = {side.name: [] for side in self.sides}
        for number, (side, squad) in enumerate(self.squads):
            if squad.troop or herds:
                labelled[self.sides[side].name].append(number)
            if squad.id:
                labelled.setdefault(squad.id, []).append(number)
        return labelled

    @property
    def player_side(self) -> int | None:
        return next((index for index, side in enumerate(self.sides) if side.player), None)

    def under(self, book: Rulebook | str | None) -> Self:
        """This level fought under another book, or under its own if `book` is None."""
        if book is None:
            return self
        return self.model_copy(update={"rules": Rulebook.model_validate(book)})

    @classmethod
    def from_fields(cls, fields: dict[str, Any], build: ModelWrapValidatorHandler[Self]) -> Self:
        catalogue = Catalogue()
        problems: list[Problem] = []
        for key, kind in (("weapons", Weapon), ("mounts", Mount), ("troops", Troop)):
            if not isinstance(table := fields.get(key), dict):
                continue
            if len(table) > MOST_DEFINITIONS:
                message = f"`{key}` must hold at most {MOST_DEFINITIONS}"
                raise refusal(Problem(message, (key,)))
            fields[key] = {name: Entry(kind, name, written) for name, written in table.items()}
            twins = [entry for entry in fields[key].values() if not catalogue.add(entry)]
            problems += (repeated(entry.name).under(key) for entry in twins)
        vetting = Vetting(Battlefield.salvage(fields.get("field")))
        with catalogue.in_force(), vetting.in_force(), Labels(fields).in_force():
            return alongside(problems, lambda: build(fields))

    @field_validator("scene")
    @classmethod
    def _suits_its_squads(cls, scene: Scene | None, info: ValidationInfo) -> Scene | None:
        squads = [squad for side in info.data.get("sides", ()) for squad in side.squads]
        if scene and (problems := scene.problems_with(squads)):
            raise refusal(*problems)
        return scene

    @field_validator("sides", mode="wrap")
    @classmethod
    def _are_not_too_many(
        cls, written: object, build: ValidatorFunctionWrapHandler
    ) -> tuple[Side, ...]:
        _refuse_excess(_squads_in(written), "squads")  # before the work of reading them
        sides: tuple[Side, ...] = build(written)
        _refuse_excess(fighters := sum(side.fighters for side in sides), "fighters")
        if (field := Vetting.current().field) and fighters * _ELBOW_ROOM > prod(field.size):
            mend = f"give it {_ELBOW_ROOM} square metres for each"
            raise refusal(Problem(f"{fighters:,} fighters do not fit on this field; {mend}"))
        return sides


def _squads_in(sides: object) -> int:
    objects = [side for side in sides if isinstance(side, dict)] if isinstance(sides, list) else []
    lists = (side[key] for side in objects for key in side if fold(key) == "squads")
    return sum(len(squads) for squads in lists if isinstance(squads, list))


def _refuse_excess(count: int, what: str) -> None:
    if count > MOST_FIGHTERS:
        raise refusal(Problem(f"{count:,} {what} are too many; the most is {MOST_FIGHTERS:,}"))
