"""Everything that lies flat and still, painted once into chunks and kept."""

import math
from collections import OrderedDict
from time import perf_counter

import numpy as np
import pygame

from game.battle.frame import BODY
from game.content.field import Battlefield
from game.view.camera import DEPTH_SCALE, Camera
from game.view.chunks import CHUNK, Chunk, Key, keys_in_view, off_centre
from game.view.figures.painter import Painter
from game.view.ground.painter import GroundPainter
from game.view.marks import Marks
from game.view.scenery.standing import Scenery
from game.view.stand_ins import StandIns

MOST_CHUNKS = 110
"""29 MB, or twice that if every one is marked."""
_FRAMES_TO_FILL = 20
"""Over how many frames the painting of a large screen is spread."""
_PAINTING_TIME = 0.0025
"""Seconds after which a hurried picture begins no other chunk."""
_DRAFT_SIDE = 640
_DRAFT_BORDER = 100  # metres


class Backdrop:
    def __init__(self, field: Battlefield, scenery: Scenery) -> None:
        self.marks = Marks()
        self.settled = True
        """Whether the last picture had no stand-ins."""
        self._field = field
        self._ground = GroundPainter(field)
        self._scenery = scenery
        self._chunks: OrderedDict[Key, Chunk] = OrderedDict()
        self._stand_ins: StandIns | None = None

    def draw(
        self, surface: pygame.Surface, camera: Camera, painter: Painter, *, hurried: bool
    ) -> None:
        """After the first, a `hurried` picture paints few chunks, with stand-ins for the rest."""
        shown = keys_in_view(camera, 0)
        unpainted = [key for key in shown if key not in self._chunks]
        if self._stand_ins and unpainted and self._stand_ins.zoom != camera.zoom:
            self._stand_ins.improvise(camera)
            unpainted = []
        elif self._stand_ins:
            # What is just out of sight comes next, which spreads the cost of a pan.
            ration = max(len(shown) // _FRAMES_TO_FILL, 2) if unpainted else 1
            wanted = unpainted or keys_in_view(camera, CHUNK // 2)
            unpainted = [key for key in wanted if key not in self._chunks]
            unpainted = sorted(unpainted, key=lambda key: off_centre(key, camera))[:ration]
        deadline = perf_counter() + _PAINTING_TIME if self._stand_ins else math.inf
        for zoom, column, row in unpainted:
            window = camera.window((-column * CHUNK, -row * CHUNK), (CHUNK, CHUNK), zoom)
            self._chunks[zoom, column, row] = self._paint(window)
            if perf_counter() > deadline:
                break
        if hurried and not self._stand_ins:
            draft = self._paint(self._whole(_DRAFT_SIDE, _DRAFT_BORDER))
            self._stand_ins = StandIns(draft, camera)

        ready = {key: self._use(key, painter) for key in shown if key in self._chunks}
        self.settled = len(ready) == len(shown)
        if self._stand_ins and self.settled:
            self._stand_ins.last_settled = list(ready.values())
        elif self._stand_ins:
            self._stand_ins.fill_gaps(surface, camera, [key for key in shown if key not in ready])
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

    def _whole(self, side: int, border: float) -> Camera:
        """A view of the field and a border, with `side` pixels to its longer side."""
        width, depth = (extent + 2 * border for extent in self._field.size)
        zoom = side / max(width, depth)
        size = math.ceil(width * zoom), math.ceil(depth * zoom * DEPTH_SCALE)
        origin = round(border * zoom), round(border * zoom * DEPTH_SCALE)
        return Camera(size, self._field.size).window(origin, size, zoom)

    def _paint(self, window: Camera) -> Chunk:
        surface = self._ground.paint(window)
        self._scenery.paint_flat(surface, window)
        self._ground.shade_beyond(surface, window)
        return Chunk(window, surface, surface)

    def _use(self, key: Key, painter: Painter) -> Chunk:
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
