"""A season's baked scenery, scaled to each zoom as it is needed."""

import json
from enum import Enum, auto
from functools import cache

import numpy as np
import pygame

from game.content.field import Season
from game.paths import ASSETS
from game.view.figures.optics import PIXELS_PER_METRE
from game.view.scenery.pieces import Piece
from game.view.stamps import Stamps, scaled

VEILS = (1.0, 0.78, 0.56, 0.34)
"""The opacities that a crown passes through as it fades to show who is behind it."""
_TRUNK_HEIGHT = 30  # pixels, as baked


class Aspect(Enum):
    BODY = auto()
    SHADOW = auto()


class Sheet:
    """Pictures are numbered in the order baked."""

    def __init__(self, season: Season) -> None:
        folder = ASSETS / "scenery"
        self._image = pygame.image.load(folder / f"{season}.png")
        self._index = json.loads((folder / f"{season}.json").read_bytes())
        pieces = np.array([entry["piece"] for entry in self._index])
        self.pictures = {piece: np.flatnonzero(pieces == piece) for piece in Piece}
        self.count = len(pieces)
        self._stamps: dict[tuple[Aspect, float], Stamps] = {}

    def stamps(self, aspect: Aspect, zoom: float) -> Stamps:
        """Bodies come once for each of VEILS: add `count` to a number for the next fainter."""
        if (aspect, zoom) not in self._stamps:
            cuttings = [self._cut(entry[aspect.name.lower()]) for entry in self._index]
            stamps = [scaled(*cutting, zoom / PIXELS_PER_METRE) for cutting in cuttings]
            if aspect is Aspect.BODY:
                trunk = _TRUNK_HEIGHT * zoom / PIXELS_PER_METRE
                trees = set(self.pictures[Piece.TREE].tolist())
                stamps = [
                    (_veiled(image, veil, -corner[1], trunk) if number in trees else image, corner)
                    for veil in VEILS
                    for number, (image, corner) in enumerate(stamps)
                ]
            self._stamps[aspect, zoom] = Stamps(stamps)
        return self._stamps[aspect, zoom]

    def _cut(self, box: list[int]) -> tuple[pygame.Surface, tuple[int, int]]:
        return self._image.subsurface(box[:4]), (box[4], box[5])


@cache
def sheet_for(season: Season) -> Sheet:
    return Sheet(season)


def _veiled(tree: pygame.Surface, opacity: float, foot: int, trunk: float) -> pygame.Surface:
    """Fade the crown, but leave the tree standing on a solid foot."""
    faded = tree.copy()
    alpha = pygame.surfarray.pixels_alpha(faded)
    by_row = np.interp(np.arange(tree.height), (foot - trunk * 1.5, foot - trunk / 2), (opacity, 1))
    alpha[...] = alpha * by_row
    return faded
