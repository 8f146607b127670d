"""Where the pieces of a level's props stand, and the ground that they keep clear."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from game.content.field import Battlefield
from game.view.camera import Floats
from game.view.scenery.pieces import HEADINGS, SPAN, Piece

Sites = tuple[Piece, Floats, Floats, Floats | None]
"""Places for a piece; and, if it has headings, where each looks, in turns from east."""


def prop_sites(field: Battlefield) -> Iterator[Sites]:
    for prop in field.props:
        piece, start = Piece(prop.kind), complex(*prop.at)
        if prop.to:
            run = complex(*prop.to) - start
            posts = start + run * np.linspace(0, 1, max(math.ceil(abs(run) / SPAN), 1) + 1)
            spans = (posts[1:] + posts[:-1]) / 2
            turns = 0.25 - np.angle(run) / math.tau
            yield piece, spans.real, spans.imag, np.full(len(spans), turns)
            # A post is set a hair to the south, to be drawn over the ends of the spans.
            yield Piece.POST, posts.real, posts.imag + 0.02, None
        else:
            facing = np.array([(90 - prop.facing) / 360]) if piece in HEADINGS else None
            yield piece, np.array([start.real]), np.array([start.imag]), facing


def near_props(field: Battlefield, x: Floats, y: Floats, margin: float) -> NDArray[np.bool_]:
    """Which places are under a prop, or within `margin` metres of one."""
    near = np.zeros(len(x), bool)
    by_x = np.argsort(x)
    ascending = x[by_x]
    for prop in field.props:
        shape = prop.shape
        west, _, east, _ = shape.bounds
        band = by_x[slice(*np.searchsorted(ascending, (west - margin, east + margin)))]
        near[band] |= shape.distance(x[band], y[band]) < margin
    return near
