"""The picture of a battle: everything on the screen but the HUD."""

from collections.abc import Callable, Iterable

import pygame

from game.battle.events import Event
from game.battle.frame import Frame, Table
from game.content.level import Level
from game.view.backdrop import Backdrop
from game.view.camera import Camera
from game.view.motion import bodies_between, tick_between
from game.view.scenery.standing import Scenery

Underlay = Callable[[pygame.Surface, Camera, Table], None]
"""Draws on the ground, beneath the figures. It is given the bodies as they are shown."""


class Scene:
    """Any frame can be drawn at any time, in any order. Events only add passing effects."""

    def __init__(self, level: Level) -> None:
        self._scenery = Scenery(level.field)
        self._backdrop = Backdrop(level.field, self._scenery)
        self._unshown: list[Event] = []

    def notice(self, events: Iterable[Event]) -> None:
        """Take the events of a tick, whether or not that tick is drawn."""
        self._unshown += events

    def draw(
        self,
        surface: pygame.Surface,
        camera: Camera,
        previous: Frame,
        current: Frame,
        fraction: float,
        underlay: Underlay | None = None,
    ) -> Table:
        """Cover `surface` with the battle, `fraction` of the way from one frame to the next.

        Returns the bodies where they were drawn, for picking. Unless the frames are consecutive,
        `current` is drawn as it is, so one frame may be passed as both.
        """
        bodies = bodies_between(previous, current, fraction)
        tick = tick_between(previous, current, fraction)
        self._unshown.clear()
        self._backdrop.draw(surface, camera)
        if underlay:
            underlay(surface, camera, bodies)
        surface.fblits(self._scenery.upright(camera, bodies, tick)[0])
        return bodies

    def overview(self, size: tuple[int, int]) -> pygame.Surface:
        """The whole field without fighters, stretched to fill `size`. It is painted afresh."""
        return self._backdrop.overview(size)
