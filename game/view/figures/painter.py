"""What to blit for a frame's bodies."""

import struct
from typing import NamedTuple

import numpy as np
import pygame

from game.battle.clock import TICKS_PER_SECOND
from game.battle.frame import Cast, Table
from game.battle.vocabulary import NOBODY, Pose, Status
from game.view.camera import Camera, Floats
from game.view.figures.assembly import Part, Picture, assemble, sheet_names
from game.view.figures.cache import PictureCache
from game.view.figures.recipes import AIRBORNE, Choreographer, Column, Recipe
from game.view.figures.sheets import load_sheet

Blit = tuple[pygame.Surface, tuple[int, int]]

SMALLEST_ZOOM = 3
"""Pixels a metre. From farther away, figures are drawn larger than life."""
JOINS_PER_FRAME = 40
CACHE_BYTES = 192 << 20
_REACH = 7  # metres from its feet to which a figure or its shadow may extend
_KEY = struct.Struct(f"{len(Recipe._fields) + 2}h")  # a recipe, a Part and the zoom


class Figures(NamedTuple):
    """The figures in view, in no order."""

    blits: list[Blit]
    """Each surface has straight alpha and includes its shadow."""
    ground_y: Floats
    """For each blit, metres south by which to sort it: draw the least first."""


def is_corpse(bodies: Table, tick: float) -> Column:
    """Which bodies are dead and lie still. `Painter.figures` leaves them out."""
    still: Column = (bodies["status"] == Status.DEAD) & (bodies["pose_until"] <= tick)
    return still


class Painter:
    """Draws the bodies of one battle. Making one loads the sheets that its cast needs."""

    def __init__(self, cast: Cast) -> None:
        for name in sheet_names(cast):
            load_sheet(name)
        self._cast = cast
        self._choreographer = Choreographer(cast)
        self._cache = PictureCache(CACHE_BYTES)
        self._shown: dict[int, Picture] = {}
        self._last_tick = 0.0
        self._turn = 0

    def figures(self, bodies: Table, tick: float, camera: Camera) -> Figures:
        """Every body in view but the corpses, at a tick that may be fractional.

        A rider is drawn in one picture with his mount, at its place. So that no call stalls, only
        JOINS_PER_FRAME new pictures are made in each: beyond that, a figure keeps its last picture
        for a call or two. After a jump in time, all are made afresh.
        """
        if abs(tick - self._last_tick) > TICKS_PER_SECOND:
            self._shown.clear()
        self._last_tick = tick

        ids, parts = _in_view(bodies, tick, camera)
        zoom = max(round(camera.zoom), SMALLEST_ZOOM)
        keys = _keys(self._choreographer.recipes(bodies, ids, tick), parts, zoom)
        pictures = self._pictures(keys, (ids * len(Part) + parts).tolist(), zoom)

        is_shadow = parts == Part.SHADOW
        ground_y, z = bodies["y"][ids], np.where(is_shadow, 0, bodies["z"][ids])
        xs, ys = np.rint(camera.to_screen(bodies["x"][ids], ground_y, z)).astype(int).tolist()
        blits = [
            (picture.surface, (x + picture.left, y + picture.top))
            for picture, x, y in zip(pictures, xs, ys, strict=True)
        ]
        # What is aloft passes in front of what stands near, and its shadow lies beneath them.
        return Figures(blits, np.where(is_shadow, ground_y - _REACH, ground_y + z))

    def corpse(self, bodies: Table, body: int, zoom: float) -> Picture:
        """A dead body as it lies at last. Blit it at the body's pixel plus `left` and `top`."""
        dead = bodies[: body + 1].copy()
        if dead["pose"][body] != Pose.FALL:
            dead["pose"] = Pose.DIE
        dead["rider"] = dead["mount"] = NOBODY
        dead["pose_from"] = dead["pose_until"] = dead["z"] = dead["flags"] = 0
        (recipe,) = self._choreographer.recipes(dead, np.array([body]), 1)
        key = _KEY.pack(*recipe, Part.WHOLE, max(round(zoom), SMALLEST_ZOOM))
        return self._cache.get(key) or self._join(key)

    def _pictures(self, keys: list[bytes], figures: list[int], zoom: int) -> list[Picture]:
        found = self._cache.recent(keys)
        missing = [index for index, picture in enumerate(found) if picture is None]
        # Start somewhere new each time, so that no figure is always last in the queue.
        self._turn += JOINS_PER_FRAME
        start = self._turn % max(len(missing), 1)
        joins = 0
        stand_ins: dict[int, Picture] = {}
        for index in missing[start:] + missing[:start]:
            picture = self._cache.get(keys[index])
            if picture is None and joins >= JOINS_PER_FRAME:
                picture = self._shown.get(figures[index])
            if picture is None:
                picture = self._join(keys[index])
                joins += 1
            elif picture.zoom != zoom:
                picture = stand_ins.get(id(picture)) or stand_ins.setdefault(
                    id(picture), _rescaled(picture, zoom)
                )
            found[index] = picture
        pictures = [picture for picture in found if picture]
        self._shown.update(zip(figures, pictures, strict=True))
        return pictures

    def _join(self, key: bytes) -> Picture:
        *recipe, part, zoom = _KEY.unpack(key)
        picture = assemble(self._cast, Recipe(*recipe), zoom, part)
        self._cache.put(key, picture)
        return picture


def _in_view(bodies: Table, tick: float, camera: Camera) -> tuple[Column, Column]:
    """The bodies to draw, and the Part of each. One in the air is listed twice."""
    x, y = camera.to_screen(bodies["x"], bodies["y"])
    _, lifted_y = camera.to_screen(bodies["x"], bodies["y"], bodies["z"])
    reach, (width, height) = _REACH * max(camera.zoom, SMALLEST_ZOOM), camera.size
    on_screen = (x > -reach) & (x < width + reach) & (y > -reach) & (lifted_y < height + reach)
    present = (bodies["status"] < Status.FLED) & ~is_corpse(bodies, tick)
    ids = np.flatnonzero(on_screen & present & (bodies["mount"] == NOBODY))
    aloft = bodies["z"][ids] > AIRBORNE
    parts = np.where(aloft, Part.BODY, Part.WHOLE)
    return np.append(ids, ids[aloft]), np.append(parts, np.full(aloft.sum(), Part.SHADOW))


def _keys(recipes: Column, parts: Column, zoom: int) -> list[bytes]:
    rows = np.column_stack([recipes, parts, np.full(len(parts), zoom)]).astype(np.int16)
    keys: list[bytes] = rows.view(f"V{_KEY.size}").ravel().tolist()
    return keys


def _rescaled(picture: Picture, zoom: int) -> Picture:
    factor = zoom / picture.zoom
    surface = pygame.transform.scale_by(picture.surface, factor)
    return Picture(surface, round(picture.left * factor), round(picture.top * factor), zoom)
