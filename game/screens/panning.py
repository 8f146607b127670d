"""Moves a camera by the keys, the wheel and the edges of a full screen."""

import pygame

from game.screens.app import App
from game.screens.keys import CONTROL, Command
from game.view.camera import Camera

_PAN_A_SECOND = 900
_PAN_A_NOTCH = 45
_PANS = {
    Command.PAN_LEFT: (-1, 0),
    Command.PAN_RIGHT: (1, 0),
    Command.PAN_UP: (0, -1),
    Command.PAN_DOWN: (0, 1),
}


class Panning:
    def __init__(self, app: App, camera: Camera) -> None:
        self._app = app
        self._camera = camera
        self._wheel = 0.0

    def update(self, seconds: float) -> bool:
        """Returns whether the camera moved."""
        app = self._app
        held = app.keyboard.held_commands()
        way = sum((pygame.Vector2(_PANS[key]) for key in _PANS if key in held), pygame.Vector2())
        if app.settings.full_screen and min(app.mouse.pixel) >= 0:
            edges = zip(app.mouse.pixel, app.size, strict=True)
            way += [(at >= extent - 2) - (at <= 1) for at, extent in edges]
        if way:
            self._camera.pan(*(way * _PAN_A_SECOND * app.scale * seconds))
        return bool(way)

    def roll(self, across: float, along: float) -> None:
        app = self._app
        step = _PAN_A_NOTCH * app.scale
        if app.settings.wheel_pans and not app.keyboard.holding(CONTROL):
            self._camera.pan(across * step, -along * step)
            return
        self._camera.pan(across * step, 0)
        self._wheel += along  # a trackpad sends fractions of a notch
        if notches := int(self._wheel):
            self._wheel -= notches
            self._camera.zoom_by(notches, app.mouse.pixel)
