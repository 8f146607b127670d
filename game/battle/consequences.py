"""Applying what the rules have decided: wounds, deaths, falls and frights.

What only one kind of attack can bring about, such as a hold by a rope, is left to its system.
"""

from math import sqrt

from game.battle import links
from game.battle.clock import FOR_EVER, ROUND, TICKS_PER_SECOND
from game.battle.components import Bolting, Faltering, Mount, Shattering
from game.battle.events import Happening
from game.battle.kernels.motion import GRAVITY, SADDLE_HEIGHT
from game.battle.situation import defences_made, separation_of
from game.battle.state import State
from game.battle.vocabulary import NOBODY, Flag, Pose, Status
from game.rules.result import Fate, Result

_NOTHING = Fate()
_FALLING, _DYING = 14, 16  # ticks
_KNOCK, _HURL = 2.0, 5.0
"""Metres a second given to a man who falls to a blow, and to one who falls to a charge."""


def conclude(state: State, what: Happening, actor: int, target: int, result: Result) -> None:
    """Tell of an attempt on another body, and apply its result to both."""
    state.tell(what, actor, target, result.hit or result.stray, at=target)
    befall(state, target, result.target, actor)
    befall(state, actor, result.actor, target)


def conclude_test(state: State, what: Happening, actor: int, result: Result) -> None:
    state.tell(what, actor, success=result.hit)
    befall(state, state.rider_or_self(actor), result.actor, NOBODY)


def befall(state: State, row: int, fate: Fate, cause: int) -> None:
    """`row` is a fighter, with whatever he rides, or a loose mount."""
    if fate == _NOTHING:
        return
    body = state.body
    mount = state.mount_or_self(row)
    if fate.defences:
        if not (made := defences_made(state, row)):
            body.defences_until[row] = state.tick + ROUND
        body.defences[row] = made + fate.defences
    _hurt(state, mount, fate.mount_damage, cause)
    if mount != row:
        _befall_fighter(state, row, fate, cause)
    if mount != NOBODY:
        _befall_mount(state, mount, fate, cause)


def _hurt(state: State, row: int, damage: float, cause: int) -> None:
    if damage:
        state.body.hit_points[row] = max(state.body.hit_points[row] - int(damage), 0)
    if damage > 0:
        state.last_blood = state.tick
        state.tell(Happening.WOUNDED, row, cause, amount=int(damage))


def _befall_fighter(state: State, row: int, fate: Fate, cause: int) -> None:
    body = state.body
    _hurt(state, row, fate.damage, cause)
    if fate.broken:
        body.broken[row] |= fate.broken
        for good in range(fate.broken.bit_length()):
            if fate.broken >> good & 1:
                state.tell(Happening.GOODS_BROKE, row, amount=good)
    if not body.hit_points[row]:
        _slay_fighter(state, row, cause, bool(fate.prone))
        return
    if fate.lance_breaks:
        state.attach(row, Shattering(row, state.tick))
    if fate.prone:
        _throw_down(state, row, fate, cause)
    elif fate.alights and body.mount[row] != NOBODY:
        alight(state, row, fate.astride, frightened=True)
        state.tell(Happening.DISMOUNTED, row, cause)


def _befall_mount(state: State, mount: int, fate: Fate, cause: int) -> None:
    body = state.body
    if not body.hit_points[mount]:
        links.remove(state, mount, Status.DEAD)
        state.pose(mount, Pose.DIE, _DYING)
        state.tell(Happening.SLAIN, mount, cause)
        return
    if fate.tested:
        state.get(mount, Mount).checked_at_half = True
    if fate.mount_damage > 0 and body.flies[mount] and not state.find(mount, Faltering):
        state.attach(mount, Faltering(mount, state.tick))
    if fate.mount_prone:
        links.unlead(state, mount)
        body.status[mount] = Status.PRONE
        body.status_until[mount] = state.tick + fate.mount_prone * ROUND
        state.pose(mount, Pose.DIE, _DYING)
        state.tell(Happening.KNOCKED_DOWN, mount, cause)
    elif (fate.bolts or fate.flees) and not body.flags[mount] & Flag.BOLTING:
        state.attach(mount, Bolting(mount, state.tick))
        state.flag(mount, Flag.BOLTING)
        body.fleeing[mount] = fate.flees


