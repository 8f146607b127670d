"""Fires and torches, and the gloom that they light."""

from functools import lru_cache

import numpy as np
import pygame

from game.battle.clock import TICK
from game.battle.frame import Table
from game.battle.vocabulary import NOBODY, Flag, Status
from game.content.field import Battlefield, Light, PropKind
from game.view.camera import DEPTH_SCALE, Camera, Floats
from game.view.effects.puffs import Puff, puffs, staged
from game.view.palette import Colour
from game.view.stamps import Blit, Stamps

FIRE_RADIUS, TORCH_RADIUS = 12, 8
_GLOOM = {Light.DIM: (142, 140, 178), Light.DARK: (70, 82, 132)}
"""What is left of white, away from any flame. The player must still be able to play."""
_GLOW = (255, 222, 168)
_COARSENESS = 3  # screen pixels to a pixel of light
_FLICKERS = (1.0, 0.985, 0.97, 0.99)
_CROWD = 2.0  # metres within which torches give the light of one


class Firelight:
    def __init__(self, field: Battlefield) -> None:
        self._season = field.season
        self._gloom = _GLOOM.get(field.light)
        fires = [prop.at for prop in field.props if prop.kind is PropKind.FIRE]
        self._fires: Floats = np.array(fires, float).reshape(-1, 2).T
        self._light = pygame.Surface((0, 0), depth=32)

    def draw(self, surface: pygame.Surface, bodies: Table, tick: float, camera: Camera) -> None:
        """Darken what has been drawn so far, then add the flames."""
        ids = np.flatnonzero((bodies["flags"] & Flag.TORCH > 0) & (bodies["status"] < Status.DEAD))
        x = bodies["x"][ids] + 0.4 * bodies["heading_y"][ids]
        y = bodies["y"][ids] - 0.4 * bodies["heading_x"][ids]
        if self._gloom:
            self._darken(surface, self._gloom, np.array([x, y]), tick, camera)
        held = bodies["z"][ids] + np.where(bodies["mount"][ids] == NOBODY, 1.9, 2.8)
        held[bodies["status"][ids] >= Status.PRONE] = 0.1
        fire_x, fire_y = self._fires
        for puff, phases, pixels in (
            (Puff.FIRE, fire_x, camera.to_screen(fire_x, fire_y, 0.2)),
            (Puff.TORCH, ids * 0.37, camera.to_screen(x, y, held)),
        ):
            if len(phases):
                pictures = staged(puff, (tick * TICK * 1.1 + phases) % 1)
                surface.fblits(puffs(self._season, camera.zoom).blits(pictures, *pixels))

    def _darken(
        self, surface: pygame.Surface, gloom: Colour, torches: Floats, tick: float, camera: Camera
    ) -> None:
        coarse = pygame.Surface([-(-side // _COARSENESS) for side in surface.size], depth=32)
        coarse.fill(gloom)
        plots = torches // _CROWD
        torches = torches[:, np.unique(plots[0] + 1j * plots[1], return_index=True)[1]]
        for (x, y), radius in ((self._fires, FIRE_RADIUS), (torches, TORCH_RADIUS)):
            px, py = camera.to_screen(x, y, 0.5)
            flicker = (tick / 2 + x // 8).astype(np.intp) % len(_FLICKERS)
            pools = _pools(gloom, radius * camera.zoom / _COARSENESS)
            blits = pools.blits(flicker, px / _COARSENESS, py / _COARSENESS)
            coarse.fblits(blits, pygame.BLEND_RGB_MAX)
        if self._light.size != surface.size:
            self._light = pygame.Surface(surface.size, depth=32)
        pygame.transform.scale(coarse, surface.size, self._light)
        surface.blit(self._light, special_flags=pygame.BLEND_RGB_MULT)


@lru_cache(maxsize=8)
def _pools(gloom: Colour, radius: float) -> Stamps:
    return Stamps(len(_FLICKERS), lambda number: _pool(gloom, radius * _FLICKERS[number]))


def _pool(gloom: Colour, radius: float) -> Blit:
    """Light on the ground. It is nearly gone at `radius`, where the rules say that it ends."""
    across, down = int(radius * 1.3) + 1, int(radius * 1.3 * DEPTH_SCALE) + 1
    x, y = np.ogrid[-across : across + 1, -down : down + 1]
    distance = np.hypot(x, y / DEPTH_SCALE) / radius
    lit = np.interp(distance, (0, 0.3, 0.6, 0.85, 1, 1.15, 1.3), (1, 0.97, 0.8, 0.55, 0.3, 0.08, 0))
    colours = gloom + np.subtract(_GLOW, gloom) * lit[..., None]
    pool = pygame.Surface(lit.shape, depth=32)
    pygame.surfarray.blit_array(pool, colours.astype(np.uint8))
    return pool, (-across, -down)
