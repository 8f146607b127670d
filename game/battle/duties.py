"""Turning a party's order into a duty and a place for each of its fighters."""

import numpy as np

from game.battle.bodies import Phase, Temper
from game.battle.formations import Layout, layout, pairing
from game.battle.kernels.geometry import direction
from game.battle.kernels.land import WALLS, WALLS_AND_STAKES, nearest_open
from game.battle.kernels.motion import stopping_distance
from game.battle.orders import (
    Aid,
    Attack,
    Dismount,
    Halt,
    Manner,
    MountUp,
    Move,
    Order,
    SetWeapons,
    Withdraw,
)
from game.battle.parties import middle
from game.battle.party import Party
from game.battle.regrouping import stop_regrouping
from game.battle.situation import run_up_needed
from game.battle.state import State
from game.battle.vocabulary import NOBODY, Task

_ATTACKS = {
    Manner.MELEE: Task.MELEE,
    Manner.CHARGE: Task.CHARGE,
    Manner.RIDE_DOWN: Task.CHARGE,
    Manner.SHOOT: Task.SHOOT,
    Manner.LASSO: Task.LASSO,
    Manner.TACKLE: Task.TACKLE,
    Manner.PULL_DOWN: Task.PULL_DOWN,
}


def layer_for(party: Party) -> int:
    """The map of obstacles that a party goes round."""
    daring = isinstance(party.order, Move) and party.order.through_stakes
    return WALLS_AND_STAKES if party.mounted and not daring else WALLS


def layout_of(state: State, party: Party, count: int, width: float | None) -> Layout:
    radius = state.body.radius[party.fighters[0]]
    return layout(party.drill.formation, count, radius, party.mounted, width)


def deal_places(state: State, party: Party) -> None:
    table, rows = state.body.table, np.array(party.fighters)
    places = layout_of(state, party, len(rows), party.width)
    rows = rows[pairing(table["x"][rows], table["y"][rows], party.facing, places)]
    table["slot_right"][rows], table["slot_back"][rows] = places.right, places.back
    table["rank"][rows] = places.rank
    party.formed = len(rows)


def begin(state: State, party: Party) -> None:
    """Start on the first of a party's orders or, with none, form up and stand."""
    order = party.order
    party.since = party.route_at = state.tick
    party.route, party.loosed, party.making_way = [], False, False
    stop_regrouping(state, party)
    if order:
        party.at = nearest_open(state.land.region, *middle(state, party.fighters))
        party.formed = 0
    match order:
        case Move():
            party.width = order.width
        case SetWeapons(facing=facing) if facing:
            party.facing = direction(*map(float, facing))[:2]
        case Attack():
            party.hunting = state.morale(state.body.squad[order.target]).routed
        case Halt():
            _stop_where_they_are(state, party)
    assign_duties(state, party)


def assign_duties(state: State, party: Party) -> None:
    order = party.order
    body, duty, focus = state.body, _duty(party, order), NOBODY
    if isinstance(order, Attack | Aid):
        focus = order.target
    quarry = body.squad[focus] if isinstance(order, Attack) else NOBODY
    rides_down = isinstance(order, Attack) and order.manner is Manner.RIDE_DOWN
    rides_through = state.book.trample.variant == "ride-through"
    temper = Temper[party.drill.stance.name]
    for row in party.fighters:
        if body.duty[row] != duty and body.phase[row] != Phase.RIDE_THROUGH:
            body.phase[row] = Phase.RUN_IN
        body.duty[row], body.focus[row], body.quarry[row] = duty, focus, quarry
        body.temper[row], body.rides_down[row] = temper, rides_down
        body.shoots_into_melee[row] = party.drill.shoot_into_melee
        body.sets_weapon[row] = isinstance(order, SetWeapons)
        body.dares_stakes[row] = layer_for(party) == WALLS
        body.think_at[row] = state.tick
        if party.mounted and body.mount[row] != NOBODY:
            body.needs_run_up[row] = run_up_needed(state, row)
            body.tramples[body.mount[row]] = rides_down or rides_through


def _duty(party: Party, order: Order | None) -> Task:
    match order:
        case Move():
            return Task.MARCH
        case Attack():
            return _ATTACKS[order.manner]
        case MountUp():
            return Task.CATCH if party.mounted else Task.MOUNT
        case Dismount():
            return Task.DISMOUNT
        case Aid():
            return Task.AID
        case Withdraw():
            return Task.FLEE
    return Task.HOLD


def _stop_where_they_are(state: State, party: Party) -> None:
    """Make each fighter's place the spot at which he can pull up."""
    body = state.body
    east = south = 0.0
    for row in party.fighters:
        east, south = east + body.heading_x[row], south + body.heading_y[row]
    face_x, face_y, _ = direction(east, south)
    party.facing, party.formed = (face_x, face_y), len(party.fighters)
    for row in party.fighters:
        braking = stopping_distance(body.speed[row]) * party.mounted
        east = body.x[row] + body.heading_x[row] * braking - party.at[0]
        south = body.y[row] + body.heading_y[row] * braking - party.at[1]
        body.slot_right[row] = south * face_x - east * face_y
        body.slot_back[row] = -east * face_x - south * face_y
