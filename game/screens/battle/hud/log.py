"""The log of rolls: its last few lines in a corner, or the whole battle in a panel."""

import math
from functools import lru_cache, partial

from pygame import Rect

from game.battle.events import Event
from game.battle.vocabulary import NOBODY
from game.rules.ids import Rule
from game.screens.battle.hud import log_entries
from game.screens.battle.hud.log_entries import Entry
from game.screens.battle.hud.log_index import LogIndex
from game.screens.battle.hud.scene_link import LINK, draw_link
from game.screens.battle.session import Session
from game.screens.likeness import draw_arms
from game.screens.rulings import rule_name
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Canvas, Control, Place, Row
from game.screens.ui.icons import Icon
from game.screens.ui.plates import Plate
from game.screens.ui.prose import explanation
from game.screens.ui.theme import ASIDE, GOLD, HEADING

_BRIEF = (320, 150)
_WIDE = 370
_SPACING = 5
_GUTTER = 16


class Log:
    """The newest line is at the top. Only the lines in view are ever put into words."""

    def __init__(self, session: Session) -> None:
        self.is_open = False
        self._session = session
        self._index = LogIndex(session)
        self._listed: list[int] = []
        """The numbers of the entries that pass the filter."""
        self._newest = -1
        """The place in `_listed` of the last that has happened by the moment shown."""
        self._top: float | None = None
        """The place in `_listed` of the first line in view; None follows the newest."""
        self._opened: int | None = None
        self._squads: list[int] = []
        self._rule: Rule | None = None
        self._choosing_rule = False
        self._rule_list = widgets.Scroller("rules")
        self._rows = lru_cache(maxsize=256)(self._word)

    @property
    def width(self) -> int:
        """The room that it takes, at the top of the screen."""
        return _WIDE if self.is_open else _BRIEF[0] if self._newest >= 0 else 0

    def toggle(self) -> None:
        self.is_open = not self.is_open
        self._opened = None
        self._filter([], None)

    def draw(self, canvas: Canvas, room: Rect) -> None:
        """In the top right of `room`."""
        self._catch_up()
        if self.is_open:
            self._draw_open(canvas, room.move_to(width=_WIDE, right=room.right))
            return
        panel = Rect((0, 0), _BRIEF).move_to(topright=room.topright)
        lines = self._lay_out(canvas, panel.inflate(-18, -10), whole=True)
        if not lines:
            return
        panel.height = min(lines[-1][1].bottom + 3 - panel.top, panel.height)
        canvas.panel(Plate.GLASS, panel)
        with canvas.clipped(panel.inflate(0, -4)):
            self._write(canvas, lines)

    def _draw_open(self, canvas: Canvas, panel: Rect) -> None:
        canvas.panel(Plate.PANEL, panel)
        head = Rect(panel.left + 10, panel.top + 7, panel.width - 20, 26)
        canvas.text("Log", HEADING, head)
        close = Control("close the log", head.move_to(width=26, right=head.right), self.toggle)
        widgets.icon_button(canvas, Icon.CROSS, close)
        widgets.button(
            canvas,
            "Selected" if self._squads else "All squads",
            Rect(head.left + 50, head.top, 104, 26),
            self._filter_by_selection,
            lit=bool(self._squads),
            tip=partial(explanation, "By squad", "Show only the squads that are selected."),
            name="log squads",
        )
        widgets.button(
            canvas,
            rule_name(self._rule) if self._rule else "All rules",
            Rect(head.left + 158, head.top, 162, 26),
            lambda: setattr(self, "_choosing_rule", not self._choosing_rule),
            lit=bool(self._rule),
            tip=partial(explanation, "By rule", "Show only where one rule took effect."),
            name="log rules",
        )
        body = Rect(head.left, head.bottom + 7, head.width + 4, panel.height - 48)
        if self._choosing_rule:
            self._draw_rules(canvas, body)
        elif self._listed:
            self._draw_lines(canvas, body)
        else:
            canvas.text("Nothing yet.", ASIDE, body.move_to(height=40), "centre")

    def _draw_lines(self, canvas: Canvas, body: Rect) -> None:
        canvas.add(Control("log", body, scroll=self._scroll))
        area = body.move_to(width=body.width - widgets.Scroller.BAR)
        lines = self._lay_out(canvas, area, whole=False)
        with canvas.clipped(body):
            self._write(canvas, lines)
        last = len(self._listed) - 1
        if last:
            shares = (1 - self._first / last, len(lines) / (last + len(lines)))
            widgets.scroll_bar(
                canvas, "log bar", body, shares, lambda along: self._show_from(last * (1 - along))
            )

    def _draw_rules(self, canvas: Canvas, body: Rect) -> None:
        counts = self._index.rule_counts()
        choices: list[Rule | None] = [None, *sorted(counts)]
        with self._rule_list.window(canvas, body, len(choices) * 28) as area:
            for n, rule in enumerate(choices):
                label = f"{rule_name(rule)} ({counts[rule]})" if rule else "Every rule"
                rect = Rect(area.left, area.top + n * 28, area.width, 26)
                choose = partial(self._filter, self._squads, rule)
                widgets.button(
                    canvas, label, rect, choose, lit=rule is self._rule, name=f"rule {rule}"
                )

    @property
    def _first(self) -> float:
        if self._top is not None:
            return self._top
        return max(self._newest, 0) if self.is_open else self._newest

    def _lay_out(self, canvas: Canvas, area: Rect, *, whole: bool) -> list[tuple[int, Rect]]:
        """The events in view, each with its place. With `whole`, none but the first is cut off."""
        lines: list[tuple[int, Rect]] = []
        y = area.top
        for place in range(math.ceil(self._first), -1, -1):
            number = self._listed[place]
            height = prose.height(canvas, self._rows_of(number), area.width - _GUTTER - LINK)
            if y >= area.bottom or (whole and lines and y + height > area.bottom):
                break
            if not lines:
                y -= round((place - self._first) * height)
            lines.append((number, Rect(area.left, y, area.width, height + _SPACING)))
            y += height + _SPACING
        return lines

    def _write(self, canvas: Canvas, lines: list[tuple[int, Rect]]) -> None:
        for number, rect in lines:
            name = f"event {number}"
            if canvas.hovered == name or number == self._opened:
                canvas.veil(rect.inflate(10, 0).move(0, -2), 24, GOLD)
            side = log_entries.side_of(self._index.entry(number), self._session.playback.present)
            if side != NOBODY:
                draw_arms(canvas, (rect.left + 6, rect.top + 10), side, 10)
            words = rect.move_to(left=rect.left + _GUTTER, width=rect.width - _GUTTER - LINK)
            prose.write(canvas, self._rows_of(number), words)
            look = partial(self._look_at, number)
            canvas.add(Control(name, rect, partial(self._open, number), right_click=look))
            if isinstance(event := self._index.entry(number), Event):
                draw_link(canvas, self._session, event, number, rect)

    def _look_at(self, number: int, _pointer: Place) -> None:
        entry = self._index.entry(number)
        if not self._session.playback.is_live:
            self._session.seek(entry.tick)
        if where := (entry.x, entry.y) if isinstance(entry, Event) else entry.where:
            self._session.camera.look_at(*where)

    def _rows_of(self, number: int) -> list[Row]:
        return self._rows(self._index.entry(number), self.is_open, number == self._opened)

    def _word(self, event: Entry, with_sources: bool, opened: bool) -> list[Row]:
        session = self._session
        if not isinstance(event, Event):
            return log_entries.spoken(event)
        rows = [log_entries.heading(event, session.chronicle, session.playback.present)]
        if opened:
            return rows + log_entries.in_full(event, session.chronicle, session.level.rules)
        sources = log_entries.sources(event, session.level.rules) if with_sources else []
        return rows + log_entries.in_brief(event) + sources

    def _open(self, number: int) -> None:
        """An open line goes to the top, and holds the log still."""
        if not self.is_open:
            self.toggle()
        self._opened = None if number == self._opened else number
        if self._opened in self._listed:
            self._top = self._listed.index(number)

    def _scroll(self, notches: float) -> None:
        if not self._listed:
            return
        slow = self._opened == self._listed[math.ceil(self._first)]  # it may overflow the panel
        self._show_from(self._first + notches * (0.125 if slow else 1))

    def _show_from(self, place: float) -> None:
        place = max(0, min(place, len(self._listed) - 1))
        self._top = None if place == self._newest else place

    def _filter_by_selection(self) -> None:
        session = self._session
        self._filter([] if self._squads else session.selection.squads(session.frame), self._rule)

    def _filter(self, squads: list[int], rule: Rule | None) -> None:
        self._squads, self._rule, self._choosing_rule = squads, rule, False
        self._top = None
        self._catch_up()

    def _catch_up(self) -> None:
        sifted = self._index.sift(self._squads, self._rule) if self.is_open else self._index.news()
        self._listed, self._newest = sifted
        if self._top is not None and self._top > len(self._listed) - 1:
            self._top = None
