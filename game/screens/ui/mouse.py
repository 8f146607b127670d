"""Sends the mouse to the controls of the last picture drawn."""

from collections.abc import Callable

import pygame
from pygame import Rect

from game.screens.ui import prose
from game.screens.ui.canvas import Canvas, Control, Place

_TIP_DELAY = 0.3
_STRIP = 110
"""A panel less tall than this is never covered by the tooltips of its controls."""
_DOUBLE_CLICK_SECONDS = 0.35
_DOUBLE_CLICK_PIXELS = 6


class Mouse:
    def __init__(self, on_click: Callable[[], None]) -> None:
        self.pixel: Place = (-100, -100)
        """Off the screen, until it first moves."""
        self.controls: list[Control] = []
        self.doubled = False
        """Whether the last press of the left button was the second of a double click."""
        self._on_click = on_click
        self._scale = 1.0
        self._held: Control | None = None
        self._rested = 0.0
        self._since_press = _DOUBLE_CLICK_SECONDS
        self._pressed_at: Place = self.pixel

    @property
    def place(self) -> Place:
        """In units."""
        return self.pixel[0] / self._scale, self.pixel[1] / self._scale

    @property
    def over(self) -> Control | None:
        return next(iter(self._under()), None)

    @property
    def holding(self) -> bool:
        return self._held is not None

    def begin(self, surface: pygame.Surface, scale: float) -> Canvas:
        over, held = self.over, self._held
        return Canvas(surface, scale, over.name if over else "", held.name if held else "")

    def finish(self, canvas: Canvas) -> bool:
        """Take over a picture's controls. Returns whether it lit the wrong one."""
        self.controls, self._scale = canvas.controls, canvas.scale
        over = self.over
        if over and over.tip and self._rested >= _TIP_DELAY and not self._held:
            prose.tooltip(canvas, over.tip(), self._to_keep_clear(over))
        return canvas.hovered != (over.name if over else "")

    def update(self, seconds: float) -> bool:
        """Returns whether a tooltip has fallen due."""
        self._since_press += seconds
        over, before = self.over, self._rested
        self._rested = before + seconds if over and over.tip else 0
        return before < _TIP_DELAY <= self._rested

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether a control took the event. Positions are in pixels."""
        if event.type == pygame.MOUSEWHEEL:
            under = self._under()
            if scroll := next((each.scroll for each in under if each.scroll), None):
                scroll(event.precise_y)
            return bool(under)
        self.pixel = event.pos
        if event.type == pygame.MOUSEBUTTONDOWN:
            return self._press(event.button)
        held = self._held
        if held and event.type == pygame.MOUSEMOTION and held.drag:
            held.drag(self.place)
        elif held and event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._release(held)
            return True
        return False

    def _press(self, button: int) -> bool:
        over = self.over
        if button == pygame.BUTTON_LEFT:
            near = pygame.Vector2(self.pixel).distance_to(self._pressed_at) <= _DOUBLE_CLICK_PIXELS
            self.doubled = near and self._since_press < _DOUBLE_CLICK_SECONDS
            self._since_press, self._pressed_at = 0, self.pixel
            self._held = over
            if over and over.drag:
                over.drag(self.place)
        elif button == pygame.BUTTON_RIGHT and over and over.right_click:
            over.right_click(self.place)
        return over is not None

    def _release(self, held: Control) -> None:
        self._held = None
        over = self.over
        if over and over.name == held.name and over.click:
            self._on_click()
            (over.double_click if self.doubled and over.double_click else over.click)()

    def _under(self) -> list[Control]:
        place = self.place
        return [each for each in reversed(self.controls) if each.rect.collidepoint(place)]

    def _to_keep_clear(self, control: Control) -> Rect:
        """The control, with any buttons above and below it. Of a large one, the part near by."""
        rect = control.rect
        for each in self._under():
            if each.rect.height < _STRIP:
                rect = rect.union(rect.move_to(top=each.rect.top, height=each.rect.height))
        return rect.clip(Rect(0, 0, 620, 2 * _STRIP).move_to(center=self.place))
