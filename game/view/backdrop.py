"""Everything that lies flat and still, painted once into chunks and kept."""

import math
from collections import OrderedDict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from time import perf_counter

import numpy as np
import pygame

from game.battle.frame import BODY
from game.content.field import Battlefield
from game.view.camera import DEPTH_SCALE, Camera
from game.view.figures.painter import Painter
from game.view.ground.painter import GroundPainter
from game.view.marks import Marks
from game.view.scenery.standing import Scenery

CHUNK = 256
"""Pixels along a side."""
MOST_CHUNKS = 110
"""29 MB, or twice that if every one is marked."""
_FRAMES_TO_FILL = 20
"""Over how many frames the painting of a large screen is spread."""
_PAINTING_TIME = 0.0025
"""Seconds after which a hurried picture begins no other chunk."""
_DRAFT_SIDE = 640
_DRAFT_BORDER = 100  # metres
_BEYOND_THE_DRAFT = (40, 48, 42)
_Key = tuple[float, int, int]
"""Zoom, column and row."""


@dataclass(slots=True)
class _Chunk:
    window: Camera
    bare: pygame.Surface
    marked: pygame.Surface
    """The same surface as `bare`, until the first mark."""
    edition: int = 0
    serial: int = 0
    """With `edition`, how far through the log of marks it has got."""


