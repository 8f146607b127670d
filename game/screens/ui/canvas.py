"""One picture in the making, laid out in units that scale with the window."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple

import pygame
from pygame import Rect

from game.screens.ui import icons, lettering, plates
from game.screens.ui.icons import Icon
from game.screens.ui.plates import Plate
from game.screens.ui.theme import NIGHT, SMALL, SMALLEST, Style
from game.view.palette import Colour

Action = Callable[[], object]
Place = tuple[float, float]
Align = Literal["left", "centre", "right"]


class Row(NamedTuple):
    """A paragraph, with perhaps a figure against the right margin of its first line."""

    text: str
    style: Style = SMALL
    figure: str = ""
    indent: int = 0
    ruled: bool = False
    """Whether a rule parts it from the row above."""


class Control(NamedTuple):
    """A part of the picture that answers the mouse. It hides whatever was drawn before it."""

    name: str
    """What it is known by from one picture to the next."""
    rect: Rect
    click: Action | None = None
    tip: Callable[[], Sequence[Row]] | None = None
    double_click: Action | None = None
    drag: Callable[[Place], object] | None = None
    right_click: Callable[[Place], object] | None = None
    scroll: Callable[[float], object] | None = None


def scale_for(size: tuple[int, int], preference: float) -> float:
    """Pixels to a unit. Panels grow more slowly than the window, and always fit in it."""
    most = min(size[0] / SMALLEST[0], size[1] / SMALLEST[1])
    natural = 1 + 0.8 * max(0, min(size[0] / 1280, size[1] / 720) - 1)
    return min(round(natural * preference * 20) / 20, most)


class Canvas:
    def __init__(
        self, surface: pygame.Surface, scale: float, hovered: str = "", pressed: str = ""
    ) -> None:
        self.surface = surface
        self.scale = scale
        self.hovered = hovered
        self.pressed = pressed
        self.rect = Rect(0, 0, round(surface.width / scale), round(surface.height / scale))
        self.controls: list[Control] = []
        self._clip = self.rect

    def pixels(self, rect: Rect) -> Rect:
        left, top = round(rect.left * self.scale), round(rect.top * self.scale)
        return Rect(left, top, round(rect.width * self.scale), round(rect.height * self.scale))

    def add(self, control: Control) -> None:
        if visible := control.rect.clip(self._clip):
            self.controls.append(control._replace(rect=visible))

    def shows(self, rect: Rect) -> bool:
        return self._clip.colliderect(rect)

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before, pixels_before = self._clip, self.surface.get_clip()
        self._clip = rect.clip(before)
        self.surface.set_clip(self.pixels(self._clip))
        yield
        self._clip = before
        self.surface.set_clip(pixels_before)

    def plate(self, plate: Plate, rect: Rect) -> None:
        place = self.pixels(rect)
        self.surface.blit(plates.painted(plate, place.size, self.scale), place)

    def panel(self, plate: Plate, rect: Rect) -> None:
        """A plate that clicks do not pass through."""
        self.plate(plate, rect)
        self.add(Control("panel", rect))

    def fill(self, colour: Colour, rect: Rect) -> None:
        pygame.draw.rect(self.surface, colour, self.pixels(rect))

    def outline(self, colour: Colour, rect: Rect, weight: int = 1) -> None:
        pygame.draw.rect(
            self.surface, colour, self.pixels(rect), max(1, round(weight * self.scale))
        )

    def veil(self, rect: Rect, opacity: int, colour: Colour = NIGHT) -> None:
        place = self.pixels(rect)
        veil = pygame.Surface(place.size)
        veil.fill(colour)
        veil.set_alpha(opacity)
        self.surface.blit(veil, place)

    def picture(self, picture: pygame.Surface, centre: Place) -> None:
        """Show a picture that is already at the right scale."""
        x, y = centre
        self.surface.blit(picture, picture.get_rect(center=(x * self.scale, y * self.scale)))

    def icon(self, icon: Icon, centre: Place, size: int, colour: Colour) -> None:
        self.picture(icons.drawn(icon, max(1, round(size * self.scale)), colour), centre)

    def text(self, text: str, style: Style, rect: Rect, align: Align = "left") -> None:
        """One line, in the middle of the rectangle's height and cut short to fit its width."""
        line = lettering.elided(text, style, self.scale, rect.width)
        picture = lettering.rendered(line, style, self.scale)
        room = self.pixels(rect)
        place = picture.get_rect(center=room.center)
        if align == "left":
            place.left = room.left
        elif align == "right":
            place.right = room.right
        self.surface.blit(picture, place)

    def width(self, text: str, style: Style) -> int:
        """The room that `text` needs."""
        return int(lettering.width(self._one_line(text, style), style, self.scale)) + 1

    def ending_in(self, text: str, tail: str, style: Style, width: int) -> str:
        """The text and its tail. If they are too wide, it is the text that is cut short."""
        room = int(width - lettering.width(tail, style, self.scale)) - 1
        return lettering.elided(text, style, self.scale, room) + tail

    def wrap(self, text: str, style: Style, width: int) -> tuple[str, ...]:
        return lettering.wrapped(text, style, self.scale, width)

    def _one_line(self, text: str, style: Style) -> str:
        return lettering.elided(text, style, self.scale, self.rect.width)
