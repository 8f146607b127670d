"""The picture of a battle: everything on the screen but the HUD."""

from collections.abc import Callable, Iterable
from itertools import chain

import numpy as np
import pygame

from game.battle.events import Event
from game.battle.frame import Cast, Frame
from game.battle.table import Table
from game.content.level import Level, TrapKind
from game.view.backdrop import Backdrop
from game.view.camera import Camera, Floats
from game.view.effects.events import EventEffects
from game.view.effects.firelight import Firelight
from game.view.effects.missiles import missile_blits
from game.view.effects.ropes import draw_ropes, draw_tethers
from game.view.effects.signs import sign_blits
from game.view.effects.wakes import wake_blits
from game.view.figures.coats import named_coats
from game.view.figures.painter import Painter
from game.view.motion import bodies_between, tick_between
from game.view.scenery.standing import Scenery
from game.view.scenery.works import Works
from game.view.stamps import Blit

Underlay = Callable[[pygame.Surface, Camera, Table], None]
"""Draws on the ground, beneath the figures. It is given the bodies as they are shown."""
_LARGE_BATTLE = 600


class Scene:
    """Any frame can be drawn at any time, in any order. Events only add passing effects."""

    def __init__(self, level: Level, *, hurried: bool = False) -> None:
        """A `hurried` scene, for live play, never stalls at a zoom: see `settled`."""
        self._hurried = hurried
        self._level, self._field = level, level.field
        self._scenery = Scenery(level.field)
        self._works = Works(level.field.season)
        self._backdrop = Backdrop(level.field, self._scenery)
        self._effects = EventEffects(level.field, self._backdrop.marks)
        self._firelight = Firelight(level.field)
        self._cast: Cast | None = None
        self._last_tick = self._mustered = 0

    @property
    def settled(self) -> bool:
        """False while a hurried scene has pictures left to paint: draw on, even if paused."""
        return self._backdrop.settled and (self._cast is None or self._painter.settled)

    def notice(self, events: Iterable[Event]) -> None:
        """Take the events of a tick, whether or not that tick is drawn."""
        self._effects.notice(events)

    def draw(
        self,
        surface: pygame.Surface,
        camera: Camera,
        previous: Frame,
        current: Frame,
        fraction: float,
        underlay: Underlay | None = None,
        *,
        wordless: bool = False,
        luminous: bool = False,
    ) -> Table:
        """Cover `surface` with the battle, `fraction` of the way from one frame to the next.

        Returns the bodies where they were drawn, for picking. Unless the frames are consecutive,
        `current` is drawn as it is, so one frame may be passed as both. A `wordless` picture
        leaves `draw_words` to the caller, who has something to put beneath them. A `luminous`
        underlay is drawn on the light as well, and so is as bright by night as by day.
        """
        if current.cast != self._cast:
            self._cast, self._mustered = current.cast, 0
            self._painter = Painter(current.cast, hurried=self._hurried)
        if len(current.bodies) != self._mustered:
            self._mustered = len(current.bodies)
            self._painter.give_coats(named_coats(self._level, current))
        bodies = bodies_between(previous, current, fraction)
        tick = tick_between(previous, current, fraction)
        self._backdrop.marks.match(current)
        self._works.match(current.works)
        self._effects.catch_up(current, camera)
        shadows, missiles = missile_blits(current.missiles, tick, camera)

        self._backdrop.draw(surface, camera, self._painter, hurried=self._hurried)
        shadows += self._works.shadows(camera)
        surface.fblits(shadows + wake_blits(self._field, bodies, tick, camera))
        if underlay:
            underlay(surface, camera, bodies)
        self._works.draw_cords(surface, camera, TrapKind.TRIPWIRE)
        draw_tethers(surface, bodies, camera)
        self._draw_upright(surface, camera, bodies, tick)
        draw_ropes(surface, bodies, tick, camera)
        self._effects.draw_bursts(surface, tick, camera)
        if light := self._firelight.light(surface.size, bodies, tick, camera):
            if underlay and luminous:
                underlay(light, camera, bodies)
            self._firelight.darken(surface, light, tick, camera)
        self._works.draw_cords(surface, camera, TrapKind.ROPE)
        surface.fblits(missiles + sign_blits(bodies, tick, camera))
        self._shown = bodies, tick
        if not wordless:
            self.draw_words(surface, camera)
        return bodies

    def draw_words(self, surface: pygame.Surface, camera: Camera) -> None:
        """Those that float over the picture last drawn."""
        self._effects.draw_words(surface, *self._shown, camera)

    def overview(self, size: tuple[int, int]) -> pygame.Surface:
        """The whole field without fighters, stretched to fill `size`. It is painted afresh."""
        return self._backdrop.overview(size)

    def _draw_upright(
        self, surface: pygame.Surface, camera: Camera, bodies: Table, tick: float
    ) -> None:
        """Figures and scenery, from far to near."""
        # The ground, or a large battle's tick, may have had the rest of this picture's time.
        ticked = len(bodies) > _LARGE_BATTLE and int(tick) != self._last_tick
        share = (1 if self._backdrop.settled else 0.5) * (0.25 if ticked else 1)
        self._last_tick = int(tick)
        groups: list[tuple[list[Blit], Floats]] = [
            self._painter.figures(bodies, tick, camera, share),
            self._scenery.upright(camera, bodies, tick),
            self._works.upright(camera),
            self._firelight.flames(tick, camera),
        ]
        blits = list(chain.from_iterable(group for group, _ in groups))
        order = np.argsort(np.concatenate([y for _, y in groups]), kind="stable")
        surface.fblits(map(blits.__getitem__, order.tolist()))
