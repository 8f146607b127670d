"""Render every frame and facing of a subject, and write the files that the game reads."""

import json
import math
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from assets.bake.engine.geometry import Array, vec
from assets.bake.engine.packing import pack
from assets.bake.engine.render import Sprite, render
from assets.bake.engine.shapes import Model
from game.view.figures.clips import FACINGS, FRAMES, WHOLE_BODY, Clip
from game.view.figures.sheets import (
    DEPTH_STEP,
    DEPTH_ZERO,
    DYE_LEVELS,
    HEADROOM,
    ClipIndex,
    FrameIndex,
)

_RARE = {*WHOLE_BODY.values(), Clip.BUCK, Clip.HAUL, Clip.GRAB, Clip.CAST}
"""Clips that get half the facings."""
_QUALITY = 82


class Shot(NamedTuple):
    """One frame of a subject."""

    model: Model
    anchor: Array = vec(0, 0, 0)
    """Where the next layer is attached."""
    stride: float = 0
    """Metres covered in a whole cycle, if the frame is part of a gait."""


class Subject(NamedTuple):
    """What one sheet shows."""

    clips: Iterable[Clip]
    shoot: Callable[[Clip, int], Shot]


def write_sheet(name: str, subject: Subject, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    index: dict[str, ClipIndex] = {}
    images: list[Array] = []
    boxes: list[list[int]] = []
    for clip in sorted(subject.clips):
        facings = FACINGS // 2 if clip in _RARE else FACINGS
        frames: list[FrameIndex] = []
        for frame in range(FRAMES[clip]):
            shot = subject.shoot(clip, frame)
            for sprite in render(shot.model, np.arange(facings) * math.tau / facings):
                images.append(_encode(sprite))
                boxes.append([0, 0, *sprite.alpha.shape[::-1], *sprite.corner])
            frames.append({"anchor": shot.anchor.round(3).tolist(), "boxes": boxes[-facings:]})
        index[clip.name.lower()] = {"stride": round(shot.stride, 3), "frames": frames}

    sheet, places = pack(images)
    for box, place in zip(boxes, places, strict=True):
        box[:2] = place
    Image.fromarray(sheet[..., :4]).save(folder / f"{name}.colour.webp", quality=_QUALITY)
    Image.fromarray(sheet[..., 4:]).save(folder / f"{name}.shape.webp", lossless=True)
    (folder / f"{name}.json").write_text(json.dumps(index, separators=(",", ":")) + "\n")


def _encode(sprite: Sprite) -> Array:
    """Bytes for the four channels of the colour image and the three of the shape image."""
    depth = (sprite.depth / DEPTH_STEP + DEPTH_ZERO) * (sprite.alpha > 0)
    dye = np.rint(sprite.dyes * (DYE_LEVELS - 1)) @ (DYE_LEVELS**2, DYE_LEVELS, 1)
    planes = [sprite.colour * 255 / HEADROOM, sprite.alpha * 255, depth, dye, np.zeros_like(dye)]
    return np.asarray(np.rint(np.dstack(planes)).clip(0, 255), np.uint8)
