"""Decide where each piece of scenery stands, from the terrain alone."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from game.battle.table import Table
from game.content.field import Battlefield, Season
from game.content.ground import survey
from game.content.terrain import TERRAINS, Terrain
from game.view.camera import Floats
from game.view.noise import noise_tile
from game.view.scenery.pieces import Piece
from game.view.scenery.props import Sites, near_props, prop_sites
from game.view.scenery.sheet import Sheet
from game.view.stamps import Integers, one_to_a_plot

PLANTED = np.dtype([("x", "f8"), ("y", "f8"), ("picture", np.intp)])
Mask = NDArray[np.bool_]

# What is strewn on what: metres between plots, and the share of plots that are filled.
_STREWN = (
    (Piece.TREE, Terrain.WOODS, 4.2, 0.9),
    (Piece.BUSH, Terrain.WOODS, 4.2, 0.3),
    (Piece.BUSH, Terrain.BRUSH, 2.1, 0.62),
    (Piece.BUSH, Terrain.GRASS, 17, 0.14),
    (Piece.ROCK, Terrain.ROCKS, 2.2, 0.6),
    (Piece.ROCK, Terrain.STREAM, 5, 0.16),
    (Piece.ROCK, Terrain.GRASS, 17, 0.16),
)
_BARREN = (Terrain.ROAD, Terrain.STREAM, Terrain.WATER)
_OUTSKIRTS = 150  # metres
_THICKEST_MASONRY = 3  # cells from a face; a wall that is thicker is living rock
_NEAR = [(down, right) for down in range(-2, 3) for right in range(-2, 3)]
_OUTWARDS = ((0, 1), (0, -1), (1, 0), (-1, 0))


def plant(field: Battlefield, sheet: Sheet) -> Table:
    """PLANTED records for a whole field, from north to south."""
    rng = np.random.default_rng(1)
    groups = []
    for piece, x, y, turns in _sites(field, rng):
        pictures = sheet.pictures[piece]
        group = np.empty(len(x), PLANTED)
        group["x"], group["y"] = x, y
        if len(x):
            group["picture"] = (
                rng.choice(pictures, len(x)) if turns is None else sheet.facing(piece, turns)
            )
        groups.append(group)
    planted = np.concatenate(groups)
    return planted[np.argsort(planted["y"], kind="stable")]


def beyond(field: Battlefield, x: Floats, y: Floats) -> Floats:
    """How many metres places lie outside the field."""
    width, depth = map(math.ceil, field.size)
    return np.asarray(np.hypot(x - x.clip(0, width), y - y.clip(0, depth)))


def _sites(field: Battlefield, rng: Generator) -> Iterator[Sites]:
    terrain = survey(field).terrain

    def cover(kind: Terrain) -> Mask:
        return np.equal(terrain, TERRAINS.index(kind))

    for piece, kind, spacing, share in _STREWN:
        x, y = _strew(cover(kind), spacing, share, rng)
        clear = ~near_props(field, x, y, 2 if piece is Piece.TREE else 0.8)
        yield piece, x[clear], y[clear], None
    yield from _outskirts(field, rng)
    yield Piece.STAKES, *_stakes(cover(Terrain.STAKES))
    yield from _walls(field, cover(Terrain.WALL), rng)
    yield from prop_sites(field)


def _walls(field: Battlefield, wall: Mask, rng: Generator) -> Iterator[Sites]:
    """Masonry, or crags where it is thick or underground. A prop stands in for what it covers."""
    rows, columns = np.nonzero(wall)
    wall[rows, columns] = ~near_props(field, _middle(columns), _middle(rows), 1)
    if not wall.any():
        return
    heart = ~_grown(~wall, _THICKEST_MASONRY)
    rock = wall if field.season is Season.CAVERN else wall & _grown(heart, 3 * _THICKEST_MASONRY)
    x, y, turns = _faces(rock)
    inset = rng.uniform(0.3, 1.4, len(x))
    x, y = x - inset * np.cos(turns * math.tau), y + inset * np.sin(turns * math.tau)
    kept = one_to_a_plot(x, y, 1.9)
    yield Piece.CRAG, x[kept], y[kept], None
    yield Piece.CRAG, *_strew(_interior(rock) & ~heart, 1.9, 1, rng), None
    yield Piece.TOR, *_strew(_grown(heart, 1), 2.8, 1, rng), None
    masonry = wall & ~rock
    yield Piece.RAMPART, *_faces(masonry)
    rows, columns = np.nonzero(_interior(masonry))
    yield Piece.WALL_WALK, _middle(columns), _middle(rows), None


def _outskirts(field: Battlefield, rng: Generator) -> Iterator[Sites]:
    """Copses round the field, clear of the roads and waters that run out of it."""
    terrain = survey(field).terrain
    fertile = ~np.isin(terrain, [TERRAINS.index(kind) for kind in _BARREN])
    copses = noise_tile(9, 128, (1.2, 1.2, 0.5), (3.5, 3.5, 1))
    around = np.ones((terrain.shape[0] + 2 * _OUTSKIRTS, terrain.shape[1] + 2 * _OUTSKIRTS), bool)
    tall = Piece.CRAG if field.season is Season.CAVERN else Piece.TREE
    for piece, spacing, sparseness, clearance in ((tall, 4.6, 0.3, 4), (Piece.BUSH, 6, 0, 1)):
        x, y = (place - _OUTSKIRTS for place in _strew(around, spacing, 0.9, rng))
        growth = copses[(y // 4).astype(int) % len(copses), (x // 4).astype(int) % len(copses)]
        thinning = np.maximum(beyond(field, x, y) / _OUTSKIRTS - 0.7, 0) * 8
        # To the south a crown would hang over the field.
        clear = np.minimum(beyond(field, x, y), beyond(field, x, y - 2.5 * clearance)) > clearance
        kept = clear & (growth > sparseness + thinning) & _at(fertile, y.astype(int), x.astype(int))
        yield piece, x[kept], y[kept], None


def _strew(mask: Mask, spacing: float, share: float, rng: Generator) -> tuple[Floats, Floats]:
    """At most one place in each plot of a grid, somewhere near its middle."""
    plots = [math.ceil(cells / spacing) for cells in mask.shape]
    chosen = np.nonzero(rng.random(plots) < share)
    y, x = ((plot + rng.uniform(0.12, 0.88, len(plot))) * spacing for plot in chosen)
    kept = _at(mask, y.astype(int), x.astype(int)) & (x < mask.shape[1]) & (y < mask.shape[0])
    return x[kept], y[kept]


def _stakes(mask: Mask) -> tuple[Floats, Floats, Floats]:
    """Sections of stakes that lie along the belt they are in."""
    rows, columns = np.nonzero(mask)
    kept = one_to_a_plot(_middle(columns), _middle(rows), 2.2)
    rows, columns = rows[kept], columns[kept]
    # Squaring each offset doubles its angle, so that opposite neighbours add and do not cancel.
    spread = np.full(len(rows), -0.1 + 0j)
    centre, count = np.zeros(len(rows), complex), np.zeros(len(rows))
    for down in range(-5, 6):
        for right in range(-5, 6):
            there = _at(mask, rows + down, columns + right) * (math.hypot(down, right) < 5.5)
            spread += there * complex(right, -down) ** 2
            if max(abs(down), abs(right)) <= 1:
                centre, count = centre + there * complex(right, down), count + there
    centre /= count
    turns = np.angle(-spread) / math.tau / 2
    # Seen end on, a section is a thicket of crosses; so those are set aslant.
    turns = np.where(np.abs(turns) < 0.1, 0.125, turns)
    return columns + 0.5 + centre.real, rows + 0.5 + centre.imag, turns


def _faces(mask: Mask) -> tuple[Floats, Floats, Floats]:
    """A place on each open side of each cell, and the way it looks in turns from east.

    Each is averaged with its neighbours, which straightens the stairs of a slanting edge.
    """
    open_sides = {step: mask & ~_shifted(mask, *step) for step in _OUTWARDS}
    places, normals = [], []
    for own, sides in open_sides.items():
        rows, columns = np.nonzero(sides)
        place, normal = np.zeros((2, len(rows)), complex)
        total = np.zeros(len(rows))
        for (out_down, out_right), others in open_sides.items():
            if (-out_down, -out_right) == own:
                continue
            for down, right in _NEAR:
                offset = complex(right + (out_right - own[1]) / 2, down + (out_down - own[0]) / 2)
                weight = _at(others, rows + down, columns + right) * max(2.4 - abs(offset), 0)
                place += weight * offset
                normal += weight * complex(out_right, -out_down)
                total += weight
        middle = columns + (1 + own[1]) / 2 + 1j * (rows + (1 + own[0]) / 2)
        places.append(middle + place / total)
        normals.append(normal)
    joined = np.concatenate(places)
    return joined.real, joined.imag, np.angle(np.concatenate(normals)) / math.tau


def _interior(mask: Mask) -> Mask:
    """The cells with more of the same on three sides at least."""
    return np.asarray(mask & (sum(_shifted(mask, *step).view("u1") for step in _OUTWARDS) >= 3))


def _grown(mask: Mask, cells: int) -> Mask:
    for _ in range(cells):
        mask = np.logical_or.reduce([mask, *(_shifted(mask, *step) for step in _OUTWARDS)])
    return mask


def _shifted(mask: Mask, down: int, right: int) -> Mask:
    """Each cell's neighbour; beyond the field there is nothing."""
    rows, columns = mask.shape
    return np.pad(mask, 1)[1 + down : 1 + down + rows, 1 + right : 1 + right + columns]


def _at(mask: Mask, rows: Integers, columns: Integers) -> Mask:
    return np.asarray(mask[rows.clip(0, mask.shape[0] - 1), columns.clip(0, mask.shape[1] - 1)])


def _middle(cells: Integers) -> Floats:
    return np.add(cells, 0.5, dtype=np.float64)
