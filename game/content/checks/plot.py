"""A sound level's story, laid out for the checks that need the whole of it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.content.conditions import Condition
from game.content.level import Level
from game.content.problems import Steps
from game.content.script import ScriptedOrder
from game.content.story import Goal, Objective


class PlacedCondition(NamedTuple):
    steps: Steps
    condition: Condition
    squads: Sequence[int]
    """Those that it is about."""


class PlacedObjective(NamedTuple):
    steps: Steps
    objective: Objective
    side: int
    squads: Sequence[int]
    """Those who are to do it, or to be routed or robbed."""


class Plot:
    """Squads go by the numbers that a battle gives them."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self.sides = [side for side, _ in level.squads]
        self.squads = [squad for _, squad in level.squads]
        self.steps: list[Steps] = [
            ("sides", side, "squads", place)
            for side, army in enumerate(level.sides)
            for place in range(len(army.squads))
        ]
        self.labelled = level.squads_by_label()
        self.labelled_with_herds = level.squads_by_label(herds=True)
        self.armies = [self.labelled[side.name] for side in level.sides]
        self.objectives = list(self._objectives())

    @property
    def player_squads(self) -> Sequence[int]:
        """Whom a trigger is about, unless it says otherwise."""
        return self.armies[self.level.player_side or 0]

    def strength(self, squads: Sequence[int]) -> int:
        return sum(self.squads[number].count for number in squads)

    def orders(self) -> Iterator[tuple[Steps, ScriptedOrder, int]]:
        """Each with its squad."""
        for number, squad in enumerate(self.squads):
            for turn, order in enumerate(squad.orders):
                yield (*self.steps[number], "orders", turn), order, number

    def tests(self) -> Iterator[PlacedCondition]:
        """Every condition, however deep."""
        for number, trigger in enumerate(self.level.triggers):
            yield from self._within(("triggers", number, "when"), trigger.when, self.player_squads)
        for steps, objective, side, _ in self.objectives:
            yield from self._within((*steps, "when"), objective.when, self.armies[side])
            yield from self._within((*steps, "fails"), objective.fails, self.armies[side])
        for steps, order, squad in self.orders():
            yield from self._within((*steps, "when"), order.when, [squad])

    def _within(
        self, steps: Steps, test: Condition | None, own: Sequence[int]
    ) -> Iterator[PlacedCondition]:
        if test is None:
            return
        squads = self.labelled.get(test.who, own)
        yield PlacedCondition(steps, test, squads)
        yield from self._within((*steps, "unless"), test.unless, squads)
        for key, several in (("all", test.all), ("any", test.any)):
            for place, each in enumerate(several or ()):
                yield from self._within((*steps, key, place), each, squads)

    def _objectives(self) -> Iterator[PlacedObjective]:
        for side, army in enumerate(self.level.sides):
            others = [number for number, owner in enumerate(self.sides) if owner != side]
            foes = [number for number in others if self.squads[number].troop]
            for place, objective in enumerate(army.objectives):
                if objective.goal is Goal.CAPTURE:
                    squads = self.labelled_with_herds.get(objective.who, others)
                else:
                    usual = foes if objective.goal is Goal.ROUT else self.armies[side]
                    squads = self.labelled.get(objective.who, usual)
                yield PlacedObjective(("sides", side, "objectives", place), objective, side, squads)
