"""Ground scaled from other zooms, to show for the moment before its own chunks are painted."""

import math
from collections.abc import Iterator

import pygame

from game.view.camera import Camera
from game.view.chunks import CHUNK, Chunk, Key, keys_in_view

_BEYOND_THE_DRAFT = (40, 48, 42)


class StandIns:
    def __init__(self, draft: Chunk, camera: Camera) -> None:
        """`draft` is a small picture of the whole field."""
        self.last_settled: list[Chunk] = []
        """The chunks of the last picture that needed no stand-in."""
        self._draft = draft
        self._screen = _blank(camera)
        self.improvise(camera)  # now, since fresh memory is slow to touch

    @property
    def zoom(self) -> float:
        return self._screen.window.zoom

    def improvise(self, camera: Camera) -> None:
        """Make a whole screen for a new zoom."""
        kept = self._screen.bare if self._screen.bare.size == camera.size else None
        self._screen = _blank(camera, kept)
        surface = self._screen.bare
        bounds = [_bounds(chunk, camera) for chunk in self.last_settled]
        covered = bounds[0].unionall(bounds) if bounds else pygame.FRect()
        for gap in _gaps(surface, camera, keys_in_view(camera, 0)):
            self._draft_unless_covered(surface, camera, gap, covered)
        for chunk in self.last_settled:
            _project(chunk, surface, camera)

    def fill_gaps(self, surface: pygame.Surface, camera: Camera, missing: list[Key]) -> None:
        covered = _bounds(self._screen, camera)
        for gap in _gaps(surface, camera, missing):
            self._draft_unless_covered(surface, camera, gap, covered)
            surface.blit(self._screen.marked, covered)

    def _draft_unless_covered(
        self, surface: pygame.Surface, camera: Camera, gap: pygame.Rect, covered: pygame.FRect
    ) -> None:
        if covered.contains(gap):
            return
        if not _bounds(self._draft, camera).contains(gap):
            surface.fill(_BEYOND_THE_DRAFT)
        _project(self._draft, surface, camera)


def _blank(camera: Camera, reused: pygame.Surface | None = None) -> Chunk:
    surface = reused or pygame.Surface(camera.size, depth=32)
    return Chunk(camera.window(camera.origin, camera.size, camera.zoom), surface, surface)


def _gaps(surface: pygame.Surface, camera: Camera, keys: list[Key]) -> Iterator[pygame.Rect]:
    """Clip the surface to the place of each chunk in turn."""
    (left, top), whole = camera.origin, surface.get_clip()
    for _, column, row in keys:
        gap = whole.clip(left + column * CHUNK, top + row * CHUNK, CHUNK, CHUNK)
        surface.set_clip(gap)
        yield gap
    surface.set_clip(whole)


def _bounds(chunk: Chunk, camera: Camera) -> pygame.FRect:
    """Where a chunk belongs on the screen, for whatever zoom it was painted."""
    scale = camera.zoom / chunk.window.zoom
    corner = pygame.Vector2(camera.origin) - pygame.Vector2(chunk.window.origin) * scale
    return pygame.FRect(corner, pygame.Vector2(chunk.marked.size) * scale)


def _project(chunk: Chunk, surface: pygame.Surface, camera: Camera) -> None:
    """Scale as much of a chunk as falls within the surface's clip."""
    scale, clip = camera.zoom / chunk.window.zoom, surface.get_clip()
    corner = pygame.Vector2(_bounds(chunk, camera).topleft)
    wanted = pygame.Rect((clip.topleft - corner) / scale, pygame.Vector2(clip.size) / scale)
    if part := wanted.inflate(4, 4).clip(chunk.marked.get_rect()):
        size = math.ceil(part.width * scale) + 1, math.ceil(part.height * scale) + 1
        enlarged = pygame.transform.scale(chunk.marked.subsurface(part), size)
        surface.blit(enlarged, corner + pygame.Vector2(part.topleft) * scale)