class Backdrop:
    def __init__(self, field: Battlefield, scenery: Scenery) -> None:
        self.marks = Marks()
        self.settled = True
        """Whether the last picture had no stand-ins."""
        self._field = field
        self._ground = GroundPainter(field)
        self._scenery = scenery
        self._chunks: OrderedDict[_Key, _Chunk] = OrderedDict()
        self._last_settled: list[_Chunk] = []
        self._draft: _Chunk | None = None
        self._stand_in: _Chunk | None = None
        """The screen as it first was at this zoom, made from pictures for others."""

    def draw(
        self, surface: pygame.Surface, camera: Camera, painter: Painter, *, hurried: bool
    ) -> None:
        """After the first, a `hurried` picture paints few chunks, with stand-ins for the rest."""
        shown = _keys(camera, 0)
        unpainted = [key for key in shown if key not in self._chunks]
        if self._draft and unpainted and self._zoom_has_changed(camera):
            self._stand_in = self._improvise(self._draft, camera)
            unpainted = []
        elif self._draft:
            # What is just out of sight comes next, which spreads the cost of a pan.
            ration = max(len(shown) // _FRAMES_TO_FILL, 2) if unpainted else 1
            unpainted = unpainted or [k for k in _keys(camera, CHUNK // 2) if k not in self._chunks]
            unpainted = sorted(unpainted, key=lambda key: _off_centre(key, camera))[:ration]
        deadline = perf_counter() + _PAINTING_TIME if self._draft else math.inf
        for zoom, column, row in unpainted:
            window = camera.window((-column * CHUNK, -row * CHUNK), (CHUNK, CHUNK), zoom)
            self._chunks[zoom, column, row] = self._paint(window)
            if perf_counter() > deadline:
                break
        if hurried and not self._draft:
            self._draft = self._paint(self._whole(_DRAFT_SIDE, _DRAFT_BORDER))
            self._stand_in = self._improvise(self._draft, camera)  # fresh memory is slow to touch

        ready = {key: self._use(key, painter) for key in shown if key in self._chunks}
        self.settled = len(ready) == len(shown)
        if self._draft and self._stand_in and not self.settled:
            missing = [key for key in shown if key not in self._chunks]
            _fill_gaps(surface, camera, missing, self._stand_in, self._draft)
        else:
            self._last_settled = list(ready.values())
        left, top = camera.origin
        surface.fblits(
            (chunk.marked, (left + column * CHUNK, top + row * CHUNK))
            for (_, column, row), chunk in ready.items()
        )
        while len(self._chunks) > max(MOST_CHUNKS, 2 * len(shown)):
            self._chunks.popitem(last=False)

    def overview(self, size: tuple[int, int]) -> pygame.Surface:
        """The whole field, stretched to fill `size`."""
        return pygame.transform.smoothscale(self.still(self._whole(max(size) * 3 // 2, 0)), size)

    def still(self, window: Camera) -> pygame.Surface:
        """The ground and its scenery, with nobody there."""
        surface = self._paint(window).bare
        surface.fblits(self._scenery.upright(window, np.empty(0, BODY), 0)[0])
        return surface

    def _zoom_has_changed(self, camera: Camera) -> bool:
        return not self._stand_in or self._stand_in.window.zoom != camera.zoom

    def _improvise(self, draft: _Chunk, camera: Camera) -> _Chunk:
        if self._stand_in and self._stand_in.bare.size == camera.size:
            surface = self._stand_in.bare
        else:
            surface = pygame.Surface(camera.size, depth=32)
        bounds = [_bounds(chunk, camera) for chunk in self._last_settled]
        covered = bounds[0].unionall(bounds) if bounds else pygame.FRect()
        for gap in _gaps(surface, camera, _keys(camera, 0)):
            _draft_unless_covered(surface, camera, draft, gap, covered)
        for chunk in self._last_settled:
            _project(chunk, surface, camera)
        return _Chunk(camera.window(camera.origin, camera.size, camera.zoom), surface, surface)

    def _whole(self, side: int, border: float) -> Camera:
        """A view of the field and a border, with `side` pixels to its longer side."""
        width, depth = (extent + 2 * border for extent in self._field.size)
        zoom = side / max(width, depth)
        size = math.ceil(width * zoom), math.ceil(depth * zoom * DEPTH_SCALE)
        origin = round(border * zoom), round(border * zoom * DEPTH_SCALE)
        return Camera(size, self._field.size).window(origin, size, zoom)

    def _paint(self, window: Camera) -> _Chunk:
        surface = self._ground.paint(window)
        self._scenery.paint_flat(surface, window)
        self._ground.shade_beyond(surface, window)
        return _Chunk(window, surface, surface)

    def _use(self, key: _Key, painter: Painter) -> _Chunk:
        """Fetch a chunk, with its marks brought up to date."""
        self._chunks.move_to_end(key)
        chunk, marks = self._chunks[key], self.marks
        if chunk.edition != marks.edition:
            chunk.marked, chunk.edition, chunk.serial = chunk.bare, marks.edition, 0
        if chunk.serial < marks.serial:
            if blits := marks.blits(chunk.serial, chunk.window, painter):
                if chunk.marked is chunk.bare:
                    chunk.marked = chunk.bare.copy()
                chunk.marked.fblits(blits)
            chunk.serial = marks.serial
        return chunk


def _keys(camera: Camera, margin: int) -> list[_Key]:
    columns, rows = (
        range((-origin - margin) // CHUNK, (extent - 1 - origin + margin) // CHUNK + 1)
        for origin, extent in zip(camera.origin, camera.size, strict=True)
    )
    return [(camera.zoom, column, row) for column, row in product(columns, rows)]


def _off_centre(key: _Key, camera: Camera) -> float:
    (_, column, row), (left, top), (width, height) = key, camera.origin, camera.size
    middle = left + (column + 0.5) * CHUNK, top + (row + 0.5) * CHUNK
    return math.dist(middle, (width / 2, height / 2))


def _fill_gaps(
    surface: pygame.Surface, camera: Camera, missing: list[_Key], stand_in: _Chunk, draft: _Chunk
) -> None:
    covered = _bounds(stand_in, camera)
    for gap in _gaps(surface, camera, missing):
        _draft_unless_covered(surface, camera, draft, gap, covered)
        surface.blit(stand_in.marked, covered)


def _gaps(surface: pygame.Surface, camera: Camera, keys: list[_Key]) -> Iterator[pygame.Rect]:
    """Clip the surface to the place of each chunk in turn."""
    (left, top), whole = camera.origin, surface.get_clip()
    for _, column, row in keys:
        gap = whole.clip(left + column * CHUNK, top + row * CHUNK, CHUNK, CHUNK)
        surface.set_clip(gap)
        yield gap
    surface.set_clip(whole)


def _draft_unless_covered(
    surface: pygame.Surface, camera: Camera, draft: _Chunk, gap: pygame.Rect, covered: pygame.FRect
) -> None:
    if covered.contains(gap):
        return
    if not _bounds(draft, camera).contains(gap):
        surface.fill(_BEYOND_THE_DRAFT)
    _project(draft, surface, camera)


def _bounds(chunk: _Chunk, camera: Camera) -> pygame.FRect:
    """Where a chunk belongs on the screen, for whatever zoom it was painted."""
    scale = camera.zoom / chunk.window.zoom
    corner = pygame.Vector2(camera.origin) - pygame.Vector2(chunk.window.origin) * scale
    return pygame.FRect(corner, pygame.Vector2(chunk.marked.size) * scale)


def _project(chunk: _Chunk, surface: pygame.Surface, camera: Camera) -> None:
    """Scale as much of a chunk as falls within the surface's clip."""
    scale, clip = camera.zoom / chunk.window.zoom, surface.get_clip()
    corner = pygame.Vector2(_bounds(chunk, camera).topleft)
    wanted = pygame.Rect((clip.topleft - corner) / scale, pygame.Vector2(clip.size) / scale)
    if part := wanted.inflate(4, 4).clip(chunk.marked.get_rect()):
        size = math.ceil(part.width * scale) + 1, math.ceil(part.height * scale) + 1
        enlarged = pygame.transform.scale(chunk.marked.subsurface(part), size)
        surface.blit(enlarged, corner + pygame.Vector2(part.topleft) * scale)
