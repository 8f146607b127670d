"""Keeps the camera on the selection or, with none, on the thickest of the fight."""

import math

import numpy as np

from game.battle.clock import TICKS_PER_SECOND
from game.battle.frame import Frame
from game.screens.battle import framing, roll_call
from game.screens.battle.selection import NOTHING, Selection
from game.view.camera import Camera

_PULL = 3.0
"""How briskly the camera closes on its subject, per second."""
_RECAST_TICKS = 2 * TICKS_PER_SECOND


class Tracking:
    def __init__(self, camera: Camera, selection: Selection) -> None:
        self.on = False
        self._camera = camera
        self._selection = selection
        self._left_at = (camera.centre, camera.zoom)
        self.look_again()

    def toggle(self) -> None:
        self.on = not self.on
        self._left_at = (self._camera.centre, self._camera.zoom)

    def look_again(self) -> None:
        """After a jump in time."""
        self._fight, self._fight_found = NOTHING, -_RECAST_TICKS

    def update(self, frame: Frame, seconds: float) -> bool:
        """Returns whether the picture has changed. It lets go when the player pans."""
        if not self.on:
            return False
        camera, (centre, zoom) = self._camera, self._left_at
        if camera.centre != centre and camera.zoom == zoom:
            self.on = False
            return True
        origin = camera.origin
        if len(ids := self._subject(frame)):
            gap = np.subtract(roll_call.centre(frame, ids), camera.centre)
            camera.look_at(*(camera.centre + gap * (1 - math.exp(-_PULL * seconds))))
        self._left_at = (camera.centre, camera.zoom)
        return camera.origin != origin

    def _subject(self, frame: Frame) -> roll_call.Ids:
        if self._selection:
            return self._selection.ids
        if frame.tick - self._fight_found >= _RECAST_TICKS:
            self._fight, self._fight_found = framing.thickest(frame), frame.tick
        return self._fight
