"""Finding squads that walls or water keep from every enemy."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.content.definitions import Troop, WeaponKind
from game.content.ground import survey
from game.content.level import Level
from game.content.problems import Problem, Steps


class _Force(NamedTuple):
    steps: Steps
    side: int
    region: int
    shot: float
    """How far it can strike across an obstacle."""


def cut_off_squads(level: Level) -> list[Problem]:
    """A problem for each squad that can neither come at an enemy nor be come at by one."""
    ground = survey(level.field)
    regions = label_regions(ground.passable)
    forces = [
        _Force(("sides", s, "squads", q, "at"), s, regions[ground.cell(squad.at)], _shot(troop))
        for s, side in enumerate(level.sides)
        for q, squad in enumerate(side.squads)
        if (troop := squad.troop)
    ]
    if len({force.side for force in forces}) < 2:
        return []
    postings = {(force.side, force.region, force.shot) for force in forces}
    sides, places, shots = map(np.array, zip(*postings, strict=True))
    near, far = _corners(regions)
    their_near, their_far = near[:, places], far[:, places]

    @cache
    def can_meet(side: int, region: int, shot: float) -> bool:
        # The gap between two regions' boxes is never too wide, so a doubtful shot is allowed.
        apart = np.maximum(near[:, [region]] - their_far, their_near - far[:, [region]])
        in_range = np.hypot(*apart.clip(0)) < np.maximum(shots, shot)
        return bool(((sides != side) & ((places == region) | in_range)).any())

    message = "walls or water cut this squad off from every enemy; leave a gap or a `stream`"
    return [
        Problem(message, force.steps)
        for force in forces
        if not can_meet(force.side, force.region, force.shot)
    ]


def _shot(troop: Troop) -> float:
    if troop.mount and troop.mount.flies:
        return math.inf
    harmless = (WeaponKind.LASSO, WeaponKind.HEALING)
    bands = (weapon.ranges for weapon in troop.weapons if weapon.kind not in harmless)
    return max((ranges[-1] for ranges in bands if ranges), default=0)


def _corners(regions: NDArray[np.int32]) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """The least and the greatest row and column of each region, indexed [axis, region]."""
    near = np.full((2, regions.max() + 1), max(regions.shape), np.int32)
    far = np.zeros_like(near)
    for axis, places in enumerate(np.indices(regions.shape, np.int32)):
        np.minimum.at(near[axis], regions.ravel(), places.ravel())
        np.maximum.at(far[axis], regions.ravel(), places.ravel())
    return near, far


def label_regions(passable: NDArray[np.bool_]) -> NDArray[np.int32]:
    """Number the cells so that two passable ones match just when a walk joins them."""
    starts = passable.copy()
    starts[:, 1:] &= ~passable[:, :-1]
    runs = np.cumsum(starts, dtype=np.int32).reshape(passable.shape) * passable
    # Two runs on neighbouring rows first touch where one of them starts.
    touching = passable[1:] & passable[:-1] & (starts[1:] | starts[:-1])
    parents = list(range(int(runs.max()) + 1))

    def root(run: int) -> int:
        while parents[run] != run:
            parents[run] = parents[parents[run]]
            run = parents[run]
        return run

    for lower, upper in zip(runs[1:][touching].tolist(), runs[:-1][touching].tolist(), strict=True):
        parents[root(lower)] = root(upper)
    return np.array([root(run) for run in range(len(parents))], np.int32)[runs]
