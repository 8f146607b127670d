"""What the battle has to say: its opening hint, messages, the pause, alerts and refusals."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.screens.battle.alerts import Alert
from game.screens.battle.session import Session
from game.screens.battle.story import Message
from game.screens.keys import Command
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Action, Canvas, Control, Row
from game.screens.ui.icons import Icon
from game.screens.ui.plates import Plate
from game.screens.ui.theme import (
    ASIDE,
    BODY,
    GOLD,
    INK,
    IVORY,
    LABEL,
    RUBRIC,
    SMALL,
    STRONG,
    WARNING,
)

_RIBBON = 27
_GAP = 3
_NARROWEST, _WIDEST = 368, 640
_MARGIN = 38
_MOST_LETTERS = 500
_MOST_MESSAGES = 3


class Notices:
    def __init__(self, session: Session, obey: Callable[[Command], None]) -> None:
        self._obey = obey
        self._hint_dismissed = False
        self._session = session

    def draw_above(self, canvas: Canvas, room: Rect) -> None:
        """These hang from the top of `room`."""
        session, label = self._session, self._session.app.keyboard.label
        line = room.move_to(height=_RIBBON)
        opening = session.frame.tick == 0 and session.playback.paused and not self._hint_dismissed
        if not (session.playback.is_live or session.playback.is_replay):
            line.y = self._draw_past(canvas, line).bottom + _GAP
        elif opening and session.playback.is_live:
            line.y = _sheet(canvas, "hint", self._hint(), line, self._dismiss_hint).bottom + _GAP
        elif session.playback.is_replay and session.frame is session.playback.present:
            _ribbon(canvas, Row("The end", LABEL), f"{label(Command.PAUSE)} to watch again", line)
            line.y += _RIBBON + _GAP
        elif session.playback.paused:
            _ribbon(canvas, Row("Paused", LABEL), f"{label(Command.PAUSE)} to go on", line)
            line.y += _RIBBON + _GAP
        if alert := session.alerts.showing(session.frame):
            rect = _ribbon(
                canvas, Row(alert.text, STRONG), self._how_to_look(alert), line, Plate.CRIMSON
            )
            canvas.add(Control("alert", rect, partial(session.camera.look_at, *alert.where)))
            line.y += _RIBBON + _GAP
        for n, message in enumerate(session.story.showing[-_MOST_MESSAGES:]):
            if message.headline:
                news = Row(f"{message.speaker}: {message.text}", STRONG.coloured(GOLD))
                line.y = _ribbon(canvas, news, "", line).bottom + _GAP
            elif line.y < room.centery or n == 0:
                dismiss = partial(session.story.dismiss, message)
                sheet = _sheet(canvas, f"message {n}", self._told(message), line, dismiss)
                line.y = sheet.bottom + _GAP

    def draw_below(self, canvas: Canvas, room: Rect) -> None:
        """One at most stands at the foot of `room`."""
        session, commander = self._session, self._session.commander
        line = room.move_to(height=_RIBBON, bottom=room.bottom)
        if commander.notice.text:
            _ribbon(
                canvas,
                Row(commander.notice.text, WARNING if commander.notice.is_bad else SMALL),
                "",
                line,
                Plate.TIP,
            )
        elif commander.armed:
            prompt = Row(f"{commander.armed.caption}: click on a target", STRONG)
            _ribbon(canvas, prompt, "right-click to cancel", line)
        elif session.frame.outcome and not session.playback.is_live:
            _ribbon(canvas, Row(session.frame.outcome.reason, SMALL), "", line)
        elif session.frame.outcome:
            key = session.app.keyboard.label(Command.BACK)
            _ribbon(canvas, Row("The battle is over", LABEL), f"{key} for the result", line)
        elif session.tracking.on:
            key = session.app.keyboard.label(Command.FOLLOW)
            _ribbon(canvas, Row("Following", LABEL), f"{key} to stop", line)

    def _draw_past(self, canvas: Canvas, line: Rect) -> Rect:
        session, label = self._session, self._session.app.keyboard.label
        panel = line.move_to(size=(_NARROWEST, 40), centerx=canvas.rect.centerx).clamp(canvas.rect)
        canvas.panel(Plate.PANEL, panel)
        canvas.text("The past", LABEL, panel.move_to(width=86), "centre")
        left, right = widgets.columns(Rect(panel.left + 86, panel.top + 5, 277, 30), 2, 4)
        why_not = session.hindsight.why_not_command
        detail = "Fight on from this moment, and give up what came after."
        tip = partial(prose.explanation, "Take command", detail, label(Command.CONFIRM), why_not)
        take = None if why_not else partial(self._obey, Command.CONFIRM)
        widgets.button(canvas, "Take command", left, take, lit=True, tip=tip)
        detail = "Go back to the battle as it stands."
        tip = partial(prose.explanation, "To the present", detail, label(Command.TO_THE_END))
        widgets.button(canvas, "To the present", right, session.hindsight.to_present, tip=tip)
        return panel

    def _hint(self) -> list[Row]:
        session, key = self._session, self._session.app.keyboard.label(Command.PAUSE)
        advice = f"{key} begins the battle, and pauses it."
        if session.player is not None and not session.app.settings.lessons:
            advice = f"Click a squad, then right-click a foe or the ground. {advice}"
        rows = [_paragraph(session.level.hint), Row(advice, SMALL.coloured(RUBRIC))]
        return [row for row in rows if row.text]

    def _told(self, message: Message) -> list[Row]:
        rows = [
            Row(message.speaker, LABEL.coloured(RUBRIC)),
            _paragraph(message.text),
            Row(self._how_to_look(message), ASIDE.coloured(RUBRIC)),
        ]
        return [row for row in rows if row.text]

    def _how_to_look(self, news: Message | Alert) -> str:
        """Only the latest has the key."""
        key = self._session.app.keyboard.label(Command.JUMP_TO_ALERT)
        return f"{key} to look" if news is self._session.latest_news else ""

    def _dismiss_hint(self) -> None:
        self._hint_dismissed = True


def _paragraph(text: str) -> Row:
    words = " ".join(text.split())
    shown = f"{words[:_MOST_LETTERS]}…" if len(words) > _MOST_LETTERS else words
    return Row(shown, BODY.coloured(INK))


def _sheet(canvas: Canvas, name: str, rows: list[Row], line: Rect, dismiss: Action) -> Rect:
    width = prose.snug_width(canvas, rows, min(_WIDEST, line.width - 2 * _MARGIN))
    sheet = Rect(0, line.top, width + 2 * _MARGIN, prose.height(canvas, rows, width) + 24)
    sheet.centerx = canvas.rect.centerx
    sheet.clamp_ip(line.move_to(height=sheet.height))
    canvas.panel(Plate.PARCHMENT, sheet)
    prose.write(canvas, rows, sheet.inflate(-2 * _MARGIN, -24), "centre")
    close = Control(name, Rect(sheet.right - 32, sheet.top + 12, 20, 20), dismiss)
    widgets.icon_button(canvas, Icon.CROSS, close)
    return sheet


def _ribbon(canvas: Canvas, row: Row, aside: str, line: Rect, plate: Plate = Plate.GLASS) -> Rect:
    aside_width = canvas.width(aside, ASIDE) + 12 if aside else 0
    width = min(canvas.width(row.text, row.style) + aside_width + 28, max(line.width, _NARROWEST))
    rect = line.move_to(width=width, centerx=canvas.rect.centerx).clamp(line).clamp(canvas.rect)
    canvas.panel(plate, rect)
    inside = rect.inflate(-28, 0)
    canvas.text(row.text, row.style, inside.move_to(width=inside.width - aside_width))
    canvas.text(aside, ASIDE.coloured(IVORY), inside, "right")
    return rect
