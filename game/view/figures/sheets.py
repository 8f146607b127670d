"""Baked sheets, as they lie on disk and as they are read.

A sheet is three files. NAME.colour.webp has the lit colour and the alpha. NAME.shape.webp has
depth in its red channel and the dyes in its green. NAME.json says where each picture is.
"""

import json
import math
from functools import lru_cache
from typing import Literal, NamedTuple, TypedDict

import numpy as np
import pygame
from numpy.typing import NDArray

from game.paths import ASSETS
from game.view.figures.clips import FACINGS, Clip

SPRITES = ASSETS / "sprites"

HEADROOM = 1.3
"""Colour is stored divided by this, since sunlight is brighter than white until it is dyed."""
DEPTH_STEP = 1 / 24
"""Metres for each step of the depth channel."""
DEPTH_ZERO = 128
DYE_LEVELS = 4
"""The dye channel is a number in this base, with a digit each for team, coat and hair."""

Bytes = NDArray[np.uint8]
Place = tuple[float, float, float]


class FrameIndex(TypedDict):
    anchor: list[float]
    """Where the next layer is attached (a saddle or hips): metres forward, left and up."""
    boxes: list[list[int]]
    """For each facing: left, top, width and height in the sheet, then the corner's x and y."""


class ClipIndex(TypedDict):
    stride: float
    """Metres of ground covered in one cycle of a gait."""
    frames: list[FrameIndex]


class Cel(NamedTuple):
    """One picture of one layer."""

    colour: Bytes
    shape: Bytes
    box: list[int]
    anchor: Place
    """In metres east, north and up."""


class Sheet:
    def __init__(self, name: str) -> None:
        index: dict[str, ClipIndex] = json.loads((SPRITES / f"{name}.json").read_bytes())
        self.clips = {Clip[clip.upper()]: entry for clip, entry in index.items()}
        self._colour = _pixels(f"{name}.colour.webp", "RGBA")
        self._shape = _pixels(f"{name}.shape.webp", "RGB")

    def cel(self, clip: Clip, frame: int, facing: int) -> Cel:
        """A picture, from the nearest facing that the clip has."""
        entry = self.clips[clip]["frames"][frame]
        boxes, (forward, left, up) = entry["boxes"], entry["anchor"]
        view = facing * len(boxes) // FACINGS
        yaw = math.tau * view / len(boxes)
        cos, sin = math.cos(yaw), math.sin(yaw)
        anchor = forward * cos - left * sin, forward * sin + left * cos, up
        return Cel(self._colour, self._shape, boxes[view], anchor)


@lru_cache(maxsize=64)
def load_sheet(name: str) -> Sheet:
    return Sheet(name)


def _pixels(file: str, channels: Literal["RGB", "RGBA"]) -> Bytes:
    image = pygame.image.load(SPRITES / file)
    pixels = np.frombuffer(pygame.image.tobytes(image, channels), np.uint8)
    return pixels.reshape(image.height, image.width, -1)
