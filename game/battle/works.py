"""Stakes and traps, paid for in hours before the battle."""

from math import floor, fsum

from game.battle.frame import Work
from game.battle.kernels.geometry import direction, separation
from game.battle.kernels.land import cell_at, land_of
from game.battle.orders import ClearWork, LayTrap, PlantStakes, Point, Preparation, Refusal
from game.battle.state import State
from game.content.ground import survey
from game.rules.ids import Rule

_OUT_OF_SIGHT = 15.0
"""Metres from the nearest enemy within which nobody can work."""
_POINTING = 4.0  # metres within which a work is the one meant


def lay_given_traps(state: State) -> None:
    state.works += [
        Work(trap.kind, number, *trap.line, 0, (number,))
        for number, side in enumerate(state.level.sides)
        for trap in side.traps
    ]


def hours_left(state: State, side: int) -> float:
    spent = fsum(work.hours for work in state.works if work.side == side)
    return state.level.sides[side].hours - spent


def resurvey(state: State) -> None:
    """Bring the ground into line with the stakes that have been planted."""
    state.land = land_of(survey(state.level.field), state.works)


def refusal(state: State, side: int, order: Preparation) -> Refusal | None:
    if state.tick:
        return Refusal("There is no time for that once the battle has begun.")
    if isinstance(order, ClearWork):
        found = _nearest_own(state, side, order.at)
        return None if found else Refusal("You have placed nothing there.")
    rule = Rule.STAKES if isinstance(order, PlantStakes) else Rule.ROPE_TRAP
    (x, y), (width, height) = order.at, state.level.field.size
    if not (0 <= x < width and 0 <= y < height):
        return Refusal("That is off the field.")
    work, region = _work(state, side, order), state.land.region
    if not region[cell_at(region, float(x), float(y))]:
        return Refusal("Nothing can be placed on that ground.")
    if any(each.trap is None and each.start == work.start for each in state.works):
        return Refusal("There are stakes there already.")
    if work.hours > hours_left(state, side):
        return Refusal("There are not enough hours left.", rule)
    return _why_in_the_way(state, side, _middle(work), work.trap is None)


def prepare(state: State, side: int, order: Preparation) -> Refusal | None:
    if refused := refusal(state, side, order):
        return refused
    if not isinstance(order, ClearWork):
        state.works.append(_work(state, side, order))
    elif work := _nearest_own(state, side, order.at):
        state.works.remove(work)
    return None


def _work(state: State, side: int, order: PlantStakes | LayTrap) -> Work:
    x, y = map(float, order.at)
    if isinstance(order, LayTrap):
        entry = state.book.rope_trap
        east, south = (each * entry.length / 2 for each in direction(*map(float, order.along))[:2])
        ends = (x - east, y - south), (x + east, y + south)
        return Work(order.kind, side, *ends, entry.man_hours, (side,))
    span, everyone = state.book.stakes.square, tuple(range(len(state.cast.sides)))
    column, line = floor(x / span), floor(y / span)
    corners = (column * span, line * span), ((column + 1) * span, (line + 1) * span)
    return Work(None, side, *corners, state.book.stakes.man_hours, everyone)


def _why_in_the_way(state: State, side: int, at: Point, stakes: bool) -> Refusal | None:
    table = state.body.table
    east, south = table["x"] - at[0], table["y"] - at[1]
    squares = east * east + south * south
    if (squares[table["side"] != side] < _OUT_OF_SIGHT * _OUT_OF_SIGHT).any():
        return Refusal("That is too near the enemy.")
    span = state.book.stakes.square
    if stakes and (squares[table["is_mount"]] < span * span).any():
        return Refusal("There is a mount in the way.")
    return None


def _nearest_own(state: State, side: int, at: Point) -> Work | None:
    own = [work for work in state.works if work.side == side and work.hours]
    near = [work for work in own if separation(at, _middle(work)) < _POINTING]
    return min(near, key=lambda work: separation(at, _middle(work)), default=None)


def _middle(work: Work) -> Point:
    return (work.start[0] + work.end[0]) / 2, (work.start[1] + work.end[1]) / 2
