"""Taking a frame of the battle."""

import numpy as np

from game.battle.frame import BODY, Frame, Plan, SquadView, Table
from game.battle.state import State
from game.battle.vocabulary import NOBODY
from game.battle.works import hours_left


def frame_of(state: State) -> Frame:
    bodies = _shown(state.body.table)
    plans = tuple(
        Plan(party.squad, party.fighters, tuple(party.orders), tuple(party.route), party.drill)
        for party in state.parties.values()
    )
    return Frame(
        state.tick,
        state.cast,
        bodies,
        _homed(state.missiles, bodies),
        _squads(state),
        plans,
        state.outcome,
        tuple(state.works),
        () if state.tick else tuple(hours_left(state, n) for n in range(len(state.cast.sides))),
    )


def _shown(table: Table) -> Table:
    # The shown columns come first in each record, and copying bytes is far quicker than columns.
    prefix = table.view(np.uint8).reshape(len(table), -1)[:, : BODY.itemsize]
    shown = prefix.copy().view(BODY)[:, 0]
    shown.flags.writeable = False
    return shown


def _homed(missiles: Table, bodies: Table) -> Table:
    """A missile that will hit follows its victim."""
    if not len(missiles):
        return missiles
    missiles, victims = missiles.copy(), missiles["victim"]
    for axis in "xy":
        np.copyto(missiles[f"to_{axis}"], bodies[axis][victims], where=victims != NOBODY)
    return missiles


def _squads(state: State) -> tuple[SquadView, ...]:
    squad = state.squad
    return tuple(
        SquadView(name, squad.side[n], state.body.kind[squad.first[n]], state.members(n), routed)
        for n, name in enumerate(state.squad_names)
        for routed in (state.morale(n).routed,)
    )
