"""Commands, in books that have them: a mount quickens its gait only if a riding check passes."""

from game.battle.clock import TICKS_PER_SECOND
from game.battle.events import Happening
from game.battle.kernels.geometry import FAR, length
from game.battle.situation import fighter_of
from game.battle.systems.system import System
from game.battle.table import Table
from game.battle.vocabulary import NOBODY, Flag
from game.compiled import kernel
from game.rules.saddle import obeys

_SHORT_OF = 0.98
"""The share of the next gait's speed to which a mount is held."""
_DROPPED = 0.8
"""The share of a gait's speed below which the mount has come out of it."""


class Commands(System):
    def is_needed(self) -> bool:
        return self.state.book.commands.in_force

    def process(self) -> None:
        state, body = self.state, self.state.body
        for mount in _urged(body.table, state.tick):
            rider = body.rider[mount]
            heeded = obeys(fighter_of(state, rider), state.book, state.dice)
            state.tell(Happening.COMMAND, rider, mount, heeded)
            if not heeded:
                retry = round(state.book.commands.retry_seconds * TICKS_PER_SECOND)
                body.command_at[mount] = state.tick + retry
            elif body.allowed_speed[mount] < body.trot_speed[mount]:
                body.allowed_speed[mount] = _SHORT_OF * body.gallop_speed[mount]
            else:
                body.allowed_speed[mount] = FAR


@kernel
def _urged(bodies: Table, tick: int) -> list[int]:
    """The ridden mounts at the top of their gait that are wanted to go faster."""
    mounts = []
    for row in range(len(bodies)):
        me = bodies[row]
        if me.rider == NOBODY or me.flags & Flag.BOLTING:
            continue
        for gait in (me.gallop_speed, me.trot_speed):
            if me.speed < _DROPPED * gait:
                me.allowed_speed = min(me.allowed_speed, _SHORT_OF * gait)
        to_go = length(me.to_x - me.x, me.to_y - me.y) + me.beyond - me.stop_within
        pressing = me.haste > me.allowed_speed and to_go > 1.5 * me.speed
        if pressing and me.speed > 0.95 * me.allowed_speed and tick >= me.command_at:
            mounts.append(row)
    return mounts
