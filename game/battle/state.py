"""Everything that a battle's systems share."""

from collections.abc import Iterable
from operator import attrgetter
from typing import TypeVar, cast

import esper

from game.battle.bodies import Bodies, Squads
from game.battle.components import Morale, Timed
from game.battle.events import Event, Happening
from game.battle.frame import Cast, Missiles, Outcome, Progress, Work
from game.battle.kernels.land import land_of
from game.battle.kernels.neighbours import empty_grid, gather
from game.battle.kernels.routes import empty_search
from game.battle.party import Party
from game.battle.vocabulary import NOBODY, Flag, Pose, Status
from game.content import definitions
from game.content.drill import Behaviour
from game.content.ground import survey
from game.content.level import Level
from game.rules.seeded import SeededDice

Component = TypeVar("Component")
Passing = TypeVar("Passing", bound=Timed)
BEHAVIOURS = tuple(Behaviour)


class State:
    """The battle's world must be esper's current one whenever this is used."""

    def __init__(self, level: Level, seed: int, roster: Cast) -> None:
        # What follows from the level.
        self.level, self.seed, self.book = level, seed, level.rules
        self.cast = roster
        self.squads = [squad for _, squad in level.squads]
        numbers = {kind: number for number, kind in enumerate(self.cast.kinds)}
        self.squad_kinds = [numbers[squad.kind] for squad in self.squads]
        self.labelled = level.squads_by_label()
        self.labelled_with_herds = level.squads_by_label(herds=True)
        self.armies = [self.labelled[side.name] for side in level.sides]
        self.objectives = level.objectives
        self.objective_numbers = {each.id: n for n, (_, each) in enumerate(self.objectives)}
        self.trigger_numbers = {each.id: n for n, each in enumerate(level.triggers)}
        self.land = land_of(survey(level.field), ())

        # What a snapshot holds, with the components of these entities.
        self.tick = 0
        self.dice = SeededDice(seed)
        self.body = Bodies(Bodies.blank(0))
        self.squad = Squads(Squads.blank(0))
        self.missiles = Missiles.blank(0)
        self.body_entities: list[int] = []
        self.squad_entities: list[int] = []
        self.parties: dict[int, Party] = {}
        self.parties_formed = 0
        self.works: list[Work] = []
        self.fired: list[int] = []
        self.progress: list[Progress] = []
        self.last_blood = 0
        """The last tick at which anyone was hurt, or the level's story moved on."""
        self.contested_at = 0
        """The last tick at which more than one side was unbroken."""
        self.sleeping: list[int] = []
        """The sides whose alarm has not been raised."""
        self.outcome: Outcome | None = None

        # What does not outlast a tick.
        self.grid = empty_grid(*level.field.size)
        self.search = empty_search(self.land)
        self.events: list[Event] = []

    def troop(self, row: int) -> definitions.Troop:
        return cast(definitions.Troop, self.cast.kinds[self.body.kind[row]])

    def breed(self, row: int) -> definitions.Mount:
        return cast(definitions.Mount, self.cast.kinds[self.body.kind[row]])

    def party_of(self, row: int) -> Party:
        return self.parties[self.body.party[row]]

    def morale(self, squad: int) -> Morale:
        return esper.component_for_entity(self.squad_entities[squad], Morale)

    def members(self, squad: int) -> range:
        first = self.squad.first[squad]
        return range(first, first + self.squad.count[squad])

    def foes_of(self, side: int) -> list[int]:
        """The squads of every other side."""
        return [squad for other, army in enumerate(self.armies) if other != side for squad in army]

    def rider_or_self(self, row: int) -> int:
        """The rider of a ridden mount, or else the body itself."""
        rider = self.body.rider[row]
        return row if rider == NOBODY else rider

    def mount_or_self(self, row: int) -> int:
        """A mount itself, or a fighter's. NOBODY, for a fighter on foot."""
        return row if self.body.is_mount[row] else self.body.mount[row]

    def around(self, row: int, within: float) -> list[int]:
        """The fighters and loose mounts with no more than this much open space to a body."""
        body, found = self.body, self.grid.found
        count = gather(self.grid, body.table, body.x[row], body.y[row], body.radius[row] + within)
        near = set(map(self.rider_or_self, found[:count].tolist())) - {self.rider_or_self(row)}
        return sorted(filter(self.is_present, near))

    def is_active(self, row: int) -> bool:
        return self.body.status[row] == Status.ACTIVE

    def is_present(self, row: int) -> bool:
        """Whether a body is alive and still part of the battle."""
        return row != NOBODY and self.body.status[row] < Status.DEAD

    def is_fighter(self, row: int) -> bool:
        """Whether a body is present, and not a mount."""
        return self.is_present(row) and not self.body.is_mount[row]

    def get(self, row: int, kind: type[Component]) -> Component:
        return esper.component_for_entity(self.body_entities[row], kind)

    def find(self, row: int, kind: type[Component]) -> Component | None:
        return esper.try_component(self.body_entities[row], kind)

    def attach(self, row: int, component: object) -> None:
        esper.add_component(self.body_entities[row], component)

    def detach(self, row: int, kind: type) -> None:
        if esper.has_component(self.body_entities[row], kind):
            esper.remove_component(self.body_entities[row], kind)

    def end_passing_states(self, row: int) -> None:
        components: tuple[object, ...] = esper.components_for_entity(self.body_entities[row])
        for component in components:
            if isinstance(component, Timed):
                self.detach(row, type(component))

    def every(self, kind: type[Passing]) -> list[Passing]:
        """The passing states of a kind, by row."""
        # The order of an esper query depends on its history, which a snapshot does not keep.
        return sorted((each for _, each in esper.get_component(kind)), key=attrgetter("row"))

    def due(self, kind: type[Passing]) -> Iterable[Passing]:
        """The passing states of a kind whose time has come, by row, and still in force."""
        if not esper.get_component(kind):
            return ()
        found = [each for each in self.every(kind) if each.due <= self.tick]
        return (each for each in found if self.find(each.row, kind) is each)

    def flag(self, row: int, flag: Flag, on: bool = True) -> None:
        flags = self.body.flags
        flags[row] = flags[row] | flag if on else flags[row] & ~flag

    def pose(self, row: int, pose: Pose, ticks: int = 0) -> None:
        body = self.body
        body.pose[row] = pose
        body.pose_from[row], body.pose_until[row] = self.tick, self.tick + ticks

    def tell(
        self,
        what: Happening,
        actor: int,
        target: int = NOBODY,
        success: bool = True,
        amount: int = 0,
        at: int | None = None,
    ) -> None:
        """Record an event, with the dice rolled since the last one. `at` is a body."""
        rolls, rules = self.dice.drain()
        where = actor if at is None else at
        x, y = self.body.x[where], self.body.y[where]
        self.events.append(
            Event(self.tick, what, actor, target, x, y, success, amount, rolls, rules)
        )
