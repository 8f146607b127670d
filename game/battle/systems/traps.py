"""Ropes and tripwires: noticing them, and riding into them."""

from game.battle.bodies import LIGHTS
from game.battle.clock import TICK
from game.battle.consequences import conclude_test
from game.battle.events import Happening
from game.battle.kernels.geometry import direction, length
from game.battle.kernels.motion import AIRBORNE, STANDING
from game.battle.kernels.neighbours import Grid, gather, rider_or_self
from game.battle.orders import Point
from game.battle.situation import fighter_of, target_of
from game.battle.systems.system import System
from game.battle.table import Table
from game.battle.vocabulary import NOBODY, Status
from game.compiled import kernel
from game.content.level import TrapKind
from game.rules.obstacles import meet_rope, meet_tripwire, notices_trap


class Traps(System):
    def process(self) -> None:
        state = self.state
        notice = state.book.rope_trap.notice_distance
        for number, work in enumerate(state.works):
            if work.trap and not work.sprung:
                line = work.start, work.end
                near = _foes_near(state.body.table, state.grid, work.side, *line, notice)
                for row, crossing in near:
                    if crossing:
                        self._spring(number, row)
                    elif not state.body.is_mount[row]:
                        self._look(number, row)

    def _look(self, number: int, row: int) -> None:
        state, work = self.state, self.state.works[number]
        side, squad = state.body.side[row], state.body.squad[row]
        if side in work.known_to or squad in work.searched_by:
            return
        seen = notices_trap(row, LIGHTS[state.body.light[row]], state.book, state.dice)
        known_to = (*work.known_to, side) if seen else work.known_to
        state.works[number] = work._replace(
            known_to=known_to, searched_by=(*work.searched_by, squad)
        )
        if seen:  # to tell of a failure would give the trap away
            state.tell(Happening.NOTICE_TRAP, row)
        else:
            state.dice.drain()

    def _spring(self, number: int, row: int) -> None:
        """All who cross it in the same instant meet it."""
        state, work = self.state, self.state.works[number]
        if work.trap is TrapKind.TRIPWIRE:
            result = meet_tripwire(target_of(state, row), state.book, state.dice)
        elif state.body.mount[row] != NOBODY:
            result = meet_rope(fighter_of(state, row), state.book, state.dice)
        else:
            return
        everyone = tuple(range(len(state.cast.sides)))
        state.works[number] = work._replace(known_to=everyone, sprung=not result.hit or work.sprung)
        conclude_test(state, Happening.TRAP, row, result)


@kernel
def _foes_near(
    bodies: Table, grid: Grid, side: int, start: Point, end: Point, within: float
) -> list[tuple[int, bool]]:
    """The enemy's fighters and loose mounts near a line, and whether each has ridden across it."""
    way_x, way_y, span = direction(end[0] - start[0], end[1] - start[1])
    near = []
    x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    for index in range(gather(grid, bodies, x, y, span / 2 + within)):
        me = bodies[grid.found[index]]
        if me.side == side or me.status != Status.ACTIVE or me.z > AIRBORNE:
            continue
        east, south = me.x - start[0], me.y - start[1]
        along, aside = east * way_x + south * way_y, south * way_x - east * way_y
        before = aside - (me.vy * way_x - me.vx * way_y) * TICK
        crossing = (aside > 0) != (before > 0) and 0 <= along <= span
        if length(aside, max(-along, along - span, 0.0)) < within or crossing:
            ridden_over = crossing and me.is_mount and me.speed > STANDING
            near.append((rider_or_self(bodies, grid.found[index]), ridden_over))
    return near
