"""Where the camera of a scene stands: close on the moment, and after whoever strays from it."""

import numpy as np
from pygame import Rect

from game.battle.frame import Frame
from game.content.scene import Moment
from game.gallery.take import Take
from game.screens.gallery.diagrams import Figure
from game.view.camera import DEPTH_SCALE, HEIGHT_SCALE, Camera, Floats

_ASIDE, _ABOVE, _BELOW = 2.6, 3.1, 0.5
"""The room that a figure takes about its feet, in metres."""
_WINGS, _ALOFT = 0.8, 1.6
_CLOSEST, _SHARPEST = 62, 100
"""Pixels a metre: for each unit of the interface, and in all."""
_FARTHEST, _FARTHEST_WHEN_NARROW, _NARROW = 15, 30, 600
_SMOOTHING = np.hanning(17) / np.hanning(17).sum()


class Lens:
    """It works in metres right and down the picture."""

    def __init__(self, take: Take, size: tuple[int, int], clear: Rect, scale: float) -> None:
        """`clear` is the part of the picture that no panel covers, in pixels."""
        self._take, self._size, self._clear = take, size, clear
        places = self._places(take.eve)
        figures = (Figure(take, row) for row in take.encounters)
        marks = [place * (1, DEPTH_SCALE) for figure in figures for place in figure.landmarks()]
        seen = np.vstack([places, self._places(take.eve, lifted=False), *marks])
        least, most = seen.min(0) - (_ASIDE, _ABOVE), seen.max(0) + np.array((_ASIDE, _BELOW))
        wide = clear.width > _NARROW * scale
        farthest = (_FARTHEST if wide else _FARTHEST_WHEN_NARROW) * scale
        fitting = min(*np.divide(clear.size, most - least), _CLOSEST * scale, _SHARPEST)
        self.zoom = round(max(fitting, min(farthest, clear.height / (_ABOVE + _BELOW)), 4))
        focus = places[int(take.scene.moment is Moment.SHOT_LANDS)]
        self._home = (least + most) / 2
        if self.zoom > fitting + 1:
            self._home += self._shift_to_see(places.mean(0)) if wide else 0
            self._home += self._shift_to_see(places[1]) if np.ptp(places[:, 0]) < 6 else 0
            self._home += self._shift_to_see(focus)
        shifts = np.array([self._shift(frame) for frame in take.frames[take.start :]])
        padded = np.pad(shifts, ((len(_SMOOTHING) // 2,) * 2, (0, 0)), "edge")
        self._path = [np.convolve(axis, _SMOOTHING, "valid") for axis in padded.T]

    def camera(self, tick: float | None) -> Camera:
        """With no tick, it keeps still."""
        centre = self._home.copy()
        if tick is not None:
            ticks = self._take.start + np.arange(len(self._path[0]))
            centre += [np.interp(tick, ticks, axis) for axis in self._path]
        left, top = np.rint(self._clear.center - centre * self.zoom).astype(int).tolist()
        whole = Camera(self._size, self._take.level.field.size)
        return whole.window((left, top), self._size, self.zoom)

    def _places(self, frame: Frame, *, lifted: bool = True) -> Floats:
        pair = frame.bodies[[self._take.actor, self._take.target]]
        down = pair["y"] * DEPTH_SCALE - pair["z"] * (HEIGHT_SCALE * lifted)
        down -= _WINGS * lifted * (pair["z"] > _ALOFT)
        return np.column_stack([pair["x"], down]).astype(float)

    def _shift_to_see(self, place: Floats) -> Floats:
        half = np.divide(self._clear.size, 2 * self.zoom)
        least, most = place - half + np.array((_ASIDE, _BELOW)), place - (_ASIDE, _ABOVE) + half
        return np.asarray(np.minimum(np.maximum(self._home, least), most) - self._home)

    def _shift(self, frame: Frame) -> Floats:
        """It follows whoever is on his way to the moment, and then only if both have left."""
        take = self._take
        places, then = self._places(frame), self._places(take.eve)
        if frame.tick >= take.pivot:
            return min(map(self._shift_to_see, places), key=lambda shift: float(np.hypot(*shift)))
        comer = int(np.hypot(*(places - then).T).argmax())
        return self._shift_to_see(places[comer]) - self._shift_to_see(then[comer])
