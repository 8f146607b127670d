"""What floats above the figures: health bars, and the banners of squads."""

import numpy as np
from pygame import Rect

from game.battle.frame import Table
from game.battle.vocabulary import NOBODY
from game.screens.battle import muster, picking
from game.screens.battle.muster import Ids
from game.screens.battle.session import Session
from game.screens.likeness import emblem, ink_on
from game.screens.ui import widgets
from game.screens.ui.canvas import Canvas
from game.screens.ui.icons import Icon
from game.screens.ui.theme import BAD, GOLD, GOOD, IVORY, NIGHT, TAG
from game.view.palette import SIDE_COLOURS

_NEAR = 14
"""From this many units to a metre, figures speak for themselves."""
_MOST_BARS = 80
_MOST_BANNERS = 40
_BANNER = (24, 27)


def draw_health(canvas: Canvas, session: Session, bodies: Table, hovered: int | None) -> None:
    """Bars for whoever is pointed at, and for the hurt: all when paused, or else the selected."""
    frame, camera = session.frame, session.camera
    if camera.zoom / canvas.scale < _NEAR * 0.7:
        return
    ids = picking.figures(frame) if session.playback.paused else session.selection.ids
    ids = np.append(ids, np.array([] if hovered is None else [hovered], np.intp))
    mounts = bodies["mount"][ids]
    own, beasts = _shares(session, ids), _shares(session, np.where(mounts == NOBODY, ids, mounts))
    x, y = camera.to_screen(bodies["x"][ids], bodies["y"][ids], picking.heights(frame, ids) + 0.3)
    on_screen = (x > 0) & (x < camera.size[0]) & (y > 0) & (y < camera.size[1])
    shown = np.flatnonzero(on_screen & ((own < 1) | (beasts < 1) | (ids == hovered)))
    width = int(min(30, max(14, camera.zoom / canvas.scale * 0.8)))
    for n in shown[-_MOST_BARS:].tolist():
        bar = Rect(0, 0, width, 5).move_to(midbottom=(x[n] / canvas.scale, y[n] / canvas.scale))
        if mounts[n] != NOBODY:
            widgets.gauge(canvas, bar, beasts[n], GOLD)
            bar.y -= 4
        widgets.gauge(canvas, bar, own[n], GOOD if own[n] > 0.4 else BAD)


def _shares(session: Session, ids: Ids) -> Table:
    shares: Table = session.frame.bodies["hit_points"][ids] / muster.full_health(session.frame, ids)
    return shares


def draw_banners(
    canvas: Canvas, session: Session, bodies: Table, room: Rect
) -> list[tuple[Rect, int]]:
    """A banner over each squad when far out, and at the edge of `room` for one out of sight.

    Returns each banner's pixels, with a member of its squad.
    """
    frame, camera = session.frame, session.camera
    ids = np.flatnonzero(muster.standing(frame))
    squads = bodies["squad"][ids]
    counts = np.bincount(squads)
    across, down = camera.to_screen(bodies["x"][ids], bodies["y"][ids], 3.6)
    seen = (across > 0) & (across < camera.size[0]) & (down > 0) & (down < camera.size[1])
    in_sight = np.bincount(squads, seen) > 0
    x, y = (np.bincount(squads, axis) / counts.clip(1) / canvas.scale for axis in (across, down))
    far = camera.zoom / canvas.scale < _NEAR
    wanted = np.flatnonzero((counts > 0) & (far | ~in_sight))
    chosen = session.selection.squads(frame)
    banners: list[tuple[Rect, int]] = []
    edged: list[Rect] = []
    for squad in wanted[np.argsort(-counts[wanted], kind="stable")][:_MOST_BANNERS].tolist():
        rect = Rect((0, 0), _BANNER).move_to(midbottom=(x[squad], y[squad] - 8))
        if in_sight[squad]:
            canvas.fill(NIGHT, Rect(rect.centerx - 1, rect.bottom, 2, 9))
        else:
            rect = _clear_of(edged, rect.clamp(room), room)
            edged.append(rect)
        _banner(canvas, session, squad, rect, squad in chosen)
        canvas.text(
            str(counts[squad]), TAG, Rect(rect.centerx - 20, rect.top - 14, 40, 14), "centre"
        )
        banners.append((canvas.pixels(rect), int(ids[squads == squad][0])))
    return banners


def _clear_of(others: list[Rect], rect: Rect, room: Rect) -> Rect:
    """Slide a banner along its edge of the screen, towards the middle, until it hides no other."""
    upright = rect.left == room.left or rect.right == room.right
    if upright:
        step = (0, 44 if rect.centery < room.centery else -44)
    else:
        step = (30 if rect.centerx < room.centerx else -30, 0)
    while rect.inflate(4, 28).collidelist(others) >= 0 and room.contains(rect.move(step)):
        rect = rect.move(step)
    return rect


def _banner(canvas: Canvas, session: Session, number: int, rect: Rect, chosen: bool) -> None:
    """The player's are shields and all others are flags, so that colour is never the only sign."""
    squad = session.frame.squads[number]
    colour = SIDE_COLOURS[squad.side]
    shape = Icon.SHIELD if squad.side == (session.player or 0) else Icon.GONFALON
    canvas.icon(shape, rect.center, 39, NIGHT)
    canvas.icon(shape, rect.center, 36, GOLD if chosen else IVORY)
    canvas.icon(shape, rect.center, 32, colour)
    device = Icon.WITHDRAW if squad.routed else emblem(session.frame.cast.kinds[squad.kind])
    canvas.icon(device, (rect.centerx, rect.centery - 2), 15, ink_on(colour))
