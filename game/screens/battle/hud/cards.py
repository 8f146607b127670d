"""Down the left: a card for each of the player's squads."""

from functools import partial

import numpy as np
from pygame import Rect

from game.screens.battle import roll_call
from game.screens.battle.doings import doing
from game.screens.battle.repertoire import icon_of
from game.screens.battle.session import Session
from game.screens.likeness import bright, draw_portrait
from game.screens.profiles import profile
from game.screens.ui import widgets
from game.screens.ui.canvas import Canvas, Control, Row
from game.screens.ui.icons import Icon
from game.screens.ui.plates import Plate
from game.screens.ui.prose import explanation
from game.screens.ui.theme import ASIDE, BAD, GOLD, IVORY, NIGHT, TAG

WIDTH = 62
_HEIGHT = 64
_PITCH = _HEIGHT + 3


class Cards:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._scroller = widgets.Scroller("cards")

    def draw(self, canvas: Canvas, room: Rect) -> None:
        frame = self._session.frame
        squads = roll_call.fighting_squads(frame, self._session.player)
        chosen = self._session.selection.squads(frame)
        window = room.move_to(width=WIDTH + self._scroller.BAR)
        with self._scroller.window(canvas, window, len(squads) * _PITCH) as area:
            for place, squad in enumerate(squads):
                rect = Rect(area.left, area.top + place * _PITCH, WIDTH, _HEIGHT)
                if canvas.shows(rect):
                    self._card(canvas, squad, rect, squad in chosen)

    def _card(self, canvas: Canvas, number: int, rect: Rect, chosen: bool) -> None:
        session, frame = self._session, self._session.frame
        squad, members = frame.squads[number], roll_call.members(frame, number)
        name = f"squad {number}"
        canvas.plate(Plate.BUTTON_LIT if canvas.hovered == name else Plate.BUTTON, rect)
        picture = Rect(rect.left + 3, rect.top + 3, WIDTH - 6, _HEIGHT - 13)
        draw_portrait(canvas, frame.cast.kinds[squad.kind], squad.side, picture)
        left, whole = roll_call.health(frame, np.arange(squad.members.start, squad.members.stop))
        bar = Rect(picture.left, picture.bottom, picture.width, 7)
        widgets.gauge(canvas, bar, left / whole, bright(squad.side))
        words = picture.inflate(-4, 0).move_to(height=15)
        groups = " ".join(str(group) for group in session.selection.groups_with(squad.members))
        canvas.text(groups, TAG.coloured(GOLD), words)
        canvas.text(str(len(members)), TAG, words.move_to(bottom=picture.bottom), "right")
        if not len(members):
            canvas.veil(rect, 170)
            canvas.icon(Icon.CROSS, rect.center, 26, BAD)
        elif badge := self._badge(number, int(members[0])):
            corner = Rect(0, 0, 17, 17).move_to(topright=picture.topright)
            canvas.fill(NIGHT, corner)
            canvas.icon(badge, corner.center, 13, BAD if squad.routed else IVORY)
        if chosen:
            canvas.outline(GOLD, rect, 2)
        canvas.add(
            Control(
                name,
                rect,
                click=partial(session.select, members),
                double_click=session.find_selection,
                right_click=lambda _: session.alerts.muted.symmetric_difference_update({number}),
                tip=partial(self._tip, number),
            )
        )

    def _badge(self, squad: int, leader: int) -> Icon | None:
        if self._session.frame.squads[squad].routed:
            return Icon.ALERT
        plan = roll_call.plan_of(self._session.frame, leader)
        return icon_of(plan.order) if plan and plan.order else None

    def _tip(self, number: int) -> list[Row]:
        session, frame = self._session, self._session.frame
        squad, members = frame.squads[number], roll_call.members(frame, number)
        state = doing(frame, int(members[0])) if len(members) else "None are left"
        rows = explanation(squad.name, state, f"{len(members)} of {len(squad.members)}")
        first, *rest = profile(frame.cast.kinds[squad.kind])
        rows += [first._replace(ruled=True), *rest]
        rows.append(Row("Double-click to find them.", ASIDE, ruled=True))
        if session.player is not None:
            switch = "on" if number in session.alerts.muted else "off"
            rows.append(Row(f"Right-click to turn their auto-pause {switch}.", ASIDE))
        return rows
