"""Pack many small images into one sheet."""

import math
from collections.abc import Sequence

import numpy as np

from assets.bake.engine.geometry import Array


def pack(images: Sequence[Array]) -> tuple[Array, list[tuple[int, int]]]:
    """Shelve images, tallest first. Returns the sheet and each image's left and top in it."""
    area = sum(image.shape[0] * image.shape[1] for image in images)
    width = max(math.isqrt(area), *(image.shape[1] for image in images))
    places = [(0, 0)] * len(images)
    left = top = bottom = 0
    for index in sorted(range(len(images)), key=lambda index: -len(images[index])):
        rows, columns = images[index].shape[:2]
        if left + columns > width:
            left, top = 0, bottom
        places[index] = left, top
        left, bottom = left + columns, max(bottom, top + rows)
    sheet = np.zeros((bottom, width, *images[0].shape[2:]), images[0].dtype)
    for image, (left, top) in zip(images, places, strict=True):
        sheet[top : top + image.shape[0], left : left + image.shape[1]] = image
    return sheet, places
