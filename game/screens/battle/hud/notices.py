"""What the battle has to say: its opening hint, the pause, alerts and refusals."""

from pygame import Rect

from game.screens.battle.session import Session
from game.screens.keys import Command
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Canvas, Control, Row
from game.screens.ui.icons import Icon
from game.screens.ui.plates import Plate
from game.screens.ui.theme import ASIDE, BODY, INK, LABEL, RUBRIC, SMALL, STRONG, WARNING

_RIBBON = 27
_HINT_WIDTH = 640
_HINT_LETTERS = 500


class Notices:
    def __init__(self, session: Session) -> None:
        self.hint_dismissed = False
        self._session = session

    def draw(self, canvas: Canvas, room: Rect) -> None:
        """Some hang from the top of `room`, and some stand at its foot."""
        session = self._session
        label = session.app.keyboard.label
        line = room.move_to(height=_RIBBON)
        if session.frame.tick == 0 and session.playback.paused and not self.hint_dismissed:
            self._hint(canvas, room)
        elif session.playback.paused:
            _ribbon(canvas, Row("Paused", LABEL), f"{label(Command.PAUSE)} to go on", line)
            line.y += _RIBBON + 3
        if alert := session.alerts.showing(session.frame):
            how = f"{label(Command.JUMP_TO_ALERT)} to look"
            rect = _ribbon(canvas, Row(alert.text, STRONG), how, line, Plate.CRIMSON)
            canvas.add(Control("alert", rect, session.jump_to_alert))
        commander, line = session.commander, line.move_to(bottom=room.bottom)
        if commander.notice:
            _ribbon(canvas, Row(commander.notice, WARNING), "", line, Plate.TIP)
        elif commander.armed:
            prompt = Row(f"{commander.armed.caption}: click on a target", STRONG)
            _ribbon(canvas, prompt, "right-click to cancel", line)
        elif session.tracking.on:
            _ribbon(canvas, Row("Following", LABEL), f"{label(Command.FOLLOW)} to stop", line)

    def _hint(self, canvas: Canvas, room: Rect) -> None:
        session = self._session
        advice = f"{session.app.keyboard.label(Command.PAUSE)} begins the battle, and pauses it."
        if session.player is not None:
            advice = f"Click a squad, then right-click a foe or the ground. {advice}"
        rows = [Row(advice, SMALL.coloured(RUBRIC))]
        if session.level.hint:
            hint = " ".join(session.level.hint.split())[:_HINT_LETTERS]
            rows.insert(0, Row(hint, BODY.coloured(INK)))
        width = prose.snug_width(canvas, rows, min(_HINT_WIDTH, room.width - 80))
        text = Rect(0, room.top + 12, width, prose.height(canvas, rows, width))
        sheet = text.move_to(centerx=canvas.rect.centerx).inflate(80, 24).clamp(room)
        canvas.panel(Plate.PARCHMENT, sheet)
        prose.write(canvas, rows, sheet.inflate(-80, -24), "centre")
        close = Control("hint", Rect(sheet.right - 32, room.top + 12, 20, 20), self._dismiss)
        widgets.icon_button(canvas, Icon.CROSS, close)

    def _dismiss(self) -> None:
        self.hint_dismissed = True


def _ribbon(canvas: Canvas, row: Row, aside: str, line: Rect, plate: Plate = Plate.GLASS) -> Rect:
    aside_width = canvas.width(aside, ASIDE) + 12 if aside else 0
    width = min(canvas.width(row.text, row.style) + aside_width + 28, canvas.rect.width - 100)
    rect = line.move_to(width=width, centerx=canvas.rect.centerx).clamp(line).clamp(canvas.rect)
    canvas.panel(plate, rect)
    inside = rect.inflate(-28, 0)
    canvas.text(row.text, row.style, inside.move_to(width=inside.width - aside_width))
    canvas.text(aside, ASIDE.coloured(SMALL.colour), inside, "right")
    return rect
