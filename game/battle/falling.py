"""How a fighter's body comes down: off a mount on to his feet, or thrown to the ground."""

from math import sqrt
from typing import NamedTuple

from game.battle import links
from game.battle.clock import ROUND, TICKS_PER_SECOND
from game.battle.kernels.motion import GRAVITY, SADDLE_HEIGHT
from game.battle.situation import separation_of
from game.battle.state import State
from game.battle.vocabulary import NOBODY, Flag, Pose, Status


class Cause(NamedTuple):
    """Who brings a man down."""

    row: int
    pulls: bool = False
    """By rope or hand, so that he falls towards the other and not away."""


MISHAP = Cause(NOBODY)


class _Force(NamedTuple):
    along: float  # metres a second
    upwards: float
    momentum: float  # the share of his own that he keeps


_KNOCK, _HURL = _Force(2.0, 1.5, 0.5), _Force(5.0, 3.0, 0.25)
"""Of a blow or a pull, and of a charge."""
_FALLING = 14  # ticks
_SAME_PLACE = 0.7  # metres within which another gives a fall no direction
_STEP_ASIDE = 0.4  # metres


def alight(state: State, row: int, rounds: int, *, frightened: bool) -> None:
    """A rider gets off on his feet at the mount's left, which takes him so many rounds."""
    body = state.body
    links.unseat(state, row, frightened=frightened)
    body.nudge_x[row] = body.heading_y[row] * _STEP_ASIDE
    body.nudge_y[row] = -body.heading_x[row] * _STEP_ASIDE
    body.z[row] += SADDLE_HEIGHT
    if rounds:
        body.status[row], body.status_until[row] = Status.BUSY, state.tick + rounds * ROUND
        state.pose(row, Pose.CLIMB, rounds * ROUND)


def drop(state: State, row: int) -> None:
    """Start a fall where he is, out of the saddle if he is in one."""
    links.empty_hands(state, row)
    if state.body.mount[row] != NOBODY:
        links.unseat(state, row)
        state.body.z[row] += SADDLE_HEIGHT
    state.flag(row, Flag.SET, on=False)
    state.pose(row, Pose.FALL, _FALLING)


def topple(state: State, row: int, cause: Cause) -> None:
    """Start a fall away from a blow, towards a pull, or else to his left."""
    body, other = state.body, cause.row
    drop(state, row)
    force, east, south = _KNOCK, body.heading_y[row], -body.heading_x[row]
    if other != NOBODY and (span := separation_of(state, row, other)) > _SAME_PLACE:
        east, south = (body.x[row] - body.x[other]) / span, (body.y[row] - body.y[other]) / span
        if cause.pulls:
            east, south = -east, -south
        elif body.flags[other] & Flag.CHARGING:
            force = _HURL
        # The picture of a fall is of a man going over backwards.
        body.heading_x[row], body.heading_y[row] = -east, -south
    body.vx[row] = body.vx[row] * force.momentum + east * force.along
    body.vy[row] = body.vy[row] * force.momentum + south * force.along
    body.vz[row], body.speed[row] = force.upwards, force.along


def ticks_to_land(state: State, row: int) -> int:
    return int(sqrt(2 * state.body.z[row] / GRAVITY) * TICKS_PER_SECOND)
