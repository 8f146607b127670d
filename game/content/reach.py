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
from game.content.shapes import Bounds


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
    boxes = {region: _box(regions == region) for region in {force.region for force in forces}}
    postings = {(force.side, force.region, force.shot) for force in forces}

    @cache
    def can_meet(side: int, region: int, shot: float) -> bool:
        return any(
            region == there or _gap(boxes[region], boxes[there]) < max(shot, their_shot)
            for enemy, there, their_shot in postings
            if enemy != side
        )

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


def _box(cells: NDArray[np.bool_]) -> Bounds:
    columns, rows = np.flatnonzero(cells.any(axis=0)), np.flatnonzero(cells.any(axis=1))
    return Bounds(int(columns[0]), int(rows[0]), int(columns[-1]), int(rows[-1]))


def _gap(a: Bounds, b: Bounds) -> float:
    """No more than the true gap between two regions, so a doubtful shot is allowed."""
    across = max(a.left - b.right, b.left - a.right, 0)
    return math.hypot(across, max(a.top - b.bottom, b.top - a.bottom, 0))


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
