"""Health bars above the figures."""

import numpy as np
from pygame import Rect

from game.battle.table import Table
from game.battle.vocabulary import NOBODY
from game.screens.battle import picking, roll_call
from game.screens.battle.roll_call import Ids
from game.screens.battle.session import Session
from game.screens.ui import widgets
from game.screens.ui.canvas import Canvas
from game.screens.ui.theme import BAD, GOLD, GOOD
from game.view.camera import Camera

_NEAR = 10
"""With fewer units to a metre, bars would hide the figures."""
_MOST_BARS = 80


def draw(
    canvas: Canvas, session: Session, camera: Camera, bodies: Table, hovered: int | None
) -> None:
    """Bars for whoever is pointed at, and for the hurt: all when paused, or else the selected."""
    frame = session.frame
    if camera.zoom / canvas.scale < _NEAR:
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
    shares: Table = session.frame.bodies["hit_points"][ids] / roll_call.full_health(
        session.frame, ids
    )
    return shares
