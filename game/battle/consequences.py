"""Applying what the rules have decided: wounds, deaths, falls and frights.

What only one kind of attack can bring about, such as a hold by a rope, is left to its system.
"""

from game.battle import links
from game.battle.clock import FOR_EVER, ROUND
from game.battle.components import Bolting, Faltering, Mount, Shattering
from game.battle.events import Happening
from game.battle.falling import MISHAP, Cause, alight, drop, ticks_to_land, topple
from game.battle.situation import defences_made
from game.battle.state import State
from game.battle.vocabulary import NOBODY, Flag, Pose, Status
from game.rules.result import Fate, Result

_NOTHING = Fate()
_DYING = 16  # ticks
_ROPE = Happening.LASSO, Happening.TUG
_PULLS = *_ROPE, Happening.PULL_DOWN, Happening.SWARM


def conclude(state: State, what: Happening, actor: int, target: int, result: Result) -> None:
    """Tell of an attempt on another body, and apply its result to both."""
    state.tell(what, actor, target, result.hit or result.stray, at=target)
    befall(state, target, result.target, Cause(actor, pulls=what in _PULLS))
    undoing = Cause(target, pulls=what in _ROPE) if result.made else MISHAP
    befall(state, actor, result.actor, undoing)


def conclude_test(state: State, what: Happening, actor: int, result: Result) -> None:
    state.tell(what, actor, success=result.hit)
    befall(state, state.rider_or_self(actor), result.actor, MISHAP)


def befall(state: State, row: int, fate: Fate, cause: Cause) -> None:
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


def _hurt(state: State, row: int, damage: float, cause: Cause) -> None:
    if damage:
        state.body.hit_points[row] = max(state.body.hit_points[row] - int(damage), 0)
    if damage > 0:
        state.last_blood = state.tick
        state.tell(Happening.WOUNDED, row, cause.row, amount=int(damage))


def _befall_fighter(state: State, row: int, fate: Fate, cause: Cause) -> None:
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
        state.tell(Happening.DISMOUNTED, row, cause.row)


def _befall_mount(state: State, mount: int, fate: Fate, cause: Cause) -> None:
    body = state.body
    if not body.hit_points[mount]:
        links.remove(state, mount, Status.DEAD)
        state.pose(mount, Pose.DIE, _DYING)
        state.tell(Happening.SLAIN, mount, cause.row)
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
        state.tell(Happening.KNOCKED_DOWN, mount, cause.row)
    elif (fate.bolts or fate.flees) and not body.flags[mount] & Flag.BOLTING:
        state.attach(mount, Bolting(mount, state.tick))
        state.flag(mount, Flag.BOLTING)
        body.fleeing[mount] = fate.flees


def _throw_down(state: State, row: int, fate: Fate, cause: Cause) -> None:
    body = state.body
    rode, lying = body.mount[row] != NOBODY, body.status[row] >= Status.PRONE
    if not lying and fate.pinned:
        drop(state, row)
    elif not lying:
        topple(state, row, cause)
    until = FOR_EVER if fate.pinned else state.tick + ticks_to_land(state, row) + fate.prone * ROUND
    body.status_until[row] = max(until, body.status_until[row] * lying)
    body.status[row] = max(Status.PINNED if fate.pinned else Status.PRONE, body.status[row])
    if fate.senseless:
        body.senseless_until[row] = until - state.book.common_ground.rise_rounds * ROUND
    state.tell(Happening.UNHORSED if rode else Happening.KNOCKED_DOWN, row, cause.row)
    if fate.pinned:
        state.tell(Happening.PINNED, row)


def _slay_fighter(state: State, row: int, cause: Cause, fell: bool) -> None:
    body = state.body
    charged = cause.row != NOBODY and body.flags[cause.row] & Flag.CHARGING
    if body.status[row] < Status.PRONE:
        if fell or charged or body.mount[row] != NOBODY or body.z[row]:
            topple(state, row, cause)
        else:
            state.pose(row, Pose.DIE, _DYING)
    elif body.pose[row] == Pose.RISE:
        state.pose(row, Pose.FALL)
    links.remove(state, row, Status.DEAD)
    state.tell(Happening.SLAIN, row, cause.row)
