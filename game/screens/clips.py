"""Pictures in files: a PNG, or a GIF that is made a picture at a time."""

import math
from io import BytesIO
from pathlib import Path

import pygame
from PIL import Image, ImageChops

from game.battle.clock import TICKS_PER_SECOND
from game.files import replacing

_UNSEEN_CHANGE = 14
_SEEN = [255 * (change >= _UNSEEN_CHANGE) for change in range(256)] * 3
_ANY = [255 * (level > 0) for level in range(256)]


def image_of(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def write_picture(surface: pygame.Surface, path: Path) -> None:
    """Raises OSError."""
    with replacing(path) as file:
        image_of(surface).save(file, "PNG")


class Clip:
    """It is held in memory, at a byte for each pixel of each picture."""

    def __init__(
        self,
        pictures_a_second: int = TICKS_PER_SECOND,
        colours: pygame.Surface | None = None,
        most_bytes: float = math.inf,
    ) -> None:
        """It keeps to the `colours` of this picture, or else to those of its first.

        To stay under `most_bytes` it shows fewer pictures a second.
        """
        self._most_bytes = most_bytes
        self._palette = image_of(colours).quantize(255) if colours else None
        self._milliseconds = 1000 // pictures_a_second
        self._pictures: list[Image.Image] = []
        self._held: Image.Image | None = None

    def add(self, surface: pygame.Surface) -> None:
        # Each pixel is held until it has changed enough to be seen. With that, one palette and no
        # dither, ground that stays still is stored only once.
        picture = image_of(surface)
        if self._held is not None:
            change = ImageChops.difference(picture, self._held).point(_SEEN).convert("L")
            picture = Image.composite(picture, self._held, change.point(_ANY))
        self._held = picture
        self._palette = self._palette or picture.quantize(255)
        self._pictures.append(picture.quantize(palette=self._palette, dither=Image.Dither.NONE))

    def write(self, path: Path) -> None:
        """Raises OSError."""
        every = 1
        while len(gif := self._gif(every)) >= self._most_bytes and every < len(self._pictures):
            every += 1
        with replacing(path) as file:
            file.write(gif)

    def _gif(self, every: int) -> bytes:
        first, *rest = self._pictures[::every]
        file, duration = BytesIO(), self._milliseconds * every
        first.save(file, "GIF", save_all=True, append_images=rest, duration=duration, loop=0)
        return file.getvalue()
