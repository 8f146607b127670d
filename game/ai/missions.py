"""Pursuing a side's own objectives, and standing in the way of the enemy's."""

from itertools import filterfalse
from typing import NamedTuple

import numpy as np

from game.ai.bands import Band, way
from game.ai.council import Council, heads
from game.ai.drills import Watch, keep_back, watch_over
from game.ai.escorts import Escort, hunters_of
from game.battle.frame import Frame, Standing
from game.battle.orders import MountUp, Move, Order, Point
from game.battle.vocabulary import NOBODY, Flag, Status
from game.content.level import Level, Zone
from game.content.story import Goal

_CLEAR_ROAD = 30.0
_CLEAR_HANDS = 12.0
_WORTH_FETCHING = 25.0
_HOME = 4.0
_URGENT = 2.5
_STAYING_ALIVE = Goal.PROTECT, Goal.SURVIVE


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
    own = _own(missions, band)
    # Wards who are also named to hold a place do not leave it to keep safe.
    posted = any(each.goal is Goal.HOLD and each.squads and each.concerns(band) for each in own)
    for mission in own:
        orders = None
        if mission.goal is Goal.CAPTURE:
            orders = _capture(council, band, mission)
        elif mission.goal is Goal.REACH and mission.zone and mission.concerns(band):
            goal = mission.zone.middle
            orders = None if _in_the_way(council, band, goal) else council.march(band, goal)
        elif mission.concerns(band) and (guards := _sheltered(council, mission)[1]):
            if not (posted or band.armed or band.is_locked_in_melee):
                orders = keep_back(council, band, guards) or []
        elif mission.concerns(band) and (escort := _escort(council, mission)):
            orders = escort.lead_ward(band)
        if orders is not None:
            return orders
    return None


def watch(council: Council, missions: list[Mission], band: Band) -> Watch | None:
    """What a band's missions have it guard, if anything."""
    for mission in _own(missions, band):
        duty = _own_duty if mission.concerns(band) else _duty_to_wards
        if found := duty(council, band, mission):
            return found
    return None


def _own(missions: list[Mission], band: Band) -> list[Mission]:
    """Staying alive comes last, or those who must also go somewhere would never set out."""
    own = (mission for mission in missions if mission.side == band.side)
    return sorted(own, key=lambda mission: mission.goal in _STAYING_ALIVE)


def _own_duty(council: Council, band: Band, mission: Mission) -> Watch | None:
    goal, zone = mission.goal, mission.zone
    if goal is Goal.HOLD and zone:
        return watch_over(council, band, zone.middle)
    if goal in (Goal.REACH, Goal.ESCORT) and zone:
        return Watch(_in_the_way(council, band, zone.middle), zone.middle)
    if goal is Goal.SURVIVE or _sheltered(council, mission)[0]:
        return watch_over(council, band, council.frame.squads[band.plan.squad].post)
    return None


def _duty_to_wards(council: Council, band: Band, mission: Mission) -> Watch | None:
    if escort := _escort(council, mission):
        return escort.watch(band)
    if not (wards := _sheltered(council, mission)[0]):
        return None
    if hunters := hunters_of(council, wards):
        return Watch(hunters, None)
    post = wards[0].at
    stays = mission.goal is Goal.SURVIVE or any(foe.is_coming_to(post) for foe in council.foes)
    return watch_over(council, band, post) if stays else None


def _escort(council: Council, mission: Mission) -> Escort | None:
    if not (mission.goal is Goal.ESCORT and mission.zone):
        return None
    wards, others = _wards_and_others(council, mission)
    return Escort(council, mission.zone.middle, wards, others) if wards else None


def _sheltered(council: Council, mission: Mission) -> tuple[list[Band], list[Band]]:
    """Those who must be kept alive, and their guards. The greater part of a side cannot hide."""
    if mission.goal not in _STAYING_ALIVE or mission.squads is None:
        return [], []
    wards, others = _wards_and_others(council, mission)
    return (wards, others) if heads(wards) <= heads(others) else ([], [])


def _wards_and_others(council: Council, mission: Mission) -> tuple[list[Band], list[Band]]:
    unbroken = [band for band in council.friends if not band.routed]
    return list(filter(mission.concerns, unbroken)), list(filterfalse(mission.concerns, unbroken))


def _in_the_way(council: Council, band: Band, goal: Point) -> list[Band]:
    """Once they have turned aside to fight, they need more room before they march on."""
    marching = isinstance(band.order, Move) and way(band.order.to, goal)[2] < _CLEAR_HANDS
    room, to_go = _CLEAR_ROAD if marching else 2 * _CLEAR_ROAD, way(band.at, goal)[2]
    return [
        foe
        for foe in council.foes
        if not foe.routed
        and band.distance(foe) < room
        and (band.is_locked_in_melee or way(foe.at, goal)[2] < to_go)
    ]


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
