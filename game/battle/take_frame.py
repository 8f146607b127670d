"""Taking a frame of the battle."""

import numpy as np

from game.battle.frame import BODY, Frame, Plan, SquadView
from game.battle.state import BEHAVIOURS, State
from game.battle.table import Table
from game.battle.vocabulary import NOBODY, Pose
from game.battle.works import hours_left
from game.content.drill import Behaviour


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
        tuple(_squad(state, number) for number in range(len(state.squads))),
        plans,
        state.outcome,
        tuple(state.works),
        () if state.tick else tuple(hours_left(state, n) for n in range(len(state.cast.sides))),
        tuple(state.progress),
        tuple(state.fired),
    )


def _shown(table: Table) -> Table:
    # The shown columns come first in each record, and copying bytes is far quicker than columns.
    prefix = table.view(np.uint8).reshape(len(table), table.itemsize)[:, : BODY.itemsize]
    shown = prefix.copy().view(BODY)[:, 0]
    # New orders change a man's target at once, but a rope in the swing is still for the old one.
    np.copyto(shown["target"], table["mark"], where=shown["pose"] == Pose.THROW)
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


def _squad(state: State, number: int) -> SquadView:
    squad, written, side = state.squad, state.squads[number], state.squad.side[number]
    waits = squad.scripted[number] or side in state.sleeping
    return SquadView(
        written.name or written.kind.name,
        side,
        state.squad_kinds[number],
        state.members(number),
        state.morale(number).routed,
        Behaviour.WAIT if waits else BEHAVIOURS[squad.behaviour[number]],
        (squad.post_x[number], squad.post_y[number]),
    )
