"""Render every frame and facing of a subject, and write the file that the game reads."""

import math
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_LZMA, ZipFile

import numpy as np

from assets.bake.engine.geometry import Array, turn, vec
from assets.bake.engine.render import Sprite, Studio, render
from assets.bake.engine.shapes import Model, place
from assets.bake.figures.palettes import SHADES, choose_palette, nearest_shades
from game.view.figures.clips import FACINGS, FRAMES, WHOLE_BODY, Clip
from game.view.figures.optics import FIGURE_PIXELS_PER_METRE
from game.view.figures.sheets import CEL, CLIP, DEPTH_STEP, DEPTH_ZERO, FULL_COVER

_STUDIO = Studio(FIGURE_PIXELS_PER_METRE, lamp=0.3)
_RARE = (
    *WHOLE_BODY.values(),
    Clip.BUCK,
    Clip.HAUL,
    Clip.GRAB,
    Clip.CAST,
    Clip.FLEE,
    Clip.HEW,
    Clip.BRACE,
)
_FACINGS = dict.fromkeys(Clip, FACINGS) | dict.fromkeys(_RARE, FACINGS // 2) | {Clip.FLUTTER: 2}
_MIRROR = vec(1, -1, 1)


class Posed(NamedTuple):
    """One frame of a subject."""

    model: Model
    anchor: Array = vec(0, 0, 0)
    """Where the next layer is attached."""
    stride: float = 0
    """Metres covered in a whole cycle, if the frame is part of a gait."""
    shows_left: bool = False
    """Whether to mirror it in the facings that would turn its left side from the camera."""


class Subject(NamedTuple):
    """What one sheet shows."""

    clips: Iterable[Clip]
    pose: Callable[[Clip, int], Posed]


class _Cutout(NamedTuple):
    """A sprite without its empty pixels."""

    cel: tuple[float, ...]
    runs: Array
    light: Array
    cover: Array
    depth: Array


def write_sheet(name: str, subject: Subject, folder: Path) -> None:
    clips, cutouts = [], list[_Cutout]()
    for clip in sorted(subject.clips):
        first = len(cutouts)
        for frame in range(FRAMES[clip]):
            posed = subject.pose(clip, frame)
            cutouts += _turntable(posed, _FACINGS[clip])
        clips.append((clip.name, first, _FACINGS[clip], posed.stride))

    palette = choose_palette(np.concatenate([cutout.light for cutout in cutouts]))
    runs = np.hstack([cutout.runs for cutout in cutouts])
    pixels = np.hstack(
        [(nearest_shades(each.light, palette), each.cover, each.depth) for each in cutouts]
    )
    runs[:2], pixels[2] = np.diff(runs[:2], prepend=0), np.diff(pixels[2], prepend=0)
    tables: dict[str, Array] = {
        "palette": palette.reshape(SHADES, -1, 3).astype(np.float16),
        "pixels": pixels.astype(np.uint8),
        "runs": runs.astype(np.uint8),
        "cels": np.array([cutout.cel for cutout in cutouts], CEL),
        "clips": np.array(clips, CLIP),
    }
    folder.mkdir(parents=True, exist_ok=True)
    with ZipFile(folder / f"{name}.npz", "w", ZIP_LZMA) as archive:
        for key, table in tables.items():
            with archive.open(f"{key}.npy", "w") as file:
                np.save(file, table)


def _turntable(posed: Posed, facings: int) -> Iterator[_Cutout]:
    yaws = np.arange(facings) * math.tau / facings
    for yaw, sprite in zip(yaws, render(posed.model, yaws, _STUDIO), strict=True):
        if posed.shows_left and math.cos(yaw) > 0:
            (mirrored,) = render(place([posed.model], rotation=np.diag(_MIRROR)), [yaw], _STUDIO)
            yield _cut_out(mirrored, turn(yaw) @ (posed.anchor * _MIRROR))
        else:
            yield _cut_out(sprite, turn(yaw) @ posed.anchor)


def _cut_out(sprite: Sprite, anchor: Array) -> _Cutout:
    cover = np.rint(sprite.alpha * FULL_COVER).astype(int)
    if max(cover.shape) > np.iinfo(np.uint8).max:
        raise ValueError("a picture may be at most 255 pixels each way")
    kept = cover > 0
    edges = np.diff(kept.astype(int), prepend=0, append=0)
    (rows, starts), (_, ends) = np.nonzero(edges > 0), np.nonzero(edges < 0)
    return _Cutout(
        (len(rows), kept.sum(), *sprite.corner, *cover.shape[::-1], *anchor.round(3)),
        np.array([rows, starts, ends - starts]),
        sprite.light[kept].reshape(kept.sum(), -1).astype(np.float16),
        cover[kept],
        np.rint(sprite.depth[kept] / DEPTH_STEP).astype(int) + DEPTH_ZERO,
    )
