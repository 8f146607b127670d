"""Stakes: a mount refuses them, or is wounded by each belt that it crosses."""

from game.battle.clock import ROUND, TICK
from game.battle.consequences import conclude_test
from game.battle.events import Happening
from game.battle.kernels.land import STAKES, Land, cell_at
from game.battle.kernels.motion import AIRBORNE
from game.battle.reining import bring_up_short
from game.battle.situation import fighter_of, target_of
from game.battle.systems.system import System
from game.battle.table import Table
from game.battle.vocabulary import NOBODY, Flag, Status
from game.compiled import kernel
from game.rules.obstacles import cross_belt, enter_stakes

_COMMITTED = 1e-3
"""The `in_stakes` of a mount that has agreed to go in, and is not yet among them."""
_BRUSHING = 0.5
"""Metres that a mount can go among stakes without harm, as when it clips a corner."""
_NOSE = 0.5  # metres ahead of its middle at which a mount meets them


class Stakes(System):
    def process(self) -> None:
        state, body = self.state, self.state.body
        for mount in _at_stakes(body.table, state.land, state.book.stakes.belt, state.tick):
            if body.in_stakes[mount] == 0:
                self._put_at_them(mount)
            else:
                body.belts_crossed[mount] += 1
                result = cross_belt(target_of(state, mount), state.book, state.dice)
                conclude_test(state, Happening.STAKES, mount, result)

    def _put_at_them(self, mount: int) -> None:
        state, body = self.state, self.state.body
        rider, refuses = body.rider[mount], False
        if rider != NOBODY and not body.flags[mount] & Flag.BOLTING:
            refuses = enter_stakes(fighter_of(state, rider), state.dice).actor.refuses
            state.tell(Happening.STAKES, rider, success=not refuses)
        if refuses:
            bring_up_short(state, mount, 1.0)
            body.run_up[mount] = 0.0
            body.line_x[mount], body.line_y[mount] = body.heading_x[mount], body.heading_y[mount]
            body.runs_until[mount], body.think_at[rider] = state.tick + ROUND, state.tick
        else:
            body.in_stakes[mount] = _COMMITTED


@kernel
def _at_stakes(bodies: Table, land: Land, belt: float, tick: int) -> list[int]:
    """The mounts that have come up to stakes, and those that are into a new belt."""
    terrain = land.terrain
    mounts = []
    for row in range(len(bodies)):
        me = bodies[row]
        if not me.is_mount or me.speed == 0 or me.status != Status.ACTIVE or me.z > AIRBORNE:
            continue
        among = terrain[cell_at(terrain, me.x, me.y)] == STAKES
        nose_x, nose_y = me.x + me.heading_x * _NOSE, me.y + me.heading_y * _NOSE
        if not among and terrain[cell_at(terrain, nose_x, nose_y)] != STAKES:
            me.in_stakes, me.belts_crossed = 0.0, 0
        elif me.in_stakes == 0:
            if tick >= me.runs_until or me.rider == NOBODY:
                mounts.append(row)
            elif me.heading_x * me.line_x + me.heading_y * me.line_y > 0:
                me.vx = me.vy = 0.0  # it has refused, and turns away where it stands
        elif among:
            me.in_stakes += me.speed * TICK
            # A further belt counts once the mount is half way through it.
            if me.in_stakes > ((me.belts_crossed + 0.5) * belt if me.belts_crossed else _BRUSHING):
                mounts.append(row)
    return mounts
