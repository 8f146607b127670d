"""Chooses what the camera should look at."""

from collections.abc import Sequence

import numpy as np

from game.battle.frame import Frame
from game.battle.orders import Point
from game.battle.vocabulary import NOBODY, Flag
from game.screens.battle import roll_call
from game.screens.battle.roll_call import Ids
from game.view.camera import DEPTH_SCALE, Camera, Floats

_WIDEST_OPENING = 165
"""Metres across the screen. Any more, and the figures are too small to read."""
_OWN_ARMY = 80
_CLOSE_UP = 40
_CLEAR_OF_PANELS = (0.76, 0.62)
"""The share of the screen's width and height that the HUD leaves open."""
_CLEAR_OF_A_MESSAGE = (0.8, 0.46)
_SUNK = 0.05
"""How far the middle of that lies below the middle of the screen."""
_BRAWL = 13
"""The radius of one fight, in metres."""
_MOST_CANDIDATES = 200


def open_on(camera: Camera, frame: Frame, player: int | None, goals: Sequence[Point]) -> None:
    """Show as much as is legible: everyone, the player and his goals, or him and his way on."""
    fighters = _places(frame, np.flatnonzero(roll_call.standing(frame)))
    everything = np.vstack([fighters, *goals])
    if not len(everything):
        return
    _show(camera, everything, _CLOSE_UP * 4 / 3)
    if player is None or not len(own := _places(frame, roll_call.army(frame, player))):
        return
    if _span(camera) > _WIDEST_OPENING and goals:
        _show(camera, np.vstack([own, *goals]), _OWN_ARMY)
    if _span(camera) > _WIDEST_OPENING:
        _show(camera, own, _OWN_ARMY)
        ahead = np.mean(goals or fighters, axis=0) - camera.centre
        lead = np.array([_span(camera) * 0.18, _span(camera) * 0.08])
        camera.look_at(*(camera.centre + np.clip(ahead, -lead, lead)))


def take_in(camera: Camera, frame: Frame, player: int, places: Sequence[Point]) -> None:
    """Draw back, if need be, to show these places with the player's army and clear of a message."""
    everything = np.vstack([_places(frame, roll_call.army(frame, player)), *places])
    if not len(everything):
        return
    shares = np.column_stack(camera.to_screen(*everything.T)) / camera.size
    if (np.abs(shares - (0.5, 0.5 + _SUNK)) * 2 > _CLEAR_OF_A_MESSAGE).any():
        _show(camera, everything, min(_span(camera), _OWN_ARMY), _CLEAR_OF_A_MESSAGE)
        camera.pan(0, -_SUNK * camera.size[1])


def close_on_fighting(camera: Camera, frame: Frame) -> None:
    """Fill the screen with the thickest of the fight."""
    if len(fight := thickest(frame)):
        _show(camera, _places(frame, fight), _CLOSE_UP, (1, 0.9))


def thickest(frame: Frame) -> Ids:
    """The fighters round the spot where most is going on. Riders count for more."""
    ids = np.flatnonzero(roll_call.standing(frame))
    if not len(ids):
        return ids
    bodies = frame.bodies[ids]
    spots = bodies[:: len(ids) // _MOST_CANDIDATES + 1]
    gaps = np.hypot(spots["x"][:, None] - bodies["x"], spots["y"][:, None] - bodies["y"])
    foes = spots["side"][:, None] != bodies["side"]
    worth = np.where(bodies["mount"] != NOBODY, 3.0, 1.0)
    worth[bodies["flags"] & Flag.ROUTED != 0] /= 4
    nearness = worth / (1 + (gaps / _BRAWL) ** 4)
    liveliness = (nearness * ~foes).sum(axis=1) * (nearness * foes).sum(axis=1)
    return ids.compress(gaps[liveliness.argmax()] <= _BRAWL * 1.2)


def _places(frame: Frame, ids: Ids) -> Floats:
    return np.column_stack([frame.bodies[axis][ids] for axis in "xy"])


def _show(
    camera: Camera,
    places: Floats,
    least_span: float,
    room: tuple[float, float] = _CLEAR_OF_PANELS,
) -> None:
    x, y = places.T
    across = max(np.ptp(x) / room[0], least_span)
    down = np.ptp(y) / room[1]
    camera.frame(0, 0, across, down)
    headroom = 0.8 / DEPTH_SCALE  # figures stand above the ground they are on
    camera.look_at(float(x.min() + x.max()) / 2, float(y.min() + y.max()) / 2 - headroom)


def _span(camera: Camera) -> float:
    return camera.size[0] / camera.zoom
