"""What the viewer of a gallery scene may change."""

from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from game.content.bearings import Bearing
from game.content.definitions import Morale, Mount, Thac0, Trait, Troop, Weapon
from game.content.drill import Aim, Gait
from game.content.field import Light, Point
from game.content.labels import SquadName
from game.content.model import Model, Name, Whole
from game.content.problems import Problem, missing, refusal
from game.content.script import ScriptedOrder
from game.content.squad import Squad
from game.content.terrain import IMPASSABLE, Terrain
from game.content.vetting import Place, Vetting

if TYPE_CHECKING:
    from game.content.level import Level

_OF_THE_FIELD = ("ground", "light")
_OF_THE_SQUAD = ("count", "at", "facing", "aim", "orders", "torches")
_OF_THE_TROOP = ("mount", "thac0", "morale", "traits")


class Change(Model):
    """How one option differs from the level. All but `ground` and `light` change a squad."""

    troop: Troop | None = None
    """Who they are."""
    mount: Mount | None = None
    """What they ride, and so its size, training and barding."""
    weapon: Weapon | None = None
    """In place of their first weapon."""
    thac0: Thac0 | None = None
    """Their skill at arms."""
    riding: Annotated[Whole, Field(ge=0, le=25)] | None = None
    """Their riding score; 0 for none."""
    morale: Morale | None = None
    """Their morale."""
    traits: Annotated[tuple[Trait, ...], Field(max_length=len(Trait))] | None = None
    """In place of their traits."""
    count: Annotated[Whole, Field(ge=1, le=30)] | None = None
    """How many there are."""
    at: Place | None = None
    """Where they begin."""
    facing: Bearing | None = None
    """The bearing that they begin with."""
    aim: Aim | None = None
    """Which body of a mounted foe they attack."""
    torches: bool | None = None
    """Whether they carry torches."""
    orders: Annotated[tuple[ScriptedOrder, ...], Field(max_length=100)] | None = None
    """In place of their orders."""
    gait: Gait | None = None
    """The pace at which they follow every order."""
    point: Literal["breast", "shield"] | None = None
    """Where they aim in a `joust`, if not at the helm."""
    seat: Literal["turned", "crouched"] | None = None
    """How they sit in a `joust`, if not upright."""
    ground: Terrain | None = None
    """The terrain wherever no feature lies."""
    light: Light | None = None
    """The light away from fires and torches."""

    @field_validator("at")
    @classmethod
    def _has_footing(cls, at: Point | None) -> Point | None:
        return at and Vetting.current().check_footing(at)

    @field_validator("ground")
    @classmethod
    def _can_be_stood_on(cls, ground: Terrain | None) -> Terrain | None:
        if ground in IMPASSABLE:
            raise refusal(Problem(f"nobody can stand on `{ground}`; choose another ground"))
        return ground

    @property
    def given(self) -> dict[str, Any]:
        return {key: value for key, value in self if value is not None}

    def made_to(self, level: "Level", who: str | None) -> "Level":
        sides = tuple(
            side.model_copy(
                update={"squads": tuple(self._squad(s) if s.id == who else s for s in side.squads)}
            )
            for side in level.sides
        )
        field = level.field.model_copy(update=self._among(_OF_THE_FIELD))
        return level.model_copy(update={"sides": sides if who else level.sides, "field": field})

    def _squad(self, squad: Squad) -> Squad:
        if squad.troop is None:
            return squad.model_copy(update=self._among(("mount", "count", "at", "facing")))
        troop, numbers = self.troop or squad.troop, self._among(_OF_THE_TROOP)
        if self.weapon:
            numbers["weapons"] = (self.weapon, *troop.weapons[1:])
        if self.riding is not None:
            numbers["riding"] = self.riding or None
        changes = self._among(_OF_THE_SQUAD)
        if numbers or self.troop:
            plain = tuple(member.model_copy(update={"troop": None}) for member in squad.members)
            changes |= {"troop": troop.model_copy(update=numbers), "members": plain}
        if self.gait:
            orders = changes.get("orders", squad.orders)
            changes["orders"] = tuple(o.model_copy(update={"gait": self.gait}) for o in orders)
        squad = squad.model_copy(update=changes)
        return squad.model_copy(update={"members": squad.members[: squad.count]})

    def _among(self, keys: tuple[str, ...]) -> dict[str, Any]:
        return {key: value for key, value in self.given.items() if key in keys}


class Choice(Model):
    """Something that the rule depends on, as a row of buttons."""

    name: Name
    """Its heading, such as `Weapon`."""
    who: SquadName | None = None
    """The id of the squad that it changes."""
    options: dict[Name, Change] = Field(min_length=2, max_length=4)
    """Two to four, by the words on their buttons. The level as it is written is `{}`."""

    @property
    def usual(self) -> str:
        return next(name for name, change in self.options.items() if not change.given)

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        changed = [change.given.keys() for change in self.options.values()]
        if sum(not keys for keys in changed) != 1:
            message = "exactly one option must be `{}`, for the level as it is written"
            raise refusal(Problem(message, ("options",)))
        if not self.who and any(keys - _OF_THE_FIELD for keys in changed):
            raise refusal(missing("who"))
        return self
