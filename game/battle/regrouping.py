"""Riders who have charged through draw off to one place, re-form, and come again together."""

from game.battle.bodies import Phase
from game.battle.clock import ROUND
from game.battle.kernels.geometry import ahead, direction
from game.battle.kernels.ranks import Ranks
from game.battle.kernels.regrouping import count_ready, drawing_off, place_to_regroup
from game.battle.party import Party
from game.battle.state import State
from game.battle.vocabulary import Flag

_LONGEST = 5 * ROUND
_WAIT_FOR_STRAGGLERS = ROUND
_GETTING_UNDER_WAY = 12.0
"""Metres from the foe, besides the run-up."""
_BEARING_DOWN = 0.7
"""The share of a gallop at which a foe who is coming for them leaves no time to re-form."""


def regroup(state: State, party: Party, ranks: Ranks, foe: int) -> None:
    """Begin, carry on or end the re-forming of a party that is charging the squad of `foe`."""
    body, leader = state.body, party.fighters[0]
    mount, squad = body.mount[leader], state.members(party.squad)
    members = body.table[squad.start : squad.stop]
    closing = body.speed[foe] * ahead(body.table[foe], body.table[leader])
    no_time = closing > _BEARING_DOWN * body.gallop_speed[mount]
    no_time = no_time or state.morale(body.squad[foe]).routed
    if party.regroups_until:
        ready = count_ready(body.table, members, party.id)
        if 2 * ready > ranks.present:
            party.regroups_until = min(party.regroups_until, state.tick + _WAIT_FOR_STRAGGLERS)
        if no_time or ready == ranks.present or state.tick >= party.regroups_until:
            stop_regrouping(state, party)
    elif ranks.present > 1 and not (no_time or body.flies[mount]):
        clear, x, y = drawing_off(members, party.id, state.tick)
        if 2 * clear > ranks.present:
            _start_regrouping(state, party, foe, x, y)


def _start_regrouping(state: State, party: Party, foe: int, x: float, y: float) -> None:
    body, leader = state.body, party.fighters[0]
    mount, span = body.table[body.mount[leader]], body.needs_run_up[leader] + _GETTING_UNDER_WAY
    found, x, y = place_to_regroup(
        state.squad.table, state.land, mount, body.table[foe], x, y, span
    )
    if found:
        party.at, party.formed, party.regroups_until = (x, y), 0, state.tick + _LONGEST
        party.facing = direction(body.x[foe] - x, body.y[foe] - y)[:2]
        for row in party.fighters:
            state.flag(row, Flag.REGROUPING)


def stop_regrouping(state: State, party: Party) -> None:
    body = state.body
    for row in party.fighters if party.regroups_until else ():
        state.flag(row, Flag.REGROUPING, on=False)
        if body.phase[row] == Phase.DRAW_OFF:
            body.phase[row] = Phase.RUN_IN
    party.regroups_until = 0
