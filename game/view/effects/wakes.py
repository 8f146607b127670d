"""Dust behind a gallop, and spray and ripples in a stream.

They are worked out from each body's stride, so they need no memory and show in a frame drawn cold.
"""

import numpy as np

from game.battle.clock import TICK
from game.battle.table import Table
from game.battle.vocabulary import NOBODY, Status
from game.content.field import Battlefield
from game.content.terrain import Terrain
from game.view.camera import Camera
from game.view.effects.puffs import Puff, puffs, staged
from game.view.stamps import Blit, Integers
from game.view.underfoot import stands_on

MOST_PUFFS = 700
_FROM_ZOOM = 3
_TRAIL = 7  # puffs behind each body, when there is room for so many
_TRAIL_SECONDS = 0.85
_TRAIL_METRES = 7.0
_DUST_SPEED, _SPRAY_SPEED = 4.0, 1.0  # metres a second


def wake_blits(field: Battlefield, bodies: Table, tick: float, camera: Camera) -> list[Blit]:
    if camera.zoom < _FROM_ZOOM:
        return []
    afoot = (bodies["mount"] == NOBODY) & (bodies["status"] < Status.DEAD) & (bodies["z"] < 0.5)
    ids = camera.in_view(bodies, np.flatnonzero(afoot), 8)
    wading = stands_on(field, bodies["x"][ids], bodies["y"][ids], Terrain.STREAM)
    speed = bodies["speed"][ids]
    fast = np.where(wading, speed > _SPRAY_SPEED, bodies["is_mount"][ids] & (speed > _DUST_SPEED))
    waders = ids[wading][:MOST_PUFFS]
    ripples = puffs(field.season, camera.zoom).blits(
        staged(Puff.RIPPLE, (tick * TICK * 0.7 + waders * 0.37) % 1),
        *camera.to_screen(bodies["x"][waders], bodies["y"][waders]),
    )
    return ripples + _trails(field, bodies, ids[fast][:MOST_PUFFS], camera)


def _trails(field: Battlefield, bodies: Table, ids: Integers, camera: Camera) -> list[Blit]:
    if not len(ids):
        return []
    count = min(_TRAIL, MOST_PUFFS // len(ids))
    spacing = _TRAIL_METRES / max(count, 3)
    x, y, east, south, speed, stride = (
        bodies[column][ids, None]
        for column in ("x", "y", "heading_x", "heading_y", "speed", "stride")
    )
    # A puff stays where the stride passed a whole number of spacings.
    step = (stride / spacing + ids[:, None] * 0.37) // 1 - np.arange(count)
    behind = stride + (ids[:, None] * 0.37 - step) * spacing
    age = behind / np.minimum(speed * _TRAIL_SECONDS, spacing * count)
    aside = np.sin(step * 12.9 + ids[:, None]) * (0.15 + 0.45 * age)
    x, y = x - east * behind - south * aside, y - south * behind + east * aside
    wet = stands_on(field, x, y, Terrain.STREAM)
    # Dust thins away as a horse slows, instead of vanishing.
    age = np.where(wet, age, np.maximum(age, 1 - (speed - _DUST_SPEED) / 2.5))
    shown = (age < 1) & ~stands_on(field, x, y, Terrain.MUD, Terrain.WATER)
    pictures = staged(np.where(wet, Puff.SPRAY, Puff.DUST), age)
    px, py = camera.to_screen(x, y, np.where(wet, 0, 0.15 + 0.5 * age))
    return puffs(field.season, camera.zoom).blits(pictures[shown], px[shown], py[shown])
