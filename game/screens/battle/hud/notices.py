"""What the battle has to say: its opening hint, the pause, alerts and refusals."""

from pygame import Rect

from game.screens.battle.session import Session
from game.screens.keys import Command
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Canvas, Control, Row
from game.screens.ui.icons import Icon
from game.screens.ui.plates import Plate
from game.screens.ui.theme import ASIDE, BODY, INK, LABEL, SEPIA, SMALL, STRONG, WARNING

_HINT_WIDTH = 560
_HINT_LETTERS = 500


class Notices:
    def __init__(self, session: Session) -> None:
        self.hint_dismissed = False
        self._session = session

    def draw(self, canvas: Canvas, room: Rect) -> None:
        """Some hang from the top of `room`, and some stand at its foot."""
        session = self._session
        label = session.app.keyboard.label
        top = room.top
        if session.frame.tick == 0 and session.playback.paused and not self.hint_dismissed:
            self._hint(canvas, top)
        elif session.playback.paused:
            _ribbon(canvas, Row("Paused", LABEL), f"{label(Command.PAUSE)} to go on", top)
            top += 30
        if alert := session.alerts.showing(session.frame):
            how = f"{label(Command.JUMP_TO_ALERT)} to look"
            rect = _ribbon(canvas, Row(alert.text, STRONG), how, top, Plate.CRIMSON)
            canvas.add(Control("alert", rect, session.jump_to_alert))
        commander = session.commander
        if commander.notice:
            _ribbon(canvas, Row(commander.notice, WARNING), "", room.bottom - 28, Plate.TIP)
        elif commander.armed:
            prompt = Row(f"{commander.armed.caption}: click on a target", STRONG)
            _ribbon(canvas, prompt, "right-click to cancel", room.bottom - 28)

    def _hint(self, canvas: Canvas, top: int) -> None:
        session = self._session
        key = session.app.keyboard.label(Command.PAUSE)
        advice = f"Paused. {key} begins the battle, and pauses it again."
        if session.player is not None:
            advice += " Click a squad to select it, then right-click a foe or the ground."
        rows = [Row(advice, ASIDE.coloured(SEPIA))]
        if session.level.hint:
            hint = " ".join(session.level.hint.split())[:_HINT_LETTERS]
            rows.insert(0, Row(hint, BODY.coloured(INK)._replace(size=17)))
        else:
            rows = [Row(advice, SMALL.coloured(INK))]
        height = prose.height(canvas, rows, _HINT_WIDTH - 72)
        sheet = Rect(0, top, _HINT_WIDTH, height + 24).move_to(centerx=canvas.rect.centerx)
        canvas.panel(Plate.PARCHMENT, sheet)
        prose.write(canvas, rows, sheet.inflate(-72, -24), "centre")
        close = Control("hint", Rect(sheet.right - 32, top + 12, 20, 20), self._dismiss)
        widgets.icon_button(canvas, Icon.CROSS, close)

    def _dismiss(self) -> None:
        self.hint_dismissed = True


def _ribbon(canvas: Canvas, row: Row, aside: str, top: int, plate: Plate = Plate.GLASS) -> Rect:
    aside_width = canvas.width(aside, ASIDE) + 12 if aside else 0
    width = min(canvas.width(row.text, row.style) + aside_width + 28, canvas.rect.width - 160)
    rect = Rect(0, top, width, 27).move_to(centerx=canvas.rect.centerx)
    canvas.plate(plate, rect)
    inside = rect.inflate(-28, 0)
    canvas.text(row.text, row.style, inside.move_to(width=inside.width - aside_width))
    canvas.text(aside, ASIDE.coloured(SMALL.colour), inside, "right")
    return rect
