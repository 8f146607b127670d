"""The whole field in a corner."""

import numpy as np
import pygame
from pygame import Rect

from game.battle.vocabulary import NOBODY
from game.screens.battle import muster
from game.screens.battle.session import Session
from game.screens.likeness import bright, fitted
from game.screens.ui.canvas import Canvas, Control, Place
from game.screens.ui.plates import Plate
from game.screens.ui.prose import explanation
from game.screens.ui.theme import GOLD, IVORY, NIGHT

WIDTH = 180
_MOST_HEIGHT = 124
_LOOSE_MOUNT = (214, 190, 150)


class Minimap:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._ground = pygame.Surface((0, 0))
        self._map = fitted(session.level.field.size, Rect(0, 0, WIDTH - 8, _MOST_HEIGHT))

    def draw(self, canvas: Canvas) -> Rect:
        """Returns the room it took."""
        session = self._session
        self._map.bottomright = (canvas.rect.right - 3, canvas.rect.bottom - 3)
        panel = self._map.inflate(10, 10)
        canvas.panel(Plate.PANEL, panel)
        place = canvas.pixels(self._map)
        if self._ground.size != place.size:
            self._ground = session.scene.overview(place.size)
        picture = self._ground.copy()
        self._dot_bodies(picture, max(2, round(2 * canvas.scale)))
        zoom = np.divide(picture.size, session.level.field.size)
        west, north, east, south = np.multiply(session.camera.visible(), np.tile(zoom, 2))
        line = max(1, round(canvas.scale))
        pygame.draw.rect(picture, IVORY, Rect(west, north, east - west, south - north), line)
        if alert := session.alerts.showing(session.frame):
            pygame.draw.aacircle(picture, GOLD, (zoom * alert.where).tolist(), 8 * line, line)
        canvas.surface.blit(picture, place)
        commander = session.commander
        canvas.add(
            Control(
                "minimap",
                self._map,
                drag=lambda at: session.camera.look_at(*self._on_field(at)),
                right_click=lambda at: commander.give([commander.march(self._on_field(at))]),
                tip=lambda: explanation("The field", "Click to look. Right-click to march."),
            )
        )
        return panel

    def _on_field(self, place: Place) -> Place:
        width, depth = self._session.level.field.size
        return (
            (place[0] - self._map.left) / self._map.width * width,
            (place[1] - self._map.top) / self._map.height * depth,
        )

    def _dot_bodies(self, picture: pygame.Surface, size: int) -> None:
        session, bodies = self._session, self._session.frame.bodies
        ids = np.flatnonzero(muster.present(session.frame) & (bodies["rider"] == NOBODY))
        sides = range(len(session.level.sides))
        colours = np.array([*map(bright, sides), _LOOSE_MOUNT])
        colours = colours[np.where(bodies["is_mount"][ids], len(sides), bodies["side"][ids])]
        colours[np.isin(ids, session.selection.ids)] = IVORY
        x, y = (
            (bodies[axis][ids] / extent * pixels - size / 2).astype(int).clip(0, pixels - size - 1)
            for axis, extent, pixels in zip(
                "xy", session.level.field.size, picture.size, strict=True
            )
        )
        pixels = pygame.surfarray.pixels3d(picture)
        for shift, paint in ((1, NIGHT), (0, colours)):
            for right, down in np.ndindex(size, size):
                pixels[x + right + shift, y + down + shift] = paint
