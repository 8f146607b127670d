"""The camera of a scene: close on the moment, then wide if the two in it go their ways."""

from typing import NamedTuple

import numpy as np
from pygame import Rect

from game.battle.clock import TICKS_PER_SECOND
from game.battle.frame import Frame
from game.content.scene import Moment
from game.gallery.take import Take
from game.screens.gallery.diagrams import Figure
from game.view.camera import DEPTH_SCALE, HEIGHT_SCALE, Camera, Floats

_ASIDE, _ABOVE, _BELOW = 2.6, 3.1, 0.5
"""The room that a figure takes about its feet, in metres."""
_LEEWAY = 1.0
"""How much of that room may be lost before he counts as leaving the picture."""
_WINGS, _ALOFT = 0.8, 1.6
_CLOSEST, _SHARPEST = 62, 100
"""Pixels a metre: for each unit of the interface, and in all."""
_FARTHEST, _FARTHEST_WHEN_NARROW, _FARTHEST_AT_THE_END = 15, 30, 11
_NARROW = 600
_SHORTEST_SHOT = TICKS_PER_SECOND * 4 // 5
"""Of the close view once time goes on, and of the wide one."""
_SMOOTHING = np.hanning(17) / np.hanning(17).sum()


class _Shot(NamedTuple):
    since: int
    centre: Floats
    zoom: int


class Lens:
    """It works in metres right and down the picture."""

    def __init__(
        self, take: Take, size: tuple[int, int], clear: Rect, scale: float, *, still: bool
    ) -> None:
        """`clear` is the part of the picture that no panel covers. If `still`, it never pans."""
        self._take, self._size, self._clear = take, size, clear
        places = self._places(take.eve)
        figures = (Figure(take, row) for row in take.encounters)
        marks = [place * (1, DEPTH_SCALE) for figure in figures for place in figure.landmarks()]
        seen = np.vstack([places, self._places(take.eve, lifted=False), *marks])
        self._home, fitting = self._frame(seen)
        wide = clear.width > _NARROW * scale
        # With no moment to look at closely, it is better to see both.
        apart = take.moment is None and fitting >= _FARTHEST * scale
        farthest = (_FARTHEST if wide or apart else _FARTHEST_WHEN_NARROW) * scale
        fitting = min(fitting, _CLOSEST * scale, _SHARPEST)
        self._zoom = round(max(fitting, min(farthest, clear.height / (_ABOVE + _BELOW)), 4))
        if self._zoom > fitting + 1:
            focus = places[int(take.scene.moment is Moment.SHOT_LANDS)]
            self._home += self._shift_to_see(places.mean(0)) if wide else 0
            self._home += self._shift_to_see(places[1]) if np.ptp(places[:, 0]) < 6 else 0
            self._home += self._shift_to_see(focus)
        frames = take.frames[take.start :]
        shifts = np.array([(0, 0) if still else self._shift(frame) for frame in frames])
        padded = np.pad(shifts, ((len(_SMOOTHING) // 2,) * 2, (0, 0)), "edge")
        self._path = [np.convolve(axis, _SMOOTHING, "valid") for axis in padded.T]
        self._parting = self._parting_shot(_FARTHEST_AT_THE_END * scale)

    def camera(self, tick: float) -> Camera:
        if self._parting and tick >= self._parting.since:
            _, centre, zoom = self._parting
        else:
            centre, zoom = self._home + self._pan(tick), self._zoom
        left, top = np.rint(self._clear.center - centre * zoom).astype(int).tolist()
        whole = Camera(self._size, self._take.level.field.size)
        return whole.window((left, top), self._size, zoom)

    def _pan(self, tick: float) -> Floats:
        ticks = self._take.start + np.arange(len(self._path[0]))
        return np.array([np.interp(tick, ticks, axis) for axis in self._path])

    def _parting_shot(self, farthest: float) -> _Shot | None:
        """A cut to a view of both, if one would end out of the picture and they are not too far."""
        take = self._take
        if self._shows_both(take.frames[-1]):
            return None
        latest = max(take.end - _SHORTEST_SHOT, take.pivot)
        between = take.frames[take.pivot + _SHORTEST_SHOT : latest]
        since = next((frame.tick for frame in between if not self._shows_both(frame)), latest)
        centre, fitting = self._frame(np.vstack([self._places(f) for f in take.frames[since:]]))
        return _Shot(since, centre, int(min(fitting, self._zoom))) if fitting >= farthest else None

    def _shows_both(self, frame: Frame) -> bool:
        places = self._places(frame) - self._pan(frame.tick)
        return bool(np.abs(self._shift_to_see(places)).max() <= _LEEWAY)

    def _frame(self, places: Floats) -> tuple[Floats, float]:
        """The centre and the zoom at which figures in these places just fit."""
        least, most = places.min(0) - (_ASIDE, _ABOVE), places.max(0) + np.array((_ASIDE, _BELOW))
        return (least + most) / 2, min(np.divide(self._clear.size, most - least))

    def _places(self, frame: Frame, *, lifted: bool = True) -> Floats:
        pair = frame.bodies[[self._take.actor, self._take.target]]
        down = pair["y"] * DEPTH_SCALE - pair["z"] * (HEIGHT_SCALE * lifted)
        down -= _WINGS * lifted * (pair["z"] > _ALOFT)
        return np.column_stack([pair["x"], down]).astype(float)

    def _shift_to_see(self, place: Floats) -> Floats:
        half = np.divide(self._clear.size, 2 * self._zoom)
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
