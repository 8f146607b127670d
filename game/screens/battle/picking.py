"""Finds the bodies under the pointer."""

import numpy as np
from pygame import Rect

from game.battle.frame import Frame
from game.battle.vocabulary import NOBODY
from game.screens.battle import roll_call
from game.screens.battle.roll_call import Ids
from game.screens.ui.canvas import Place
from game.view.camera import Camera, Floats

_ON_FOOT = 1.8
_IN_THE_SADDLE = 2.7
_LEAST_REACH = 12
"""In pixels, so that a figure far out can still be hit."""


def heights(frame: Frame, ids: Ids) -> Floats:
    """How far above the ground the top of each figure is, in metres."""
    bodies = frame.bodies
    riding = bodies["mount"][ids] != NOBODY
    tops: Floats = np.where(riding, _IN_THE_SADDLE, _ON_FOOT) + bodies["z"][ids]
    return tops


def figures(frame: Frame) -> Ids:
    """Everything that can be pointed at. A rider stands for his mount."""
    return np.flatnonzero(roll_call.present(frame) & (frame.bodies["rider"] == NOBODY))


def body_at(frame: Frame, camera: Camera, pixel: Place) -> int | None:
    ids = figures(frame)
    bodies = frame.bodies
    x, y = bodies["x"][ids], bodies["y"][ids]
    across, feet = camera.to_screen(x, y, bodies["z"][ids])
    _, head = camera.to_screen(x, y, heights(frame, ids) - 0.5)
    gaps = np.hypot(across - pixel[0], np.clip(pixel[1], head, feet) - pixel[1])
    broad = bodies["is_mount"][ids] | (bodies["mount"][ids] != NOBODY)
    within = gaps <= np.maximum(np.where(broad, 1.3, 0.7) * camera.zoom, _LEAST_REACH)
    if not within.any():
        return None
    from_middle = np.hypot(across - pixel[0], (head + feet) / 2 - pixel[1])
    return int(ids[within][(gaps + from_middle / 4)[within].argmin()])


def fighters_in(frame: Frame, camera: Camera, box: Rect) -> Ids:
    ids = np.flatnonzero(roll_call.standing(frame))
    x, y = frame.bodies["x"][ids], frame.bodies["y"][ids]
    across, feet = camera.to_screen(x, y)
    _, head = camera.to_screen(x, y, heights(frame, ids))
    inside = (across >= box.left) & (across <= box.right) & (feet >= box.top) & (head <= box.bottom)
    return ids[inside]
