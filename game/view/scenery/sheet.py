"""A season's baked scenery, scaled to each zoom as it is needed."""

import json
from functools import cache, lru_cache, partial

import numpy as np
import pygame

from game.content.field import Season
from game.paths import ASSETS
from game.view.camera import DEPTH_SCALE, HEIGHT_SCALE, Floats
from game.view.figures.optics import PIXELS_PER_METRE, SHADOW_COLOUR
from game.view.scenery.pieces import HEADINGS, Piece
from game.view.stamps import Blit, Integers, Stamps, scaled

OPACITIES = (1.0, 0.78, 0.56, 0.34)
"""Those that a piece passes through as it fades to show who is behind it."""
_FOOT_HEIGHT = 30  # pixels, as baked
_WAIST, _SHOULDER = 0.9, 0.3  # metres up a man, and out from his middle


class Sheet:
    """Pictures are numbered in the order baked."""

    def __init__(self, season: Season) -> None:
        folder = ASSETS / "scenery"
        self._image = pygame.image.load(folder / f"{season}.webp")
        # WebP leaves any colour in clear pixels, and scaling would smear it into the edges.
        pixels = pygame.surfarray.pixels2d(self._image)
        pixels *= pygame.surfarray.pixels_alpha(self._image) > 0
        self._index = json.loads((folder / f"{season}.json").read_bytes())
        pieces = np.array([entry["piece"] for entry in self._index])
        self.pictures = {piece: np.flatnonzero(pieces == piece) for piece in Piece}
        self.count = len(pieces)
        width, _, left, top = np.array([entry["body"][2:] for entry in self._index]).T
        above_waist = np.minimum(top / PIXELS_PER_METRE + _WAIST * HEIGHT_SCALE, 0)
        west, east = left / PIXELS_PER_METRE, (left + width) / PIXELS_PER_METRE
        self.hides = np.array([west - _SHOULDER, east + _SHOULDER, above_waist / DEPTH_SCALE])
        """By picture, the west, east and north edges of the ground on which it hides a man."""

    def facing(self, piece: Piece, turns: Floats) -> Integers:
        """The pictures of a piece that look most nearly so many turns anticlockwise from east."""
        count, sweep = HEADINGS[piece]
        return self.pictures[piece].take(
            np.rint(turns / sweep * count).astype(np.intp), mode="wrap"
        )

    def shadow(self, zoom: float, number: int) -> Blit:
        image, corner = self._cut(self._index[number]["shadow"], zoom)
        pygame.surfarray.pixels3d(image)[...] = np.multiply(SHADOW_COLOUR, 255)
        return image, corner

    def piece(self, zoom: float, number: int) -> Blit:
        """Add `count` to a number for each step along OPACITIES."""
        fading, number = divmod(number, self.count)
        image, corner = self._cut(self._index[number]["body"], zoom)
        if fading:  # fade the top, but leave it standing on a solid foot
            heights = (-corner[1] - np.arange(image.height)) * PIXELS_PER_METRE / zoom
            by_row = np.interp(heights / _FOOT_HEIGHT, (0.5, 1.5), (1, OPACITIES[fading]))
            alpha = pygame.surfarray.pixels_alpha(image)
            alpha[...] = alpha * by_row
        return image, corner

    def _cut(self, box: list[int], zoom: float) -> Blit:
        return scaled(self._image.subsurface(box[:4]), (box[4], box[5]), zoom / PIXELS_PER_METRE)


@cache
def sheet_for(season: Season) -> Sheet:
    return Sheet(season)


@lru_cache(maxsize=24)
def pieces_at(sheet: Sheet, zoom: float) -> Stamps:
    return Stamps(sheet.count * len(OPACITIES), partial(sheet.piece, zoom))


@lru_cache(maxsize=24)
def shadows_at(sheet: Sheet, zoom: float) -> Stamps:
    return Stamps(sheet.count, partial(sheet.shadow, zoom))
