"""Small signs over those who are not their own masters. Each has a shape of its own."""

import numpy as np

from game.battle.table import Table
from game.battle.vocabulary import NOBODY, Flag, Status
from game.view.camera import Camera
from game.view.effects.sketches import sketches, upright
from game.view.effects.strokes import Sketch
from game.view.stamps import Blit

MOST_SIGNS = 60
SIGNS_FROM_ZOOM = 10
_ONE_IN = 3
"""What grips a whole squad is shown over only some of it."""


def sign_blits(bodies: Table, tick: float, camera: Camera) -> list[Blit]:
    if camera.zoom < SIGNS_FROM_ZOOM:
        return []
    status = bodies["status"]
    flags, active = bodies["flags"], status == Status.ACTIVE
    each = (status == Status.PINNED) | active & (flags & (Flag.BOLTING | Flag.NERVOUS) > 0)
    some = (status == Status.ASLEEP) | active & (flags & (Flag.SCATTERED | Flag.ROUTED) > 0)
    ids = np.flatnonzero(some)
    firsts = ids[np.unique(bodies["squad"][ids], return_index=True)[1]]
    each[firsts] = each[ids[ids % _ONE_IN == 0]] = True
    ids = camera.in_view(bodies, np.flatnonzero(each), 4)[:MOST_SIGNS]
    if not len(ids):
        return []
    shown, lying = bodies[ids], ~active[ids]
    meanings = {
        Sketch.ASLEEP: shown["status"] == Status.ASLEEP,
        Sketch.PINNED: shown["status"] == Status.PINNED,
        Sketch.BOLTING: shown["flags"] & Flag.BOLTING > 0,
        Sketch.NERVOUS: shown["flags"] & Flag.NERVOUS > 0,
        Sketch.ROUTED: shown["flags"] & Flag.ROUTED > 0,
    }
    signs = np.select(list(meanings.values()), list(meanings), Sketch.SCATTERED)
    # A mount's sign is over its head, clear of its rider's.
    ahead = 1.2 * shown["is_mount"]
    x, y = shown["x"] + ahead * shown["heading_x"], shown["y"] + ahead * shown["heading_y"]
    top = np.select([lying, shown["is_mount"], shown["mount"] != NOBODY], (0.8, 2.6, 3.3), 2.3)
    bob = 0.07 * np.sin(tick * 0.25 + ids)
    return sketches(camera.zoom).blits(
        upright(signs), *camera.to_screen(x, y, shown["z"] + top + bob)
    )
