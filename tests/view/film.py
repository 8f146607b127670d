"""Real battles, kept frame by frame, and the pictures that a scene makes of them."""

from functools import cache

import numpy as np
import pygame

from game.content.level import Level
from game.match import Match
from game.view.camera import Camera
from game.view.scene import Scene

SIZE = (480, 320)
KNIGHTS = {"troop": "knight", "count": 4, "at": [12, 30], "facing": 90, "behaviour": "assault"}
LEVY = {"troop": "levy", "count": 10, "at": [70, 30], "facing": 270, "behaviour": "hold"}


def level(red=KNIGHTS, blue=LEVY, hours=0, **field):
    sides = [{"name": "Red", "hours": hours, "squads": [red]}, {"name": "Blue", "squads": [blue]}]
    return Level.model_validate(
        {"name": "Film", "field": {"size": [100, 60], **field}, "sides": sides}
    )


def camera(at=(50, 30), zoom=16, size=SIZE):
    looking = Camera(size, (100, 60))
    looking.zoom, looking.centre = zoom, at
    return looking


def picture(scene, frame, looking):
    surface = pygame.Surface(looking.size)
    scene.draw(surface, looking, frame, frame, 1)
    return pygame.surfarray.array3d(surface).astype(int)


def opening(level, looking):
    return picture(Scene(level), Match(level, 1, 0).frame(), looking)


def differing(first, second):
    """How many pixels plainly differ."""
    return int(np.count_nonzero(abs(first - second).max(axis=2) > 12))


class Film:
    def __init__(self, level, ticks):
        match = Match(level, 1, None)
        self.level, self.frames, self.events = level, [match.frame()], [[]]
        for _ in range(ticks):
            self.events.append(match.step())
            self.frames.append(match.frame())

    def first(self, what):
        return next(event for events in self.events for event in events if event.what is what)

    def play(self, scene, ticks, looking):
        """Returns the last picture."""
        surface = pygame.Surface(looking.size)
        for tick in ticks:
            scene.notice(self.events[tick])
            scene.draw(surface, looking, self.frames[max(tick - 1, 0)], self.frames[tick], 1)
        return pygame.surfarray.array3d(surface).astype(int)


@cache
def charge():
    """Knights ride down a levy."""
    return Film(level(), 260)
