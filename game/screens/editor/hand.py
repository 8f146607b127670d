"""The mouse on the editor's field: picking, pulling and drawing."""

import math

import pygame

from game.content.field import Point
from game.editing.parts import Changes, Grip, Handle, Part, simplified
from game.editing.placing import Tool
from game.screens.battle import picking
from game.screens.editor.desk import Desk
from game.screens.keys import SHIFT
from game.screens.panning import Panning

_SLIP = 6
"""How far the pointer may slip, in units, before a click becomes a drag."""
_GRASP = 10
_LEAST_REACH = 46
"""Units from a thing to the handle that turns it."""


class Hand:
    def __init__(self, desk: Desk) -> None:
        self.panning = Panning(desk.app, desk.camera)
        self.banners: list[tuple[pygame.Rect, Part]] = []
        """Places on the screen that stand for a squad, in units."""
        self._desk, self._mouse, self._camera = desk, desk.app.mouse, desk.camera
        self._held: int | None = None
        self._anchor: Point = (0, 0)
        """The spot on the field where the held button went down."""
        self._dragging = False
        self._handle: Handle | None = None
        self._path: list[Point] = []
        """The corners clicked so far, or the stroke that is being drawn."""

    @property
    def spot(self) -> Point:
        """Under the pointer, to the metre or, with Shift, to a tenth."""
        return self._snapped(self._camera.to_field(*self._mouse.pixel))

    @property
    def is_tracing(self) -> bool:
        return bool(self._path)

    @property
    def is_on_the_field(self) -> bool:
        return self._held is not None or (not self._mouse.over and min(self._mouse.pixel) >= 0)

    @property
    def hovered(self) -> Part | None:
        desk = self._desk
        if desk.toolbox.tool is not Tool.SELECT or self._dragging or not self.is_on_the_field:
            return None
        for banner, squad in self.banners:
            if banner.collidepoint(self._mouse.place):
                return squad
        body = picking.body_at(desk.stage.frame, self._camera, self._mouse.pixel)
        if body is not None:
            return next(each for each in desk.parts if each.steps == desk.stage.steps_to(body))
        place = self._camera.to_field(*self._mouse.pixel)
        return next(
            (each for each in desk.parts if each.lies_at(place, self._metres(_GRASP))), None
        )

    @property
    def selection(self) -> Part:
        """As it would be if the button were let go now."""
        part, changes = self._desk.part, self._changes()
        return part.changed(changes) if changes else part

    @property
    def sketch(self) -> Part | None:
        """What the tool in hand would make."""
        desk = self._desk
        if desk.toolbox.tool is Tool.SELECT or not self.is_on_the_field:
            return None
        return self._sketch([*self._path, self.spot])

    def handles(self, part: Part) -> list[Handle]:
        if self._desk.toolbox.tool is not Tool.SELECT:
            return []
        return list(
            part.handles(max(self._metres(_LEAST_REACH), self._desk.stage.depth(part.steps)))
        )

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self.panning.roll(event.precise_x, event.precise_y)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            if self._held is None:
                self._press(event.button)
        elif event.type == pygame.MOUSEMOTION and self._held:
            self._drag()
        elif event.type == pygame.MOUSEBUTTONUP and event.button == self._held:
            if event.button == pygame.BUTTON_LEFT:
                self._release()
            elif event.button == pygame.BUTTON_RIGHT and not self._dragging:
                self._right_click()
            self._held, self._dragging = None, False

    def finish(self) -> None:
        """Make what has been traced."""
        desk, path, self._path = self._desk, self._path, []
        if path and desk.toolbox.is_enough(path):
            part = self._sketch(path)
            with desk.change() as sheet:
                sheet.put(part.steps, part.written)
                desk.selected = part.steps
        elif path:
            desk.complain(f"That is too few points for a {desk.toolbox.outline}.")

    def let_go(self) -> bool:
        """Abandon a drag or a path. Returns whether there was one."""
        busy = self._held is not None or self.is_tracing
        self._held, self._dragging, self._path = None, False, []
        return busy

    def _press(self, button: int) -> None:
        desk = self._desk
        desk.finish_typing()
        self._held, self._anchor = button, self._camera.to_field(*self._mouse.pixel)
        self._handle = self._grasped()
        if button != pygame.BUTTON_LEFT:
            return
        if desk.toolbox.tool is not Tool.SELECT:
            if not (self._mouse.doubled and self.is_tracing):
                self._path.append(self.spot)
        elif not self._handle:
            part = self.hovered
            desk.select(part.steps if part else ())

    def _drag(self) -> None:
        (x, y), (to_x, to_y) = self._camera.to_screen(*self._anchor), self._mouse.pixel
        self._dragging |= math.hypot(to_x - x, to_y - y) > _SLIP * self._desk.app.scale
        if self._dragging and (self._held != pygame.BUTTON_LEFT or self._pulls_bare_ground()):
            self._camera.pan(x - to_x, y - to_y)
        elif self._dragging and self._desk.toolbox.traces:
            self._path.append(self.spot)

    def _release(self) -> None:
        desk = self._desk
        if changes := self._changes():
            with desk.change() as sheet:
                if self._handle and self._handle.grip is Grip.GAP:
                    sheet.insert_after((*desk.selected, *self._handle.steps), list(self.spot))
                    return
                for steps, value in changes.items():
                    sheet.put((*desk.selected, *steps), value)
        elif not desk.toolbox.traces:
            self._path += [self.spot] if self._dragging and self._path else []
            self.finish()
        elif self._dragging:
            self._path = simplified(self._path, max(self._metres(4), 0.8))
            self.finish()
        elif self._mouse.doubled:
            self.finish()

    def _right_click(self) -> None:
        desk = self._desk
        if self.is_tracing:
            self.finish()
        elif self._handle and desk.part.can_spare(self._handle):
            with desk.change() as sheet:
                sheet.remove((*desk.selected, *self._handle.steps))
        else:
            desk.toolbox.tool = Tool.SELECT

    def _pulls_bare_ground(self) -> bool:
        return self._desk.toolbox.tool is Tool.SELECT and not self._desk.part.points

    def _changes(self) -> Changes:
        desk = self._desk
        pulling = self._held == pygame.BUTTON_LEFT and self._dragging
        if not pulling or desk.toolbox.tool is not Tool.SELECT:
            return {}
        if self._handle:
            return desk.part.pulled(self._handle, self.spot)
        (x, y), (to_x, to_y) = self._snapped(self._anchor), self.spot
        return desk.part.shifted(to_x - x, to_y - y)

    def _sketch(self, path: list[Point]) -> Part:
        width, depth = self._camera.field_size
        return self._desk.toolbox.sketch(self._desk.draft.data, path, (width / 2, depth / 2))

    def _grasped(self) -> Handle | None:
        def gap(handle: Handle) -> float:
            return math.dist(self._camera.to_screen(*handle.at), self._mouse.pixel)

        nearest = min(self.handles(self._desk.part), key=gap, default=None)
        return nearest if nearest and gap(nearest) <= _GRASP * self._desk.app.scale else None

    def _snapped(self, place: Point) -> Point:
        """And brought on to the field."""
        digits = 1 if self._desk.app.keyboard.holding(SHIFT) else None
        limits = zip(place, self._camera.field_size, strict=True)
        x, y = (max(0, min(round(value, digits), most)) for value, most in limits)
        return x, y

    def _metres(self, units: float) -> float:
        return units * self._desk.app.scale / self._camera.zoom
