"""Moves a camera by the keys, the wheel and the edges of a full screen."""

import math

import pygame

from game.screens.app import App
from game.screens.keys import CONTROL, Command
from game.view.camera import ZOOMS, Camera

_PAN_A_SECOND = 900
_PAN_A_NOTCH = 45
_LULL = 0.2
"""Seconds without a scroll after which the view settles on the nearest zoom."""
_SETTLING = 5.0
"""Notches a second."""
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
        self._beyond = 0.0
        """The share of a notch by which a trackpad has gone past the camera's zoom."""
        self._about = (0.0, 0.0)
        self._idle = 0.0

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
        self._idle += seconds
        if settling := bool(self._beyond) and self._idle > _LULL:
            most = _SETTLING * seconds
            self._zoom(max(-most, min(round(self._beyond) - self._beyond, most)))
        return bool(way) or settling

    def roll(self, across: float, along: float) -> None:
        app = self._app
        step = _PAN_A_NOTCH * app.scale
        if app.settings.wheel_pans and not app.keyboard.holding(CONTROL):
            self._camera.pan(across * step, -along * step)
            return
        self._camera.pan(across * step, 0)
        self._about, self._idle = app.mouse.pixel, 0.0
        self._zoom(along)

    def magnify(self, picture: pygame.Surface) -> Camera:
        """Between zooms, stretch what the camera saw. Returns a camera that sees it so."""
        camera = self._camera
        nearer = next((zoom for zoom in ZOOMS if zoom > camera.zoom), camera.zoom)
        if (power := (nearer / camera.zoom) ** self._beyond) == 1:
            return camera
        corner = pygame.Vector2(self._about) * (1 - 1 / power)
        part = pygame.Rect(corner, pygame.Vector2(picture.size) / power).clamp(picture.get_rect())
        picture.blit(pygame.transform.smoothscale(picture.subsurface(part), picture.size))
        left, top = (pygame.Vector2(camera.origin) - part.topleft) * power
        return camera.window((round(left), round(top)), camera.size, camera.zoom * power)

    def _zoom(self, notches: float) -> None:
        before, wanted = self._camera.zoom, round(self._beyond + notches, 6)
        whole = math.floor(wanted)
        if whole:
            self._camera.zoom_by(whole, self._about)
        at_its_limit = whole and self._camera.zoom == before
        self._beyond = 0.0 if at_its_limit else wanted - whole
