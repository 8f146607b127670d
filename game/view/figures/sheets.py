"""Baked sheets, as they lie on disk and as they are read.

A sheet is a NumPy archive of these tables:

- `palette`: for each of 256 shades, the red, green and blue that it takes from each Dye.
- `pixels`: the shade, cover and depth of every pixel that is not empty, a plane for each.
- `runs`: the row, first column and length of every unbroken line of pixels, a plane for each.
- `cels`: a CEL for each picture, by clip, then frame, then facing.
- `clips`: a CLIP for each animation.

Depths, rows and columns are stored as differences, which compress far better.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.paths import ASSETS
from game.view.figures.clips import FACINGS, Clip

SPRITES = ASSETS / "sprites"

FULL_COVER = 4
DEPTH_STEP = 1 / 12
"""Metres for each step of depth."""
DEPTH_ZERO = 128

CLIP = np.dtype([("name", "U8"), ("first_cel", "i4"), ("facings", "i4"), ("stride", "f8")])
CEL = np.dtype(
    [(name, "i4") for name in ("runs", "pixels", "left", "top", "width", "height")]
    + [(name, "f4") for name in ("east", "north", "up")]
)
"""How many runs and pixels it has, its box about the model's origin, and its anchor."""

Bytes = NDArray[np.uint8]
Place = tuple[float, float, float]


class Cel(NamedTuple):
    """One picture of one layer."""

    runs: Bytes
    pixels: Bytes
    box: tuple[int, int, int, int]
    """Left, top, width and height, in pixels from the model's origin."""
    anchor: Place
    """Where the next layer is attached (a saddle or hips), in metres east, north and up."""


class ClipSpan(NamedTuple):
    """Where a clip is in its sheet."""

    first_cel: int
    facings: int
    stride: float
    """Metres of ground covered in one cycle of a gait."""


class Sheet:
    def __init__(self, name: str) -> None:
        with np.load(SPRITES / f"{name}.npz") as tables:
            self.palette: NDArray[np.float16] = tables["palette"]
            self.clips: dict[int, ClipSpan] = {
                Clip[clip]: ClipSpan(*span) for clip, *span in tables["clips"].tolist()
            }
            self._cels, runs, pixels = tables["cels"], tables["runs"], tables["pixels"]
        runs[:2] = runs[:2].cumsum(axis=1, dtype=np.uint8)
        pixels[2] = pixels[2].cumsum(dtype=np.uint8)
        self._runs, self._pixels = np.column_stack(runs), np.column_stack(pixels)
        for count in ("runs", "pixels"):
            self._cels[count] = self._cels[count].cumsum()

    def cel(self, clip: int, frame: int, facing: int) -> Cel:
        """A picture, from the nearest facing that the clip has."""
        first, facings, _ = self.clips[clip]
        index = first + frame * facings + (facing * facings + FACINGS // 2 - 1) // FACINGS % facings
        cel = self._cels.item(index)
        runs_start, pixels_start = self._cels.item(index - 1)[:2] if index else (0, 0)
        runs, pixels = self._runs[runs_start : cel[0]], self._pixels[pixels_start : cel[1]]
        return Cel(runs, pixels, cel[2:6], cel[6:])


@cache
def load_sheet(name: str) -> Sheet:
    return Sheet(name)
