"""The whole field in a corner."""

from functools import cache

import numpy as np
import pygame
from pygame import Rect

from game.battle.vocabulary import NOBODY
from game.screens.battle import picking
from game.screens.battle.session import Session
from game.screens.likeness import fitted
from game.screens.ui.canvas import Canvas, Control, Place
from game.screens.ui.plates import Plate
from game.screens.ui.prose import explanation
from game.screens.ui.theme import GOLD, IVORY, NIGHT
from game.screens.zones import draw_on_map
from game.view.palette import FAR_SIDE_COLOURS

WIDTH = 180
_MOST_HEIGHT = 124
_MOST_DOTS = 600
_LOOSE_MOUNT = (214, 190, 150)


class Minimap:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._ground = pygame.Surface((0, 0))
        self._map = fitted(session.level.field.size, Rect(0, 0, WIDTH - 8, _MOST_HEIGHT))

    def draw(self, canvas: Canvas, room: Rect) -> Rect:
        """In the bottom right of `room`. Returns the room it took."""
        session = self._session
        self._map.bottomright = (room.right - 3, room.bottom - 3)
        panel = self._map.inflate(10, 10)
        canvas.panel(Plate.PANEL, panel)
        place = canvas.pixels(self._map)
        if self._ground.size != place.size:
            self._ground = session.scene.overview(place.size)
        picture = self._ground.copy()
        line = max(1, round(canvas.scale))
        self._dot_bodies(picture, line)
        zoom = np.divide(picture.size, session.level.field.size)
        if alert := session.alerts.showing(session.frame):
            pygame.draw.aacircle(picture, GOLD, (zoom * alert.where).tolist(), 8 * line, line)
        canvas.surface.blit(picture, place)
        for name in session.story.zones(session.frame):
            draw_on_map(
                canvas, session.level.zones[name], session.level.field.size, self._map, GOLD
            )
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

    def draw_view(self, canvas: Canvas) -> None:
        """Outline what the camera shows."""
        place = canvas.pixels(self._map)
        zoom = np.divide(place.size, self._session.level.field.size)
        west, north, east, south = np.multiply(self._session.camera.visible(), np.tile(zoom, 2))
        view = Rect(west, north, east - west, south - north).move(place.topleft).clip(place)
        if view:
            pygame.draw.rect(canvas.surface, IVORY, view, max(1, round(canvas.scale)))

    def _on_field(self, place: Place) -> Place:
        width, depth = self._session.level.field.size
        return (
            (place[0] - self._map.left) / self._map.width * width,
            (place[1] - self._map.top) / self._map.height * depth,
        )

    def _dot_bodies(self, picture: pygame.Surface, grain: int) -> None:
        session, bodies = self._session, self._session.frame.bodies
        ids = picking.figures(session.frame)
        ids = ids[:: len(ids) // _MOST_DOTS + 1]
        sides = np.where(bodies["is_mount"][ids], NOBODY, bodies["side"][ids])
        zoom = np.divide(picture.size, session.level.field.size)
        places = np.column_stack([bodies["x"][ids], bodies["y"][ids]]) * zoom - 2 * grain
        chosen = np.isin(ids, session.selection.ids)
        dots = zip(sides.tolist(), chosen.tolist(), places.astype(int).tolist(), strict=True)
        picture.fblits([(_dot(side, lit, grain), place) for side, lit, place in dots])


@cache
def _dot(side: int, chosen: bool, grain: int) -> pygame.Surface:
    """Squares and crosses by turns, so that sides differ in more than colour."""
    colour = IVORY if chosen else _LOOSE_MOUNT if side == NOBODY else FAR_SIDE_COLOURS[side]
    bars = [Rect(0, 2, 5, 1), Rect(2, 0, 1, 5)] if side % 2 else [Rect(1, 1, 3, 3)]
    dot = pygame.Surface((5, 5), pygame.SRCALPHA)
    dot.fill((*NIGHT, 170), Rect(1, 1, 3, 3) if side % 2 else Rect(1, 1, 4, 4))
    for bar in bars:
        dot.fill(colour, bar)
    return pygame.transform.scale_by(dot, grain)
