"""Finding triggers and objectives that wait for what can never happen."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from game.content.checks.plot import Plot
from game.content.conditions import Condition
from game.content.problems import Problem, Steps, subject
from game.content.spelling import quote
from game.content.story import Goal, Trigger

_LONGEST_LOOP_SHOWN = 6
Blockers = set[Steps]
"""Triggers and objectives, at least one of which must happen first. Empty if none need."""


def deadlocks(plot: Plot) -> Iterator[Problem]:
    yield from _waits_for_the_end(plot)
    yield from _Unfolding(plot).loops()


def _waits_for_the_end(plot: Plot) -> Iterator[Problem]:
    objectives = (placed.objective for placed in plot.objectives)
    last = {each.id for each in objectives if each.goal is Goal.PROTECT and not each.deadline}
    waits = [(placed.steps, placed.objective.since) for placed in plot.objectives]
    waits += [(test.steps, test.condition.since) for test in plot.tests()]
    for steps, since in waits:
        if since and since in last:
            message = f"{quote(since)} is met only as the battle ends; give it a `deadline`"
            yield Problem(message, (*steps, "since"))


class _Unfolding:
    """Lets everything happen that could, supposing that the fighting goes as it needs to."""

    def __init__(self, plot: Plot) -> None:
        self._plot = plot
        self._triggers: dict[Steps, Trigger] = {
            ("triggers", number): each for number, each in enumerate(plot.level.triggers)
        }
        self._objectives = {placed.steps: placed for placed in plot.objectives}
        ids: dict[Steps, str | None] = {steps: each.id for steps, each in self._triggers.items()}
        self._ids = ids | {placed.steps: placed.objective.id for placed in plot.objectives}
        self._named = {name: steps for steps, name in self._ids.items()}
        self._bringers: dict[str | None, Blockers] = defaultdict(set)
        for steps, trigger in self._triggers.items():
            for name in trigger.bring:
                self._bringers[name].add(steps)
        self._stuck: dict[Steps, Blockers] = {steps: set() for steps in self._ids}
        self._unfold()

    def loops(self) -> Iterator[Problem]:
        """What merely waits on a loop is not at fault."""
        seen: set[Steps] = set()
        for steps in self._stuck:
            trail = []
            while steps not in seen:
                seen.add(steps)
                trail.append(steps)
                steps = min(self._stuck[steps])
            if steps in trail:
                yield self._loop(trail[trail.index(steps) :])

    def _loop(self, links: list[Steps]) -> Problem:
        names = [quote(self._ids[each]) if self._ids[each] else subject(each) for each in links]
        if len(names) > _LONGEST_LOOP_SHOWN:
            names[_LONGEST_LOOP_SHOWN - 1 :] = ["…"]
        chain = " → ".join([*names, names[0]])
        cause = "through `since` or a squad in `reserve`, it waits for itself"
        return Problem(f"this can never happen: {cause}, {chain}", links[0])

    def _unfold(self) -> None:
        waiting: dict[Steps, set[Steps]] = defaultdict(set)
        untried = set(self._stuck)
        while untried:
            steps = untried.pop()
            if steps in self._stuck and (blockers := self._blockers_of(steps)):
                self._stuck[steps] = blockers
                for blocker in blockers:
                    waiting[blocker].add(steps)
            elif steps in self._stuck:
                del self._stuck[steps]
                untried |= waiting[steps]

    def _blockers_of(self, steps: Steps) -> Blockers:
        if steps in self._triggers:
            return self._of_test(self._triggers[steps].when, self._plot.player_squads)
        _, objective, side, squads = self._objectives[steps]
        if blockers := self._of_moment(objective.since):
            return blockers
        if objective.goal is Goal.TASK:
            return self._of_test(objective.when, self._plot.armies[side])
        if objective.goal in (Goal.PROTECT, Goal.SURVIVE):
            return set()
        return self._of_all(squads) if objective.goal is Goal.ROUT else self._of_any(squads)

    def _of_test(self, test: Condition | None, own: Sequence[int]) -> Blockers:
        if test is None:
            return set()
        labelled = self._plot.labelled
        squads = labelled.get(test.who, own)
        if test.all:
            return next(filter(None, (self._of_test(each, squads) for each in test.all)), set())
        if test.any:
            options = [self._of_test(each, squads) for each in test.any]
            return set().union(*options) if all(options) else set()
        if test.beaten:
            return self._of_all(labelled[test.beaten])
        if test.near:
            return self._of_any(squads) or self._of_any(labelled[test.near])
        if test.inside or test.losses or test.did:
            return self._of_any(squads)
        return self._of_moment(test.since)

    def _of_moment(self, name: str | None) -> Blockers:
        return {self._named[name]} if name and self._named[name] in self._stuck else set()

    def _of_all(self, squads: Sequence[int]) -> Blockers:
        """What keeps one of these off the field."""
        return next(filter(None, map(self._of_squad, squads)), set())

    def _of_any(self, squads: Sequence[int]) -> Blockers:
        """What keeps every one of these off the field."""
        if not all(map(self._of_squad, squads)):
            return set()
        return set().union(*map(self._of_squad, squads))

    def _of_squad(self, number: int) -> Blockers:
        squad = self._plot.squads[number]
        bringers = self._bringers[squad.id]
        return bringers if squad.reserve and self._stuck.keys() >= bringers else set()
