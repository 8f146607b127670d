"""Missiles between the loosing and the landing."""

import numpy as np

from game.battle.clock import TICKS_PER_SECOND
from game.battle.consequences import befall
from game.battle.events import Event, Happening
from game.battle.falling import Cause
from game.battle.frame import MISSILE
from game.battle.situation import separation_of, target_of
from game.battle.state import State
from game.battle.vocabulary import NOBODY, Missile
from game.content.definitions import WeaponKind
from game.rules.missiles import land

Flight = tuple[float, float, float, float, float, float, int, int, int, int, int, int]
"""A MISSILE record."""

_SPEEDS = {Missile.ARROW: 36, Missile.BOLT: 52, Missile.JAVELIN: 19, Missile.SPELL: 24}
"""Metres a second."""
_CHEST, _SADDLED_CHEST = 1.3, 2.1  # heights, in metres
_SPELL_NOISE = 6.0
"""Metres within which a spell startles mounts."""


def flight(state: State, shooter: int, weapon: int, mark: int, victim: int) -> Flight:
    """A hit flies to its victim. A miss falls near where its mark will be."""
    body, look = state.body, _look(state.cast.weapons[weapon].kind)
    seconds = separation_of(state, shooter, mark) / _SPEEDS[look]
    x, y, z = body.x[mark], body.y[mark], 0.0
    if victim == NOBODY:
        # Only the picture depends on where a miss falls, so it takes no dice.
        scatter = (state.tick * 7 + shooter * 13) % 49
        x += body.vx[mark] * seconds * 0.7 + (scatter % 7 - 2.8) * 0.55
        y += body.vy[mark] * seconds * 0.7 + (scatter // 7 - 3.2) * 0.55
    else:
        z = _chest(state, victim)
    start = body.x[shooter], body.y[shooter], _chest(state, shooter)
    lands = state.tick + max(round(seconds * TICKS_PER_SECOND), 1)
    return (*start, x, y, z, state.tick, lands, look, shooter, weapon, victim)


def launch(state: State, flights: list[Flight]) -> None:
    if flights:
        flying = np.empty(len(state.missiles) + len(flights), MISSILE)
        flying[: -len(flights)], flying[-len(flights) :] = state.missiles, flights
        state.missiles = flying


def land_missiles(state: State) -> None:
    missiles = state.missiles
    if not len(missiles) or not (down := missiles["lands"] <= state.tick).any():
        return
    state.missiles = missiles[~down]
    for _, _, _, x, y, _, _, _, look, shooter, weapon, victim in missiles[down].tolist():
        if not state.is_present(victim):
            miss = Event(state.tick, Happening.MISSILE_LANDS, shooter, NOBODY, x, y, False, weapon)
            state.events.append(miss)
            continue
        if look == Missile.SPELL:
            _startle_mounts_near(state, victim)
        _strike(state, shooter, weapon, victim)


def _strike(state: State, shooter: int, weapon: int, victim: int) -> None:
    target, at_mount = target_of(state, victim), state.body.is_mount[victim]
    result = land(shooter, state.cast.weapons[weapon], target, at_mount, state.book, state.dice)
    state.tell(Happening.MISSILE_LANDS, shooter, victim, amount=weapon, at=victim)
    befall(state, target.body, result.target, Cause(shooter))


def _startle_mounts_near(state: State, victim: int) -> None:
    for row in (state.rider_or_self(victim), *state.around(victim, _SPELL_NOISE)):
        if (mount := state.body.mount[row]) != NOBODY:
            state.body.startled[mount] = True


def _chest(state: State, row: int) -> float:
    return state.body.z[row] + (_CHEST if state.body.mount[row] == NOBODY else _SADDLED_CHEST)


def _look(kind: WeaponKind) -> Missile:
    if kind.is_bow:
        return Missile.ARROW
    if kind.is_crossbow:
        return Missile.BOLT
    return Missile.SPELL if kind.is_magic else Missile.JAVELIN
