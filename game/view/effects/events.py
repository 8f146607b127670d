"""Turn events and hoofbeats into bursts, words and marks on the ground."""

from collections import deque
from collections.abc import Iterable

import numpy as np
import pygame

from game.battle.clock import TICKS_PER_SECOND
from game.battle.events import Event, Happening
from game.battle.frame import Frame
from game.battle.table import Table
from game.battle.vocabulary import NOBODY
from game.content.definitions import WeaponKind
from game.content.field import Battlefield
from game.content.terrain import Terrain
from game.view.camera import Camera
from game.view.effects.bursts import Bursts
from game.view.effects.sayings import saying
from game.view.effects.sketches import lying, pointing
from game.view.effects.strokes import Sketch
from game.view.effects.words import Words
from game.view.heights import chest
from game.view.marks import Marks
from game.view.underfoot import stands_on

MOST_WAITING = 4000
"""Events kept between one picture and the next."""
_STALE = 2 * TICKS_PER_SECOND
_FALL_TICKS = 9
_PRINT_SPACING = 1.3  # metres
_MOST_PRINTS = 24  # in a tick
_DETAIL_FROM_ZOOM = 10
_TAKES_NO_MARK = (Terrain.STREAM, Terrain.WATER, Terrain.WALL)


class EventEffects:
    def __init__(self, field: Battlefield, marks: Marks) -> None:
        self._field = field
        self._marks = marks
        self._bursts = Bursts(field.season)
        self._words = Words()
        self._waiting: deque[Event] = deque(maxlen=MOST_WAITING)
        self._tick = 0
        self._steps = np.empty(0)

    def notice(self, events: Iterable[Event]) -> None:
        self._waiting.extend(events)

    def catch_up(self, frame: Frame, camera: Camera) -> None:
        """Act on what has been noticed, or forget what is undone by a step back in time."""
        if frame.tick < self._tick:
            self._bursts.clear()
            self._words.clear()
            self._steps = np.empty(0)
        elif frame.tick > self._tick:
            self._leave_hoofprints(frame, camera)
        self._tick = frame.tick
        events = [event for event in self._waiting if event.tick <= frame.tick]
        self._waiting.clear()
        self._leave_litter(events, frame)
        for event in events:
            if frame.tick - event.tick < _STALE:
                self._show(event, frame, camera)

    def draw_bursts(self, surface: pygame.Surface, tick: float, camera: Camera) -> None:
        surface.fblits(self._bursts.blits(tick, camera))

    def draw_words(
        self, surface: pygame.Surface, bodies: Table, tick: float, camera: Camera
    ) -> None:
        self._words.draw(surface, bodies, tick, camera)

    def _show(self, event: Event, frame: Frame, camera: Camera) -> None:
        bodies, tick = frame.bodies, event.tick
        if said := saying(event, frame):
            self._words.say(said, tick, bodies, camera)
        match event.what:
            case Happening.WOUNDED if camera.zoom >= _DETAIL_FROM_ZOOM:
                self._wound(event, bodies)
                self._words.tally(-event.amount, event.actor, tick, bodies, camera)
            case Happening.HEAL:
                self._bursts.glimmer(tick, event.x, event.y)
                self._words.tally(event.amount, event.target, tick, bodies, camera)
            case Happening.LANCE_BROKE:
                rider = bodies[event.actor]
                east, south = rider["heading_x"], rider["heading_y"]
                point = event.x + 2.2 * east, event.y + 2.2 * south, chest(rider)
                self._bursts.flash(tick, point)
                self._bursts.spatter(Sketch.SPLINTER, 14, tick, point, (4 * east, 4 * south, 3), 2)
            case Happening.GOODS_BROKE:
                self._bursts.spatter(Sketch.SHARD, 10, tick, (event.x, event.y, 1), (0, 0, 3), 1.4)
            case Happening.UNHORSED | Happening.KNOCKED_DOWN:
                self._bursts.dust(tick + _FALL_TICKS, event.x, event.y)
            case Happening.SLAIN if bodies["is_mount"][event.actor]:
                self._bursts.dust(tick + _FALL_TICKS, event.x, event.y)

    def _wound(self, event: Event, bodies: Table) -> None:
        """The worse it is, the more flies from it."""
        hurt = bodies[event.actor]
        # One who has just been struck down is still on his way.
        point = event.x, event.y, max(chest(hurt), 1)
        self._bursts.flash(event.tick, point)
        drops = min(1 + event.amount // 2, 8)
        self._bursts.spatter(Sketch.DROP, drops, event.tick, point, (0, 0, 1.6), 1.2)

    def _leave_litter(self, events: list[Event], frame: Frame) -> None:
        bodies = frame.bodies
        littering = [
            (event.tick, event.actor, event.x, event.y, sketch)
            for event in events
            if (sketch := _litter_of(event, frame))
        ]
        if not littering:
            return
        ticks, actors, x, y, sketches = map(np.array, zip(*littering, strict=True))
        wobble = np.sin(x * 91 + y * 57)
        flight = x - bodies["x"][actors] + 1j * (y - bodies["y"][actors])
        slant = np.cos(np.angle(flight)) * 0.7 + 0.25 * wobble
        pictures = np.where(
            sketches == Sketch.POLE,
            lying(Sketch.POLE, np.cos(x * 91), wobble),
            pointing(Sketch.SPENT_ARROW, slant, np.ones_like(slant)),
        )
        kept = ~stands_on(self._field, x, y, *_TAKES_NO_MARK)
        self._marks.litter(ticks[kept], x[kept], y[kept], pictures[kept])

    def _leave_hoofprints(self, frame: Frame, camera: Camera) -> None:
        bodies, before = frame.bodies, self._steps
        self._steps = bodies["stride"] // _PRINT_SPACING
        if len(before) != len(bodies):
            return
        ids = np.flatnonzero(bodies["is_mount"] & (self._steps != before) & (bodies["z"] < 0.2))
        ids = ids[~stands_on(self._field, bodies["x"][ids], bodies["y"][ids], *_TAKES_NO_MARK)]
        if len(ids) > _MOST_PRINTS // 2:  # a host leaves them only where they would be seen
            most = _MOST_PRINTS if camera.zoom >= _DETAIL_FROM_ZOOM else 0
            ids = camera.in_view(bodies, ids, 10)[:most]
        if not len(ids):
            return
        pictures = lying(Sketch.HOOFPRINTS, bodies["heading_x"][ids], bodies["heading_y"][ids])
        ticks = np.full(len(ids), frame.tick)
        self._marks.litter(ticks, bodies["x"][ids], bodies["y"][ids], pictures)


def _litter_of(event: Event, frame: Frame) -> Sketch | None:
    if event.what is Happening.MISSILE_LANDS and event.target == NOBODY:
        kind = frame.cast.weapons[event.amount].kind
        if kind is WeaponKind.JAVELIN:
            return Sketch.POLE
        return None if kind.is_magic else Sketch.SPENT_ARROW
    return Sketch.POLE if event.what is Happening.LANCE_BROKE else None
