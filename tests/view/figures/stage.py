"""Bodies placed by hand, and the pictures that the painter makes of them."""

import numpy as np
import pygame

from game.battle.frame import Cast, ShownBodies
from game.battle.vocabulary import NOBODY
from game.content.definitions import Mount, Troop, Weapon
from game.view.camera import Camera
from game.view.figures.animation import Animator
from game.view.figures.painter import Painter
from game.view.figures.recipes import Recipe

GRASS = (112, 130, 68)
SIZE = (320, 320)
FIGHTER, MOUNT = 0, 1


def camera(zoom=24):
    """Looks at the point (0, 0)."""
    return Camera(SIZE, (100, 100)).window((160, 220), SIZE, zoom)


def paint(blits):
    surface = pygame.Surface(SIZE)
    surface.fill(GRASS)
    surface.fblits(blits)
    return pygame.surfarray.array3d(surface).astype(int)


def differing(first, second):
    """How many pixels plainly differ."""
    return int((abs(first - second).max(axis=2) > 24).sum())


class Stage:
    """One fighter, perhaps mounted, facing east. Pose him through `fighter` and `mount`."""

    def __init__(self, troop, mount=None, weapons=None):
        troop = Troop.named(troop)
        mount = Mount.named(mount) if isinstance(mount, str) else mount
        arms = troop.weapons if weapons is None else tuple(map(Weapon.named, weapons))
        self.cast = Cast(("Red", "Blue"), (troop, mount) if mount else (troop,), arms)
        self.bodies = bodies = ShownBodies.blank(len(self.cast.kinds))
        bodies["kind"] = range(len(bodies))
        bodies["heading_x"] = bodies["aim_x"] = 1
        bodies["livery"] = 0
        self.fighter = bodies[FIGHTER]
        self.fighter["weapon"] = 0 if arms else NOBODY
        if mount:
            self.mount = bodies[MOUNT]
            self.mount["is_mount"], self.mount["rider"] = True, FIGHTER
            self.fighter["mount"] = MOUNT
        self.painter = Painter(self.cast)

    def pose(self, body, pose):
        """It lasts from tick 0 to tick 20."""
        body["pose"], body["pose_from"], body["pose_until"] = pose, 0, 20

    def face(self, radians):
        self.bodies["heading_x"], self.bodies["heading_y"] = np.cos(radians), -np.sin(radians)

    def figures(self, tick=0, zoom=24):
        return self.painter.figures(self.bodies, tick, camera(zoom))

    def picture(self, tick=0, zoom=24):
        return paint(self.figures(tick, zoom).blits)

    def recipe(self, tick=0, body=-1):
        ids = np.arange(len(self.bodies))[[body]]
        return Recipe(*Animator(self.cast).recipes(self.bodies, ids, tick, 24)[0].tolist())
