"""What to blit for a frame's bodies."""

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.battle.clock import TICKS_PER_SECOND
from game.battle.frame import Cast
from game.battle.table import Table
from game.battle.vocabulary import NOBODY, Status
from game.view.camera import Camera, Floats
from game.view.figures.animation import AIRBORNE, Animator
from game.view.figures.assembly import Part, Picture
from game.view.figures.layers import sheet_names
from game.view.figures.pictures import FigurePictures
from game.view.figures.recipes import Column
from game.view.figures.sheets import load_sheet
from game.view.stamps import Blit

SMALLEST_ZOOM = 3
"""Pixels a metre. From farther away, figures are drawn larger than life."""
_REACH = 6  # metres from its feet to which a figure or its shadow may extend
_PINNING = 1.5  # metres
_LEAPER_LEAD = 0.2  # small, so that a man clinging to the far flank stays behind the horse


class Figures(NamedTuple):
    """The figures in view, in no order."""

    blits: list[Blit]
    """Each surface has straight alpha and includes its shadow."""
    ground_y: Floats
    """For each blit, metres south by which to sort it: draw the least first."""


def is_corpse(bodies: Table, tick: float) -> Column:
    """Which bodies are dead and lie still. `Painter.figures` leaves them out.

    A mount that pins a man is still a figure, so that it can be drawn over him.
    """
    fallen = (bodies["pose_until"] <= tick) & (bodies["z"] <= 0)
    still: Column = (bodies["status"] == Status.DEAD) & fallen
    for man in np.flatnonzero(bodies["status"] == Status.PINNED):
        away = np.hypot(bodies["x"] - bodies["x"][man], bodies["y"] - bodies["y"][man])
        still &= ~(bodies["is_mount"] & (away < _PINNING))
    return still


class Painter:
    """Draws the bodies of one battle. Making one loads the sheets that its cast needs."""

    def __init__(self, cast: Cast, *, hurried: bool = False) -> None:
        """A `hurried` painter, for live play, makes only a few new pictures for each frame."""
        with ThreadPoolExecutor(2) as loaders:
            list(loaders.map(load_sheet, sorted(sheet_names(cast))))
        self._animator = Animator(cast)
        self._pictures = FigurePictures(cast, hurried=hurried)
        self._last_tick = 0.0

    def give_coats(self, coats: NDArray[np.int64]) -> None:
        """For each body, the coat that goes with its name."""
        self._animator.named_coats = coats

    @property
    def settled(self) -> bool:
        """False while a hurried painter is showing stand-ins: draw on, even if paused."""
        return self._pictures.settled

    def figures(self, bodies: Table, tick: float, camera: Camera, share: float = 1) -> Figures:
        """Every body in view but the corpses, at a tick that may be fractional.

        A rider is drawn in one picture with his mount, at its place. A hurried painter does only
        `share` of its usual work.
        """
        if abs(tick - self._last_tick) > TICKS_PER_SECOND:
            self._pictures.forget()
        self._last_tick = tick

        ids, parts = _in_view(bodies, tick, camera)
        zoom = _drawn_zoom(camera.zoom)
        recipes = self._animator.recipes(bodies, ids, tick, zoom)
        is_shadow = parts == Part.SHADOW
        surfaces, corners = self._pictures.show(2 * ids + is_shadow, recipes, parts, zoom, share)

        ground_y, z = bodies["y"][ids], np.where(is_shadow, 0, bodies["z"][ids])
        feet = np.rint(camera.to_screen(bodies["x"][ids], ground_y, z)).astype(int)
        xs, ys = (feet + corners.T).tolist()
        blits = list(zip(surfaces, zip(xs, ys, strict=True), strict=True))
        # What is aloft passes in front of what stands near, and its shadow lies beneath them.
        lead = np.where(bodies["is_mount"][ids], z, z * _LEAPER_LEAD)
        lead[bodies["status"][ids] == Status.PINNED] = -_PINNING
        return Figures(blits, ground_y + np.where(is_shadow, -_REACH, lead))

    def corpse(self, bodies: Table, body: int, zoom: float) -> Picture:
        """A dead body as it lies at last. Blit it at the body's pixel plus `left` and `top`."""
        recipe = self._animator.corpse(bodies, body)
        return self._pictures.picture(recipe, Part.WHOLE, _drawn_zoom(zoom))


def _drawn_zoom(zoom: float) -> int:
    return max(round(zoom), SMALLEST_ZOOM)


def _in_view(bodies: Table, tick: float, camera: Camera) -> tuple[Column, Column]:
    """The bodies to draw, and the Part of each. One in the air is listed twice."""
    x, y = camera.to_screen(bodies["x"], bodies["y"])
    _, lifted_y = camera.to_screen(bodies["x"], bodies["y"], bodies["z"])
    reach, (width, height) = _REACH * max(camera.zoom, SMALLEST_ZOOM), camera.size
    on_screen = (x > -reach) & (x < width + reach) & (y > -reach) & (lifted_y < height + reach)
    present = (bodies["status"] < Status.FLED) & ~is_corpse(bodies, tick)
    ids = np.flatnonzero(on_screen & present & (bodies["mount"] == NOBODY))
    aloft = bodies["z"][ids] > AIRBORNE
    parts = np.where(aloft, Part.BODY, Part.WHOLE)
    return np.append(ids, ids[aloft]), np.append(parts, np.full(aloft.sum(), Part.SHADOW))
