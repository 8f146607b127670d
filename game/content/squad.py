"""A squad, as a level describes it."""

from typing import Self

from pydantic import Field, field_validator, model_validator

from game.content.bearings import Bearing, unit_vector
from game.content.definitions import Mount, Troop
from game.content.drill import Aim, Behaviour, Formation
from game.content.field import Point
from game.content.labels import Labels, SquadId
from game.content.model import Model, Name, Whole
from game.content.problems import Kind, Problem, missing, one_of, refusal
from game.content.script import ScriptedOrder
from game.content.vetting import Place, Vetting

MOST_FIGHTERS = 20_000
_FOR_FIGHTERS = ("members", "orders", "patrol")


class Member(Model):
    """One fighter who differs from the rest of his squad."""

    name: Name | None = None
    """His own name."""
    mount_name: Name | None = None
    """His mount's own name."""
    troop: Troop | None = None
    """His own numbers, arms and mount. He must ride if the squad does, and not otherwise."""
    wounds: Whole = Field(default=0, ge=0, le=10_000)
    """Hit points that he has lost already. He keeps at least one."""
    mount_wounds: Whole = Field(default=0, ge=0, le=10_000)
    """The same for his mount."""


class Squad(Model):
    """Fighters of one `troop`, or a riderless herd of one `mount`."""

    id: SquadId | None = None
    """A name for orders, objectives and triggers to refer to. Several squads may share one."""
    name: Name | None = None
    """What the game calls it; by default it is named after its troop."""
    troop: Troop | None = None
    """Who they are."""
    mount: Mount | None = None
    """In place of `troop`: the animals of a herd."""
    count: Whole = Field(default=1, ge=1, le=MOST_FIGHTERS)
    """How many there are."""
    members: tuple[Member, ...] = Field(default=(), max_length=100)
    """The first few of them, where they have names, wounds or arms of their own."""
    at: Place
    """Its centre."""
    facing: Bearing = 0
    """A compass bearing in degrees: 0 is north and 90 is east. It wraps, so −90 is 270."""
    formation: Formation = Formation.LINE
    """How it is drawn up."""
    behaviour: Behaviour = Behaviour.AUTO
    """How the computer leads it."""
    aim: Aim = Aim.AUTO
    """Which body of a mounted foe it attacks."""
    orders: tuple[ScriptedOrder, ...] = Field(default=(), max_length=100)
    """What it does, in turn, when the computer leads it."""
    reserve: bool = False
    """Whether it is off the field until a trigger brings it on."""
    torches: bool = False
    """Whether it carries torches."""
    asleep: bool = False
    """Whether it sleeps until an alarm."""
    patrol: tuple[Place, ...] = Field(default=(), max_length=100)
    """Places that it walks round until an alarm."""
    tethered: bool = False
    """Whether the mounts of a herd, or of sleepers, are tied until somebody takes them."""

    @property
    def kind(self) -> Troop | Mount:
        kind = self.troop or self.mount
        assert kind
        return kind

    @property
    def heading(self) -> tuple[float, float]:
        """Its facing as a unit vector."""
        return unit_vector(self.facing)

    @classmethod
    def problems_with_keys(cls, given: set[str]) -> list[Problem]:
        mend = 'to change what they ride, write "troop": {"based_on": …, "mount": …}'
        return one_of("a squad", given, "troop", "mount", mend=mend)

    @field_validator("at")
    @classmethod
    def _has_footing(cls, at: Point) -> Point:
        return Vetting.current().check_footing(at)

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        problems = self._problems_with_members() if self.troop else self._problems_with_herd()
        if self.reserve and not self.id:
            problems.append(missing("id"))
        elif self.reserve and self.id and not Labels.current().is_brought(self.id):
            message = "no trigger has this squad's id under `bring`; add one, or it never comes on"
            problems.append(Problem(message, ("reserve",)))
        if self.tethered and self.troop and not (self.asleep and self.troop.mount):
            message = "only a herd, or the mounts of riders who are `asleep`, can be `tethered`"
            problems.append(Problem(message, ("tethered",)))
        if problems:
            raise refusal(*problems)
        return self

    def _problems_with_herd(self) -> list[Problem]:
        given = (key for key in _FOR_FIGHTERS if getattr(self, key))
        return [Problem(f"a herd takes no `{key}`", (key,), Kind.KEY) for key in given]

    def _problems_with_members(self) -> list[Problem]:
        assert self.troop
        message = "he must ride if his squad does, and be on foot if it is"
        problems = [
            Problem(message, ("members", place, "troop"))
            for place, member in enumerate(self.members)
            if member.troop and bool(member.troop.mount) != bool(self.troop.mount)
        ]
        if len(self.members) > self.count:
            message = f"these are {len(self.members)}; raise the squad's `count` to match"
            problems.append(Problem(message, ("members",)))
        return problems
