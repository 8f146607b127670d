"""The noise of a battle, as heard from where the camera looks."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from game.battle.clock import TICKS_PER_SECOND
from game.battle.events import Event, Happening
from game.battle.frame import Frame
from game.battle.vocabulary import Flag, Status
from game.content.definitions import WeaponKind
from game.content.field import Battlefield
from game.content.terrain import Terrain
from game.view.camera import Camera, Floats
from game.view.sound.cues import STRIDE_SECONDS, Cue
from game.view.underfoot import stands_on

_CUES = {
    (Happening.STRIKE, True): Cue.THUD,
    (Happening.STRIKE, False): Cue.CLASH,
    (Happening.CHARGE, True): Cue.CRASH,
    (Happening.CHARGE, False): Cue.CLASH,
    (Happening.SET_BLOW, True): Cue.CRASH,
    (Happening.MOUNT_ATTACK, True): Cue.THUD,
    (Happening.TRAMPLE, True): Cue.THUD,
    (Happening.SLAM, True): Cue.CRASH,
    (Happening.STAKES, False): Cue.THUD,
    (Happening.TACKLE, True): Cue.THUD,
    (Happening.SHOT, True): Cue.BOWSTRING,
    (Happening.SHOT, False): Cue.BOWSTRING,
    (Happening.MISSILE_LANDS, True): Cue.ARROW_STRIKE,
    (Happening.LASSO, True): Cue.ROPE,
    (Happening.LASSO, False): Cue.ROPE,
    (Happening.LANCE_BROKE, True): Cue.SPLINTER,
    (Happening.TUG, True): Cue.ROPE,
    (Happening.TRAP, False): Cue.ROPE,
    (Happening.UNHORSED, True): Cue.FALL,
    (Happening.KNOCKED_DOWN, True): Cue.FALL,
    (Happening.SLAIN, True): Cue.FALL,
    (Happening.ALARM, True): Cue.CHARGE_HORN,
    (Happening.RALLY, True): Cue.CHARGE_HORN,
    (Happening.MORALE, False): Cue.RETREAT_HORN,
}
_STRIDE_TICKS = round(STRIDE_SECONDS * TICKS_PER_SECOND)
_TROT, _GALLOP = 1.0, 5.5  # metres a second
_INAUDIBLE = 0.04
_WIDEST_PAN = 0.75


class Noise(NamedTuple):
    """The arguments of `Speaker.play`."""

    cue: Cue
    loudness: float
    pan: float


class BattleSounds:
    """Every noise is short, so a pause or the end of a battle falls silent by itself."""

    def __init__(self, field: Battlefield) -> None:
        self._field = field
        self._charging: set[int] = set()

    def noises(self, frame: Frame, events: Iterable[Event], camera: Camera) -> list[Noise]:
        """What one tick sounds like: at most one noise of each cue."""
        noises = [*_blows(frame, events, camera)]
        if frame.tick % _STRIDE_TICKS == 0:
            noises += [*self._hooves(frame, camera), *self._horn(frame, camera)]
        return [noise for noise in noises if noise.loudness > _INAUDIBLE]

    def _hooves(self, frame: Frame, camera: Camera) -> Iterator[Noise]:
        bodies = frame.bodies
        running = bodies["is_mount"] & (bodies["status"] < Status.DEAD) & (bodies["z"] < 1)
        ids = np.flatnonzero(running & (bodies["speed"] > _TROT))
        x, y, speed = bodies["x"][ids], bodies["y"][ids], bodies["speed"][ids]
        wet, fast = stands_on(self._field, x, y, Terrain.STREAM), speed > _GALLOP
        effort = np.minimum(speed / 9, 1)
        for cue, making, gain in (
            (Cue.TROT, ~wet & ~fast, 0.8),
            (Cue.GALLOP, ~wet & fast, 0.6),
            (Cue.THUNDER, fast, 0.25),
            (Cue.SPLASH, wet, 0.8),
        ):
            yield _together(cue, x[making], y[making], effort[making] * gain, camera)

    def _horn(self, frame: Frame, camera: Camera) -> Iterator[Noise]:
        """A squad sounds its horn as the first of it comes to the charge."""
        bodies = frame.bodies
        ids = np.flatnonzero((bodies["flags"] & Flag.CHARGING > 0) & ~bodies["is_mount"])
        squads = bodies["squad"][ids]
        fresh = ids[~np.isin(squads, list(self._charging))]
        self._charging = set(squads.tolist())
        yield _together(Cue.CHARGE_HORN, bodies["x"][fresh], bodies["y"][fresh], 1.2, camera)


def _blows(frame: Frame, events: Iterable[Event], camera: Camera) -> Iterator[Noise]:
    places: dict[Cue, list[tuple[float, float]]] = {}
    for event in events:
        if (cue := _CUES.get((event.what, event.success))) and _is_heard(event, frame):
            place = event.x, event.y
            if cue is Cue.BOWSTRING:  # the event lies at the target
                place = frame.bodies["x"][event.actor], frame.bodies["y"][event.actor]
            places.setdefault(cue, []).append(place)
    for cue, where in places.items():
        x, y = np.array(where).T
        yield _together(cue, x, y, 0.9, camera)


def _is_heard(event: Event, frame: Frame) -> bool:
    """False for an attack never made, a shot with no string, and stakes that were refused."""
    if event.what is Happening.SHOT:
        kind = frame.cast.weapons[event.amount].kind
        if kind.is_magic or kind is WeaponKind.JAVELIN:
            return False
    if event.what is Happening.STAKES:
        return bool(frame.bodies["is_mount"][event.actor])
    return event.success or not event.is_lost_attack


def _together(cue: Cue, x: Floats, y: Floats, gain: Floats | float, camera: Camera) -> Noise:
    """Many sources as one. Each is quieter the farther it is off the screen, or the farther out."""
    px, py = camera.to_screen(x, y)
    right, down = 2 * px / camera.size[0] - 1, 2 * py / camera.size[1] - 1
    nearness = min(camera.zoom / 20, 1) ** 0.4 / (1 + 0.5 * (right**2 + down**2) ** 1.5)
    power = (gain * nearness) ** 2
    total = float(power.sum())
    pan = float(power @ right.clip(-1, 1)) / total if total else 0
    return Noise(cue, math.tanh(math.sqrt(total)), pan * _WIDEST_PAN)