def alight(state: State, row: int, rounds: int, *, frightened: bool) -> None:
    """A rider gets off on his feet at the mount's left, which takes him so many rounds."""
    body = state.body
    links.unseat(state, row, frightened=frightened)
    body.nudge_x[row], body.nudge_y[row] = body.heading_y[row] * 0.4, -body.heading_x[row] * 0.4
    body.z[row] += SADDLE_HEIGHT
    if rounds:
        body.status[row], body.status_until[row] = Status.BUSY, state.tick + rounds * ROUND
        state.pose(row, Pose.CLIMB, rounds * ROUND)


def _throw_down(state: State, row: int, fate: Fate, cause: int) -> None:
    body = state.body
    rode, lying = body.mount[row] != NOBODY, body.status[row] >= Status.PRONE
    if not lying:
        _topple(state, row, cause, fate.pinned)
    in_the_air = int(sqrt(2 * body.z[row] / GRAVITY) * TICKS_PER_SECOND)
    until = FOR_EVER if fate.pinned else state.tick + in_the_air + fate.prone * ROUND
    body.status_until[row] = max(until, body.status_until[row] * lying)
    body.status[row] = max(Status.PINNED if fate.pinned else Status.PRONE, body.status[row])
    if fate.senseless:
        body.senseless_until[row] = until - state.book.common_ground.rise_rounds * ROUND
    state.tell(Happening.UNHORSED if rode else Happening.KNOCKED_DOWN, row, cause)
    if fate.pinned:
        state.tell(Happening.PINNED, row)


def _slay_fighter(state: State, row: int, cause: int, fell: bool) -> None:
    body = state.body
    charged = cause != NOBODY and body.flags[cause] & Flag.CHARGING
    if body.status[row] < Status.PRONE:
        if fell or charged or body.mount[row] != NOBODY or body.z[row]:
            _topple(state, row, cause, False)
        else:
            state.pose(row, Pose.DIE, _DYING)
    elif body.pose[row] == Pose.RISE:
        state.pose(row, Pose.FALL)
    links.remove(state, row, Status.DEAD)
    state.tell(Happening.SLAIN, row, cause)


def _topple(state: State, row: int, cause: int, under_the_mount: bool) -> None:
    """Start a fall: out of the saddle if he is in one, and away from a blow or towards a rope."""
    body = state.body
    links.empty_hands(state, row)
    if body.mount[row] != NOBODY:
        links.unseat(state, row)
        body.z[row] += SADDLE_HEIGHT
    state.flag(row, Flag.SET, on=False)
    state.pose(row, Pose.FALL, _FALLING)
    if under_the_mount:
        return
    east, south = body.heading_y[row] * _KNOCK, -body.heading_x[row] * _KNOCK
    body.vz[row], carried = 1.5, 0.5
    if cause != NOBODY and (span := separation_of(state, row, cause)) > 0.7:
        push = _KNOCK
        if body.flags[cause] & Flag.CHARGING or body.flags[row] & Flag.HELD:
            push, body.vz[row], carried = _HURL, 3.0, 0.25
        if body.pose[cause] in (Pose.THROW, Pose.HAUL, Pose.GRAB):
            push = -push
        east = (body.x[row] - body.x[cause]) / span * push
        south = (body.y[row] - body.y[cause]) / span * push
        # The picture of a fall is of a man going over backwards.
        body.heading_x[row], body.heading_y[row] = -east / abs(push), -south / abs(push)
    body.vx[row], body.vy[row] = body.vx[row] * carried + east, body.vy[row] * carried + south
    body.speed[row] = _KNOCK
