"""Fires and torches, and the gloom that they light."""

from functools import cache, lru_cache

import numpy as np
import pygame

from game.battle.clock import TICK
from game.battle.table import Table
from game.battle.vocabulary import FIRE_RADIUS, TORCH_RADIUS, Flag, Status
from game.content.field import Battlefield, Light, PropKind
from game.view.camera import DEPTH_SCALE, Camera, Floats
from game.view.effects.puffs import Puff, puffs, staged
from game.view.palette import Colour
from game.view.stamps import Blit, Stamps, one_to_a_plot

_GLOOM = {Light.DIM: (180, 164, 198), Light.DARK: (84, 96, 156)}
"""What is left of white, away from any flame. The player must still be able to play."""
_GLOW = (255, 206, 150)
_HALO, _HALO_SHARE = (74, 30, 2), 0.42
"""What is added close to a flame, and over what share of its radius."""
_FALLOFF = {0: 1, 0.3: 0.93, 0.6: 0.76, 0.85: 0.5, 1: 0.26, 1.15: 0.07, 1.3: 0}
"""By share of a flame's radius, how much of its light is left."""
_PLUME = np.arange(5) / 5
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

    def flames(self, tick: float, camera: Camera) -> tuple[list[Blit], Floats]:
        """Each fire and its smoke, to stand among the figures, and the y of each."""
        x: Floats = self._fires[0]
        y: Floats = self._fires[1]
        near = camera.shows(*camera.to_screen(x, y), 6)
        x, y = x[near], y[near]
        if not len(x):
            return [], y
        stamps, seconds = puffs(self._season, camera.zoom), tick * TICK
        fires = stamps.blits(
            staged(Puff.FIRE, (seconds * 1.1 + x) % 1), *camera.to_screen(x, y, 0.2)
        )
        age = ((seconds * 0.3 + x)[:, None] + _PLUME).ravel() % 1
        under_x, under_y = np.repeat((x, y), len(_PLUME), axis=1)
        pixels = camera.to_screen(under_x + 1.3 * age**2, under_y, 1.2 + 3.2 * age)
        smoke = stamps.blits(staged(Puff.SMOKE, age), *pixels)
        return smoke + fires, np.concatenate([under_y, y]) + 0.1

    def light(
        self, size: tuple[int, int], bodies: Table, tick: float, camera: Camera
    ) -> pygame.Surface | None:
        """The gloom, with a pool of light round each flame. By day there is none."""
        if not (gloom := self._gloom):
            return None
        lit = (bodies["flags"] & Flag.TORCH > 0) & (bodies["status"] < Status.DEAD)
        torches = np.array([bodies["x"][lit], bodies["y"][lit]])
        torches = torches[:, one_to_a_plot(torches[0], torches[1], _CROWD)]
        coarse = pygame.Surface([-(-side // _COARSENESS) for side in size], depth=32)
        coarse.fill(gloom)
        for (x, y), radius in ((self._fires, FIRE_RADIUS), (torches, TORCH_RADIUS)):
            px, py = camera.to_screen(x, y, 0.5)
            flicker = (tick / 2 + x // 8).astype(np.intp) % len(_FLICKERS)
            pools = _pools(gloom, _GLOW, radius * camera.zoom / _COARSENESS)
            blits = pools.blits(flicker, px / _COARSENESS, py / _COARSENESS)
            coarse.fblits(blits, pygame.BLEND_RGB_MAX)
        if self._light.size != size:
            self._light = pygame.Surface(size, depth=32)
        return pygame.transform.scale(coarse, size, self._light)

    def darken(
        self, surface: pygame.Surface, light: pygame.Surface, tick: float, camera: Camera
    ) -> None:
        """Show what has been drawn so far by this light."""
        surface.blit(light, special_flags=pygame.BLEND_RGB_MULT)
        x, y = self._fires
        halos = _pools((0, 0, 0), _HALO, FIRE_RADIUS * _HALO_SHARE * camera.zoom)
        flicker = (tick / 2 + x).astype(np.intp) % len(_FLICKERS)
        surface.fblits(halos.blits(flicker, *camera.to_screen(x, y, 0.5)), pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=8)
def _pools(gloom: Colour, glow: Colour, radius: float) -> Stamps:
    return Stamps(len(_FLICKERS), lambda number: _pool(gloom, glow, radius * _FLICKERS[number]))


def _pool(gloom: Colour, glow: Colour, radius: float) -> Blit:
    """Light on the ground. It is nearly gone at `radius`, where the rules say that it ends."""
    reach = radius * max(_FALLOFF)
    across, down = int(reach) + 1, int(reach * DEPTH_SCALE) + 1
    pool = pygame.transform.smoothscale(_disc(gloom, glow), (2 * across, 2 * down))
    return pool, (-across, -down)


@cache
def _disc(gloom: Colour, glow: Colour) -> pygame.Surface:
    steps = np.linspace(-max(_FALLOFF), max(_FALLOFF), 96)
    lit = np.interp(np.hypot(steps, steps[:, None]), list(_FALLOFF), list(_FALLOFF.values()))
    colours = gloom + np.subtract(glow, gloom) * lit[..., None]
    disc = pygame.Surface(lit.shape, depth=32)
    pygame.surfarray.blit_array(disc, colours.astype(np.uint8))
    return disc
