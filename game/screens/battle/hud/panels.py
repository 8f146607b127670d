"""Every panel round the field, each in its place."""

import math
from collections.abc import Callable

from pygame import Rect

from game.screens.battle import works
from game.screens.battle.hud import cards, console, muster_panel, objectives, time_bar, top_bar
from game.screens.battle.hud.log import Log
from game.screens.battle.hud.minimap import Minimap
from game.screens.battle.hud.notices import Notices
from game.screens.battle.session import Session
from game.screens.keys import Command
from game.screens.ui.canvas import Canvas
from game.screens.ui.layer import Layer

_MARGIN = 5
_BELOW_THE_BAR = top_bar.HEIGHT + _MARGIN
_REDRAW_TICKS = 5
"""Nobody can read figures that change more often, and drawing them is not cheap."""
_REDRAW_AFTER = 2.3
"""Ticks into each such stretch. It is not whole, so as to miss the pictures that run a tick."""


class Panels:
    def __init__(
        self, session: Session, tools: works.Works, obey: Callable[[Command], None]
    ) -> None:
        self.console = console.Console(session)
        self.log = Log(session)
        self.shifted = False
        """Whether they have just moved, so that what keeps clear of them must be drawn again."""
        self._session = session
        self._works = tools
        self._obey = obey
        self._cards = cards.Cards(session)
        self._minimap = Minimap(session)
        self._notices = Notices(session, obey)
        self._time_bar = time_bar.TimeBar(session, obey)
        # Panels that touch are shown as one patch, and the bar touches too many.
        self._layer, self._foot = Layer(), Layer()

    @property
    def covered(self) -> list[Rect]:
        """In pixels."""
        return self._layer.covered + self._foot.covered

    def clearing(self, canvas: Canvas) -> Rect:
        """The part of the screen that the panels leave to the field."""
        left, top = cards.WIDTH + 5 * _MARGIN, _BELOW_THE_BAR + _MARGIN
        right = canvas.rect.right - _MARGIN - (self.log.width + _MARGIN if self.log.is_open else 0)
        bottom = canvas.rect.bottom - time_bar.HEIGHT - console.HEIGHT - _MARGIN
        return Rect(left, top, right - left, bottom - top)

    def draw(self, canvas: Canvas) -> None:
        session, playback = self._session, self._session.playback
        ticks = 1 if playback.paused else _REDRAW_TICKS * max(1, playback.speed)
        # Redrawn between ticks, the panels do not add to the slowest pictures.
        lag = 0 if playback.paused else playback.blend - _REDRAW_AFTER
        notices = (
            playback.paused,
            session.commander.notice.text,
            session.tracking.on,
            playback.is_live,
        )
        edition = (
            session.app.inputs,
            math.ceil((session.frame.tick + lag) / ticks),
            notices,
            session.story.showing,
        )
        before = self.covered
        self._layer.show(canvas, edition, self._draw_afresh)
        self._foot.show(canvas, edition, self._time_bar.draw)
        self._minimap.draw_view(canvas)
        self.shifted = self.covered != before

    def _draw_afresh(self, canvas: Canvas) -> None:
        clearing = self.clearing(canvas)
        room = canvas.rect.move_to(height=canvas.rect.height - time_bar.HEIGHT)
        minimap = self._minimap.draw(canvas, room)
        foot = room.move_to(width=minimap.left - _MARGIN)
        column = clearing.move_to(left=_MARGIN)
        if console.place(canvas, foot).left >= clearing.left:
            column.height = room.bottom - _MARGIN - column.top
        self._cards.draw(canvas, column)
        height = min(clearing.bottom, minimap.top - _MARGIN) - _BELOW_THE_BAR
        self.log.draw(canvas, Rect(0, _BELOW_THE_BAR, canvas.rect.width - _MARGIN, height))
        top_bar.draw(canvas, self._session, self._obey)
        corner = (cards.WIDTH + 4 * _MARGIN, _BELOW_THE_BAR + 2)
        left = corner[0] + objectives.draw(canvas, self._session, corner) + _MARGIN
        right = canvas.rect.right - self.log.width - 2 * _MARGIN
        self._notices.draw_above(canvas, clearing.move_to(left=left, width=right - left))
        if self._works.open:
            bottom = clearing.bottom if self._session.selection else room.bottom + 2
            panel = muster_panel.draw(canvas, self._session, self._works, bottom)
            clearing.height = panel.top - _MARGIN - clearing.top
        self._notices.draw_below(canvas, clearing)
        self.console.draw(canvas, foot)
