"""Startling: mounts that turn nervous in a fight, and check their nerve in each round of it."""

from game.battle.clock import ROUND
from game.battle.components import Nervous
from game.battle.consequences import conclude_test
from game.battle.events import Happening
from game.battle.kernels.neighbours import carrier
from game.battle.situation import steed_of
from game.battle.state import State
from game.battle.systems.system import System
from game.battle.table import Table
from game.battle.vocabulary import NOBODY, Flag
from game.compiled import kernel
from game.rules.nerve import can_be_startled, check_nerve, checks_before_closing, turns_nervous

_CALM = 4 * ROUND
"""Ticks away from a fight, or from what frightened it, after which a mount is calm."""


class Startling(System):
    def process(self) -> None:
        state, body = self.state, self.state.body
        for mount in _disturbed(body.table, state.tick, checks_before_closing(state.book)):
            if not can_be_startled(steed := steed_of(state, mount), state.book):
                continue
            nervous = turns_nervous(steed, state.book, state.dice)
            state.tell(Happening.STARTLE, mount, success=not nervous)
            if nervous:
                state.flag(mount, Flag.NERVOUS)
                state.attach(mount, Nervous(mount, state.tick))
        for each in state.due(Nervous):
            quiet = state.tick - max(body.fought_at[each.row], body.frightened_at[each.row])
            if quiet > _CALM:
                calm(state, each.row)
            elif quiet < ROUND // 2 and not body.flags[each.row] & Flag.BOLTING:
                each.due = state.tick + ROUND
                result = check_nerve(steed_of(state, each.row), state.book, state.dice)
                conclude_test(state, Happening.NERVE, each.row, result)


def calm(state: State, mount: int) -> None:
    state.detach(mount, Nervous)
    state.flag(mount, Flag.NERVOUS, on=False)


@kernel
def _disturbed(bodies: Table, tick: int, before_closing: bool) -> list[int]:
    """The calm ridden mounts that have just come into a fight, or met a wolf or a spell."""
    disturbed = []
    for row in range(len(bodies)):
        me = bodies[row]
        if me.rider == NOBODY:
            continue
        rider, fresh = bodies[me.rider], False
        closing = rider.near != NOBODY
        if rider.flags & Flag.ENGAGED or (closing and before_closing):
            fresh, me.fought_at = tick - me.fought_at > _CALM, tick
        wolf = closing and bodies[carrier(bodies, rider.near)].frightens and not me.frightens
        if wolf or me.startled:
            fresh |= me.startled or tick - me.frightened_at > _CALM
            me.frightened_at, me.startled = tick, False
        if fresh and not me.flags & (Flag.NERVOUS | Flag.BOLTING):
            disturbed.append(row)
    return disturbed
