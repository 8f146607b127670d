"""Finding enemies, zones and places that walls or water put out of reach."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

import numpy as np

from game.content.checks.plot import Plot
from game.content.definitions import Troop, WeaponKind
from game.content.field import Point
from game.content.ground import survey
from game.content.problems import Problem
from game.content.regions import corners, label_regions
from game.content.spelling import quote
from game.content.story import Goal

_MEND = "leave a gap or a `stream`"
_SHUT = 0
"""The region of every cell that cannot be entered."""


def out_of_reach(plot: Plot) -> Iterator[Problem]:
    land = _Land(plot)
    yield from land.zones_out_of_reach()
    yield from land.places_out_of_reach()
    yield from land.squads_cut_off()


class _Land:
    def __init__(self, plot: Plot) -> None:
        self._plot = plot
        self._ground = survey(plot.level.field)
        self._regions = label_regions(self._ground.passable)
        self._of_zone = cache(self._regions_of)
        self._starts = [
            {self._at(squad.at)} | (self._of_zone(zone) if zone and not squad.reserve else set())
            for side in plot.level.sides
            for squad in side.squads
            for zone in [squad.troop and side.deploy]
        ]
        """The regions in which each squad may begin."""

    def zones_out_of_reach(self) -> Iterator[Problem]:
        plot = self._plot
        for number, side in enumerate(plot.level.sides):
            if side.deploy and not self._of_zone(side.deploy):
                message = f"the zone {quote(side.deploy)} has no open ground to stand on"
                yield Problem(message, ("sides", number, "deploy"))
        visits = [((*s, "inside"), test.inside, squads) for s, test, squads in plot.tests()]
        for steps, objective, number, squads in plot.objectives:
            if objective.goal is Goal.CAPTURE:
                stables, squads = self._starts_of(squads), plot.armies[number]
                if stables and not self._can_enter(squads, stables):
                    yield Problem(f"walls or water keep this side from the mounts; {_MEND}", steps)
            visits.append(((*steps, "zone"), objective.zone, squads))
        for steps, zone, squads in visits:
            if zone and squads and not self._can_enter(squads, self._of_zone(zone)):
                yield Problem(
                    f"walls or water keep them from the zone {quote(zone)}; {_MEND}", steps
                )

    def places_out_of_reach(self) -> Iterator[Problem]:
        """A place inside an obstacle is no fault, since a march ends as near to it as it can."""
        plot = self._plot
        marches = [((*steps, "to"), order.to, squad) for steps, order, squad in plot.orders()]
        for number, squad in enumerate(plot.squads):
            beat = enumerate(squad.patrol)
            marches += [((*plot.steps[number], "patrol", n), at, number) for n, at in beat]
        for steps, place, number in marches:
            if (
                place
                and self._at(place) != _SHUT
                and not self._can_enter([number], {self._at(place)})
            ):
                yield Problem(f"walls or water keep this squad from going there; {_MEND}", steps)

    def squads_cut_off(self) -> Iterator[Problem]:
        """Those that can neither come at an enemy nor be come at by one."""
        plot = self._plot
        forces = {
            number: [(plot.sides[number], region, _shot(troop)) for region in self._starts[number]]
            for number, squad in enumerate(plot.squads)
            if (troop := squad.troop)
        }
        postings = {posting for each in forces.values() for posting in each}
        if len({side for side, _, _ in postings}) < 2:
            return
        sides, places, shots = map(np.array, zip(*postings, strict=True))
        near, far = corners(self._regions)
        their_near, their_far = near[:, places], far[:, places]

        @cache
        def can_meet(side: int, region: int, shot: float) -> bool:
            # The gap between two regions' boxes is never too wide, so a doubtful shot is allowed.
            apart = np.maximum(near[:, [region]] - their_far, their_near - far[:, [region]])
            in_range = np.hypot(*apart.clip(0)) < np.maximum(shots, shot)
            return bool(((sides != side) & ((places == region) | in_range)).any())

        message = f"walls or water cut this squad off from every enemy; {_MEND}"
        for number, its_postings in forces.items():
            if not any(can_meet(*posting) for posting in its_postings):
                yield Problem(message, (*plot.steps[number], "at"))

    def _at(self, place: Point) -> int:
        return int(self._regions[self._ground.cell(place)])

    def _regions_of(self, name: str) -> set[int]:
        zone = self._plot.level.zones[name]
        within = np.unique(self._ground.within(zone.shape, self._regions))
        return set(within.tolist() or [self._at(zone.middle)]) - {_SHUT}

    def _starts_of(self, squads: Iterable[int]) -> set[int]:
        return set().union(*(self._starts[number] for number in squads))

    def _can_enter(self, squads: Sequence[int], regions: set[int]) -> bool:
        kinds = (self._plot.squads[number].troop for number in squads)
        return any(map(_flies, kinds)) or not regions.isdisjoint(self._starts_of(squads))


def _flies(troop: Troop | None) -> bool:
    return bool(troop and troop.mount and troop.mount.flies)


def _shot(troop: Troop) -> float:
    """How far it can strike across an obstacle."""
    if _flies(troop):
        return math.inf
    harmless = (WeaponKind.LASSO, WeaponKind.HEALING)
    bands = (weapon.ranges for weapon in troop.weapons if weapon.kind not in harmless)
    return max((ranges[-1] for ranges in bands if ranges), default=0)
