"""A season's baked scenery, scaled to each zoom as it is needed."""

import json
from functools import cache, lru_cache, partial

import numpy as np
import pygame

from game.content.field import Season
from game.paths import ASSETS
from game.view.camera import Floats
from game.view.figures.optics import PIXELS_PER_METRE, SHADOW_COLOUR
from game.view.scenery.pieces import HEADINGS, Piece
from game.view.stamps import Blit, Integers, Stamps, scaled

OPACITIES = (1.0, 0.78, 0.56, 0.34)
"""The opacities that a crown passes through as it fades to show who is behind it."""
_TRUNK_HEIGHT = 30  # pixels, as baked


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

    def body(self, zoom: float, number: int) -> Blit:
        """Add `count` to a number for each step along OPACITIES."""
        veil, number = divmod(number, self.count)
        image, corner = self._cut(self._index[number]["body"], zoom)
        if veil:  # fade the crown, but leave the tree standing on a solid foot
            heights = (-corner[1] - np.arange(image.height)) * PIXELS_PER_METRE / zoom
            by_row = np.interp(heights / _TRUNK_HEIGHT, (0.5, 1.5), (1, OPACITIES[veil]))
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
    return Stamps(sheet.count * len(OPACITIES), partial(sheet.body, zoom))


@lru_cache(maxsize=24)
def shadows_at(sheet: Sheet, zoom: float) -> Stamps:
    return Stamps(sheet.count, partial(sheet.shadow, zoom))
