"""Pursuing a side's own objectives, and standing in the way of the enemy's."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.ai.bands import Band, way
from game.ai.council import Council
from game.battle.frame import Frame, Standing
from game.battle.orders import Halt, MountUp, Order, Point
from game.battle.vocabulary import NOBODY, Flag, Status
from game.content.level import Level, Zone
from game.content.story import Goal

_CLEAR_ROAD = 30.0
_CLEAR_HANDS = 12.0
_WORTH_FETCHING = 25.0
_HOME = 4.0
_URGENT = 2.5


class Mission(NamedTuple):
    """An objective that must be met."""

    side: int
    goal: Goal
    squads: frozenset[int] | None
    """Those that it names, if it names any."""
    zone: Zone | None

    def concerns(self, band: Band) -> bool:
        return self.squads is None or band.plan.squad in self.squads


def missions_of(level: Level) -> list[Mission | None]:
    """One for each of a level's objectives, or None for one that is optional."""
    labelled = level.squads_by_label(herds=True)
    missions: list[Mission | None] = []
    for side, objective in level.objectives:
        everyone = objective.who in (None, level.sides[side].name)
        squads = None if everyone else frozenset(labelled[objective.who])
        zone = level.zones[objective.zone] if objective.zone else None
        missions.append(None if objective.optional else Mission(side, objective.goal, squads, zone))
    return missions


def still_open(missions: list[Mission | None], frame: Frame) -> list[Mission]:
    both = zip(missions, frame.progress, strict=True)
    return [each for each, progress in both if each and progress.standing is Standing.OPEN]


def urgent_foes(missions: list[Mission], side: int, foes: list[Band]) -> dict[int, float]:
    """By squad, how much more a foe matters than he would with no objectives."""
    return {
        foe.plan.squad: _URGENT
        for mission in missions
        for foe in foes
        if _matters(mission, side, foe)
    }


def _matters(mission: Mission, side: int, foe: Band) -> bool:
    named = mission.squads is not None and mission.concerns(foe)
    if mission.side == side:
        return mission.goal is Goal.ROUT and named
    if mission.side != foe.side:
        return False
    if mission.goal in (Goal.HOLD, Goal.REACH) and mission.zone:
        return mission.concerns(foe) and way(foe.at, mission.zone.middle)[2] < _CLEAR_ROAD
    return bool(foe.leading) if mission.goal is Goal.CAPTURE else named


def errand(council: Council, missions: list[Mission], band: Band) -> list[Order] | None:
    """Orders to get on with a mission, or None if the band is free to fight."""
    for mission in _own(missions, band):
        if mission.goal is Goal.CAPTURE:
            orders = _capture(council, band, mission)
        elif mission.goal in (Goal.REACH, Goal.ESCORT) and mission.zone and mission.concerns(band):
            orders = _press_on(council, band, mission.zone.middle, mission.goal is Goal.ESCORT)
        else:
            orders = None
        if orders is not None:
            return orders
    return None


def post(council: Council, missions: list[Mission], band: Band) -> Point | None:
    """The place that a band's missions have it guard, if there is one."""
    for mission in _own(missions, band):
        if mission.goal is Goal.HOLD and mission.zone and mission.concerns(band):
            return mission.zone.middle
        if mission.goal is Goal.ESCORT and (
            wards := list(filter(mission.concerns, council.friends))
        ):
            return max(wards, key=lambda ward: len(ward.fighters)).at
        sheltered = mission.goal is Goal.PROTECT and mission.squads
        if (sheltered or mission.goal is Goal.SURVIVE) and mission.concerns(band):
            return council.frame.squads[band.plan.squad].post
    return None


def _own(missions: list[Mission], band: Band) -> Iterator[Mission]:
    return (mission for mission in missions if mission.side == band.side)


def _press_on(council: Council, band: Band, goal: Point, timid: bool) -> list[Order] | None:
    """With foes in the way, the timid wait for them to be cleared, and others fight."""
    ahead = (foe for foe in council.foes if way(foe.at, goal)[2] < way(band.at, goal)[2])
    barred = any(not foe.routed and band.distance(foe) < _CLEAR_ROAD for foe in ahead)
    if barred and timid:
        return [Halt(band.fighters)] if band.order else []
    return None if barred or (band.is_locked_in_melee and not timid) else council.march(band, goal)


def _capture(council: Council, band: Band, mission: Mission) -> list[Order] | None:
    if band.is_fighting:
        return None
    bodies, home = council.frame.bodies, mission.zone and mission.zone.middle
    prizes = bodies["is_mount"] & (bodies["livery"] != band.side) & (bodies["rider"] == NOBODY)
    prizes &= (bodies["status"] == Status.ACTIVE) & (bodies["rope"] == NOBODY)
    still_to_fetch = (bodies["flags"] & Flag.TETHERED == 0) & bool(home)
    prizes &= (bodies["side"] != band.side) | still_to_fetch
    if mission.squads is not None:
        prizes &= np.isin(bodies["squad"], list(mission.squads))
    prize, span = council.nearest_body(prizes, band)
    astride_one = band.mount and bodies["livery"][bodies["mount"][band.fighters[0]]] != band.side
    hands_full = band.leading >= council.level.rules.mounting.lead_limit * len(band.fighters)
    if home and (band.leading or astride_one) and (span > _WORTH_FETCHING or hands_full):
        return council.march(band, home) if way(band.at, home)[2] > _HOME or band.leading else None
    pressed = any(not foe.routed and band.distance(foe) < _CLEAR_HANDS for foe in council.foes)
    if prize is None or hands_full or pressed or not (band.mount or band.troop.riding):
        return None
    return [] if isinstance(band.order, MountUp) else [MountUp(band.fighters, prize)]
