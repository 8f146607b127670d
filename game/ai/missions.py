"""Pursuing a side's own objectives, and standing in the way of the enemy's."""

from collections.abc import Iterator
from itertools import filterfalse
from typing import NamedTuple

import numpy as np

from game.ai.bands import Band, way
from game.ai.council import Council
from game.ai.drills import Watch, watch_over
from game.ai.escorts import Escort
from game.battle.frame import Frame, Standing
from game.battle.orders import MountUp, Order, Point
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
        orders = None
        if mission.goal is Goal.CAPTURE:
            orders = _capture(council, band, mission)
        elif mission.goal is Goal.REACH and mission.zone and mission.concerns(band):
            orders = _press_on(council, band, mission.zone.middle)
        elif mission.concerns(band) and (escort := _escort(council, mission)):
            orders = escort.lead_ward(band)
        if orders is not None:
            return orders
    return None


def watch(council: Council, missions: list[Mission], band: Band) -> Watch | None:
    """What a band's missions have it guard, if anything."""
    for mission in _own(missions, band):
        if not mission.concerns(band):
            if escort := _escort(council, mission):
                return escort.watch(band)
        elif mission.goal is Goal.HOLD and mission.zone:
            return watch_over(council, band, mission.zone.middle)
        elif mission.goal is Goal.SURVIVE or (mission.goal is Goal.PROTECT and mission.squads):
            return watch_over(council, band, council.frame.squads[band.plan.squad].post)
    return None


def _own(missions: list[Mission], band: Band) -> Iterator[Mission]:
    return (mission for mission in missions if mission.side == band.side)


def _escort(council: Council, mission: Mission) -> Escort | None:
    if not (mission.goal is Goal.ESCORT and mission.zone):
        return None
    unbroken = [band for band in council.friends if not band.routed]
    wards = list(filter(mission.concerns, unbroken))
    others = list(filterfalse(mission.concerns, unbroken))
    return Escort(council, mission.zone.middle, wards, others) if wards else None


def _press_on(council: Council, band: Band, goal: Point) -> list[Order] | None:
    """None, with foes in the way."""
    ahead = (foe for foe in council.foes if way(foe.at, goal)[2] < way(band.at, goal)[2])
    barred = any(not foe.routed and band.distance(foe) < _CLEAR_ROAD for foe in ahead)
    return None if barred or band.is_locked_in_melee else council.march(band, goal)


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
