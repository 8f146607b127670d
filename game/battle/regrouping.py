"""Riders who have charged through draw off to one place, re-form, and come again together."""

from game.battle.bodies import Phase
from game.battle.clock import ROUND
from game.battle.kernels.geometry import ahead, direction, separation
from game.battle.kernels.motion import STANDING
from game.battle.kernels.ranks import Ranks
from game.battle.kernels.regrouping import count_ready, drawing_off, place_to_regroup
from game.battle.orders import Point
from game.battle.party import Party
from game.battle.state import State
from game.battle.vocabulary import Flag

_LONGEST = 5 * ROUND
_WAIT_FOR_STRAGGLERS = ROUND
_GETTING_UNDER_WAY = 16.0
"""Metres from the foe, besides the run-up."""
_WHEELING = 2.0
"""Seconds for which a foe who chases them gains ground as they turn."""
_RUNNING_ON = 12.0
"""Further metres for those who are chased, and so wheel without pulling up."""
_BEARING_DOWN = 0.7
"""The share of their speed at which a foe who is coming for them cannot be left behind."""


def regroup(state: State, party: Party, ranks: Ranks, foe: int) -> None:
    """Begin, carry on or end the re-forming of a party that is charging the squad of `foe`."""
    body, leader = state.body, party.fighters[0]
    mount, squad = body.mount[leader], state.members(party.squad)
    members = body.table[squad.start : squad.stop]
    closing = max(body.speed[foe] * ahead(body.table[foe], body.table[leader]), 0.0)
    here, chased = (ranks.x, ranks.y), closing > STANDING
    span = body.needs_run_up[leader] + _GETTING_UNDER_WAY + closing * _WHEELING
    if (
        ranks.present < 2
        or body.flies[mount]
        or state.morale(body.squad[foe]).routed
        or closing > _BEARING_DOWN * body.top_speed[mount]
        or (chased and separation(here, (body.x[foe], body.y[foe])) > span)
    ):
        stop_regrouping(state, party)
    elif not party.regroups_until:
        clear, x, y = drawing_off(members, party.id, state.tick)
        if 2 * clear > ranks.present and _make_for(state, party, foe, (x, y), span):
            party.regroups_until = state.tick + _LONGEST
            for row in party.fighters:
                state.flag(row, Flag.REGROUPING)
    elif state.tick >= party.regroups_until:
        stop_regrouping(state, party)
    elif chased:
        if not _make_for(state, party, foe, party.at, span + _RUNNING_ON):
            stop_regrouping(state, party)
    elif (ready := count_ready(body.table, members, party.id)) == ranks.present:
        stop_regrouping(state, party)
    elif 2 * ready > ranks.present:
        party.regroups_until = min(party.regroups_until, state.tick + _WAIT_FOR_STRAGGLERS)


def stop_regrouping(state: State, party: Party) -> None:
    body = state.body
    for row in party.fighters if party.regroups_until else ():
        state.flag(row, Flag.REGROUPING, on=False)
        if body.phase[row] == Phase.DRAW_OFF:
            body.phase[row] = Phase.RUN_IN
    party.regroups_until = 0


def _make_for(state: State, party: Party, foe: int, near: Point, span: float) -> bool:
    """Lay the formation out `span` or more from the foe, and facing him, if there is room."""
    body, squads, leader = state.body, state.squad.table, party.fighters[0]
    found, x, y = place_to_regroup(body.table, squads, state.land, leader, foe, *near, span)
    if found:
        party.at, party.formed = (x, y), 0
        party.facing = direction(body.x[foe] - x, body.y[foe] - y)[:2]
    return found
