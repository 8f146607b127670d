"""Drawing up within a side's zone, before the battle."""

import numpy as np

from game.battle import dispatch
from game.battle.duties import begin, deal_places
from game.battle.kernels.census import take_census
from game.battle.kernels.geometry import direction
from game.battle.kernels.land import SQUEEZE, WALLS_AND_STAKES, clearance_at
from game.battle.orders import Deploy, Move, Refusal
from game.battle.parties import middle
from game.battle.party import Party
from game.battle.state import State
from game.battle.systems.marching import review
from game.battle.vocabulary import NOBODY


def refusal(state: State, side: int, order: Deploy) -> Refusal | None:
    zone = state.level.sides[side].deploy
    if state.tick or zone is None:
        return Refusal("There is no deploying once the battle has begun, or without a zone.")
    if refused := dispatch.refusal(state, side, order.move):
        return refused
    move = _facing_front(state, order.move)
    places = dispatch.places(state, move)
    xs, ys = places.T
    width, height = state.level.field.size
    on_field = (xs > 0) & (xs < width) & (ys > 0) & (ys < height)
    if not (on_field & (state.level.zones[zone].shape.distance(xs, ys) <= 0)).all():
        return Refusal("They must all stand within the zone.")
    if any(clearance_at(state.land.clearance, WALLS_AND_STAKES, x, y) < SQUEEZE for x, y in places):
        return Refusal("They cannot stand on that ground.")
    table = state.body.table
    staying = ~np.isin(np.arange(len(table)), move.fighters) & (table["rider"] == NOBODY)
    others, radius = table[staying], table["radius"][list(move.fighters)].max()
    for x, y in places:
        east, south, room = others["x"] - x, others["y"] - y, others["radius"] + radius
        if (east * east + south * south < room * room).any():
            return Refusal("Others stand there.")
    return None


def deploy(state: State, side: int, order: Deploy) -> Refusal | None:
    if refused := refusal(state, side, order):
        return refused
    move = _facing_front(state, order.move)
    dispatch.give(state, side, move, queued=False)
    for party in state.parties.values():
        if party.fighters and party.fighters[0] in move.fighters and party.orders:
            _arrive(state, party)
    take_census(state.body.table, state.squad.table)
    return None


def _facing_front(state: State, move: Move) -> Move:
    """Unless told otherwise they face as they did, and not the way that they were moved."""
    facing = move.facing or state.party_of(move.fighters[0]).facing
    return Move(move.fighters, move.to, direction(*map(float, facing))[:2], move.width)


def _arrive(state: State, party: Party) -> None:
    march, body = party.orders.pop(), state.body
    assert isinstance(march, Move) and march.facing
    begin(state, party)
    party.at, party.facing = march.to, march.facing
    deal_places(state, party)
    review(state, party)
    for row in party.fighters:
        for each in {row, body.mount[row]} - {NOBODY}:
            body.x[each], body.y[each] = body.goal_x[row], body.goal_y[row]
            body.heading_x[each], body.heading_y[each] = party.facing
            body.aim_x[each], body.aim_y[each] = party.facing
    state.squad.post_x[party.squad], state.squad.post_y[party.squad] = middle(state, party.fighters)
