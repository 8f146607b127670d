"""The mouse on the field: selecting, ordering and moving the camera."""

import math

import numpy as np
import pygame
from pygame import Rect

from game.battle.orders import Move, Order, Refusal
from game.screens.battle import picking
from game.screens.battle.roll_call import Ids
from game.screens.battle.selection import NOTHING, whole_squads
from game.screens.battle.session import Session
from game.screens.battle.works import Works
from game.screens.keys import CONTROL
from game.screens.panning import Panning
from game.screens.ui.canvas import Place

_SLIP = 8
"""How far the pointer may slip, in units, before a click becomes a drag."""


class Pointer:
    def __init__(self, session: Session) -> None:
        self.banners: list[tuple[Rect, int]] = []
        """Places on the screen that stand for a body, in pixels."""
        self.works = Works(session)
        self.panning = Panning(session.app, session.camera)
        self._session = session
        self._mouse = session.app.mouse
        self._camera = session.camera
        self._held: int | None = None
        self._anchor: Place = (0, 0)
        """The spot on the field where the held button went down."""

    @property
    def hovered(self) -> int | None:
        pixel = self._mouse.pixel
        if self._mouse.over or self._dragged or self.works.tool or min(pixel) < 0:
            return None
        banner = next((body for rect, body in self.banners if rect.collidepoint(pixel)), None)
        if banner is not None and banner < len(self._session.frame.bodies):
            return banner
        return picking.body_at(self._session.frame, self._camera, pixel)

    @property
    def box(self) -> Rect | None:
        """The box being dragged out, in pixels."""
        if self._held != pygame.BUTTON_LEFT or not self._dragged or self.works.tool:
            return None
        (x, y), (to_x, to_y) = self._camera.to_screen(*self._anchor), self._mouse.pixel
        return Rect(min(x, to_x), min(y, to_y), abs(to_x - x) + 1, abs(to_y - y) + 1)

    @property
    def front(self) -> Move | None:
        """The march being dragged out. The line is the front, from its left end to its right."""
        if self._held != pygame.BUTTON_RIGHT or not self._dragged:
            return None
        if not self._session.selection.fighters:
            return None
        (x, y), (to_x, to_y) = self._anchor, self._spot
        width = math.hypot(to_x - x, to_y - y)
        facing = ((to_y - y) / width, (x - to_x) / width)
        return self._session.commander.march(((x + to_x) / 2, (y + to_y) / 2), facing, width)

    @property
    def stroke(self) -> tuple[Place, Place] | None:
        """Where the tool in hand would begin and end its work."""
        if not self.works.tool or (self._mouse.over and self._held is None):
            return None
        dragged = self._held == pygame.BUTTON_LEFT and self._dragged
        return self._anchor if dragged else self._spot, self._spot

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self.panning.roll(event.precise_x, event.precise_y)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._held, self._anchor = event.button, self._spot
        elif event.type == pygame.MOUSEMOTION and self._held == pygame.BUTTON_MIDDLE:
            x, y = self._camera.to_screen(*self._anchor)
            self._camera.pan(x - event.pos[0], y - event.pos[1])
        elif event.type == pygame.MOUSEBUTTONUP and event.button == self._held:
            if event.button == pygame.BUTTON_LEFT:
                self._left()
            elif event.button == pygame.BUTTON_RIGHT:
                self._right()
            self._held = None

    def let_go(self) -> bool:
        """Abandon a drag. Returns whether there was one."""
        held, self._held = self._held, None
        return held is not None

    @property
    def _spot(self) -> Place:
        return self._camera.to_field(*self._mouse.pixel)

    @property
    def _dragged(self) -> bool:
        slipped = math.dist(self._camera.to_screen(*self._anchor), self._mouse.pixel)
        return self._held is not None and slipped > _SLIP * self._session.app.scale

    def _left(self) -> None:
        session, body = self._session, self.hovered
        if stroke := self.stroke:
            session.commander.send(self.works.orders(*stroke))
        elif box := self.box:
            self._select(picking.fighters_in(session.frame, self._camera, box))
        elif not session.commander.armed:
            self._select(NOTHING if body is None else np.array([body]))
        elif body is None:
            session.commander.complain(Refusal("Click on a target, or right-click to cancel."))
        else:
            session.commander.give(session.commander.orders_at(body))

    def _select(self, ids: Ids) -> None:
        singly = self._mouse.doubled or self._session.app.keyboard.holding(CONTROL)
        self._session.select(ids if singly else whole_squads(self._session.frame, ids))

    def _right(self) -> None:
        commander, body = self._session.commander, self.hovered
        if self.works.tool:
            self.works.take(None)
        elif front := self.front:
            commander.give([front])
        elif commander.armed:
            commander.armed = None
        elif self._session.player is not None:
            orders: list[Order] = [] if body is None else commander.orders_at(body)
            commander.give(orders or [commander.march(self._spot)])
