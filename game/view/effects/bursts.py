"""What flies from a blow: flashes, blood, splinters, and the dust of a fall."""

import math

import numpy as np

from game.battle.clock import TICK
from game.content.field import Season
from game.view.camera import Camera
from game.view.effects.puffs import Puff, puffs, staged
from game.view.effects.sketches import pointing, sketches
from game.view.effects.strokes import Sketch
from game.view.stamps import Blit

MOST_PARTICLES = 400
_GRAVITY = 9.8
_Place = tuple[float, float, float]


class Bursts:
    """A particle's path is fixed at its birth, so it can be drawn at any moment."""

    def __init__(self, season: Season) -> None:
        self._season = season
        self._random = np.random.default_rng(0)
        self._particles = np.empty((0, 9))
        """Each row is a look, the tick of birth, ticks to live, a place and a velocity.

        A look is a Puff, or the complement of a Sketch.
        """
        self._newborn: list[tuple[float, ...]] = []

    def flash(self, tick: int, at: _Place) -> None:
        self._newborn.append((Puff.FLASH, tick - 1, 4, *at, 0, 0, 0))

    def spatter(
        self, sketch: Sketch, count: int, tick: int, at: _Place, onward: _Place, spread: float
    ) -> None:
        """Throw up small things, which tumble and fall."""
        for velocity in self._random.normal(onward, spread, (count, 3)).tolist():
            self._newborn.append((~sketch, tick - 1, 20, *at, *velocity))

    def glimmer(self, tick: int, x: float, y: float) -> None:
        for delay, (east, south) in enumerate(self._random.normal(0, 0.4, (9, 2)).tolist()):
            self._newborn.append(
                (~Sketch.MOTE, tick + delay, 16, x + east, y + south, 0.6, 0, 0, 2)
            )

    def dust(self, tick: int, x: float, y: float) -> None:
        for bearing in self._random.uniform(0, math.tau, 4).tolist():
            drift = 1.2 * math.cos(bearing), 1.2 * math.sin(bearing), 0.4
            self._newborn.append((Puff.DUST, tick, 20, x, y, 0.1, *drift))

    def clear(self) -> None:
        self._particles = self._particles[:0]
        self._newborn.clear()

    def blits(self, tick: float, camera: Camera) -> list[Blit]:
        if self._newborn:
            self._particles = np.vstack([self._particles, self._newborn])[-MOST_PARTICLES:]
            self._newborn.clear()
        if not len(self._particles):
            return []
        self._particles = self._particles[self._particles[:, 1] + self._particles[:, 2] > tick]
        look, born, life, x, y, z, east, south, up = self._particles.T
        seconds = (tick - born) * TICK
        hard = look < 0
        falls = hard & (look != ~Sketch.MOTE)
        z = z + (up - falls * _GRAVITY * seconds / 2) * seconds
        px, py = camera.to_screen(x + east * seconds, y + south * seconds, z)
        shown = (seconds >= 0) & (z >= 0)
        soft, hard = shown & ~hard, shown & hard
        spin = east * (1 + 5 * seconds)
        pictures = staged(look.astype(np.intp), (tick - born) / life)
        tumbling = pointing(~look.astype(np.intp), np.cos(spin), np.sin(spin))
        return [
            *puffs(self._season, camera.zoom).blits(pictures[soft], px[soft], py[soft]),
            *sketches(camera.zoom).blits(tumbling[hard], px[hard], py[hard]),
        ]
