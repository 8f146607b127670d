"""How the battle went: losses, prizes, luck, and strength over time."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.screens.app import Screen
from game.screens.battle import debrief, roll_call, strength_chart
from game.screens.battle.session import Session
from game.screens.battle.tally_table import TallyTable
from game.screens.campaign.sequel import sequel
from game.screens.keys import Command
from game.screens.rulings import sentence
from game.screens.ui import widgets
from game.screens.ui.canvas import Action, Canvas, Control
from game.screens.ui.icons import Icon
from game.screens.ui.prose import explanation
from game.screens.ui.theme import (
    BODY,
    DULL,
    GOLD,
    NIGHT,
    Face,
)


class Result(Screen):
    """It is made as the battle is decided, since the fighting may go on behind it."""

    overlay = True

    def __init__(self, session: Session, again: Callable[[bool], None], leave: Action) -> None:
        super().__init__(session.app)
        outcome = session.frame.outcome
        assert outcome
        self._session = session
        self._again = again
        self._leave = leave
        self._strengths = session.chronicle.strengths()
        self._table = TallyTable(session)
        if outcome.winner is None:
            self.verdict = "A draw"
        elif session.player is None:
            self.verdict = f"Victory for {session.frame.cast.sides[outcome.winner]}"
        else:
            self.verdict = "Victory" if outcome.winner == session.player else "Defeat"
        won = session.player is not None and outcome.winner == session.player
        lost = session.player is not None and not won
        self._may_rewind = lost and session.playback.timeline.rewindable
        earned, self._most_stars = session.story.stars(session.frame)
        self.stars = earned if won else 0
        self._reason = sentence(outcome.reason).rstrip(".") + "."
        self._debrief = [] if session.player is None else debrief.of(session, session.player, won)
        self._sequel = sequel(self.app, session.match, session.commission, earned) if won else None

    def command(self, command: Command) -> None:
        if command is Command.CONFIRM:
            ((self._sequel and self._sequel.go) or partial(self._again, True))()
        else:
            super().command(command)

    def draw(self, canvas: Canvas) -> None:
        room = widgets.dialogue(canvas, self.verdict, (900, min(620, 440 + self._table.height)))
        told = BODY._replace(face=Face.ITALIC)
        canvas.text(self._reason, told, room.move_to(top=room.top - 6, height=24), "centre")
        if self._most_stars > 1:
            self._draw_stars(canvas, room)
        table = Rect(room.left, room.top + 30, room.width, self._table.height)
        self._table.draw(canvas, table)
        chart = Rect(room.left, table.bottom + 12, room.width, room.bottom - table.bottom - 66)
        if self._debrief:
            chart, beside = widgets.columns(chart, 2, 10)
            debrief.draw(canvas, self._debrief, beside)
        strength_chart.draw(canvas, chart, self._strengths, roll_call.armies(self._session.level))
        look = "Look round, read the log, or drag the timeline back to any moment."
        choices: dict[str, tuple[Action | None, str]] = {
            "See the field": (self.close, look),
            "Same dice": (partial(self._again, False), "Fight again, with the same luck."),
            "Fight again": (partial(self._again, True), "Fight again, with new dice."),
            "Leave": (self._leave, "Choose another battle."),
        }
        main = "Fight again"
        if self._may_rewind:
            detail = "Go back to before your first loss. You can take command from any moment."
            choices = {"Rewind": (self._rewind, detail)} | choices
        if self._sequel:
            if self._sequel.go and self._session.commission:
                del choices["Leave"]
            main = self._sequel.label
            choices[main] = self._sequel.go, self._sequel.detail
        rects = widgets.columns(room.move_to(height=40, bottom=room.bottom), len(choices), 10)
        for (label, (action, detail)), rect in zip(choices.items(), rects, strict=True):
            tip = partial(explanation, label, detail)
            widgets.button(canvas, label, rect, action, lit=label == main, tip=tip)

    def _rewind(self) -> None:
        self.close()
        self._session.hindsight.before_the_first_loss()

    def _draw_stars(self, canvas: Canvas, room: Rect) -> None:
        pitch = min(38, 200 // self._most_stars)
        row = Rect(0, room.top - 62, pitch * self._most_stars, 38).move_to(right=room.right)
        for n in range(self._most_stars):
            centre = (row.left + pitch * (n + 0.5), row.centery)
            canvas.icon(Icon.STAR, centre, 36, GOLD if n < self.stars else DULL)
            if n >= self.stars:
                canvas.icon(Icon.STAR, centre, 26, NIGHT)
        detail = "One for the victory, and one for each objective that has a star."
        canvas.add(Control("stars", row, tip=partial(explanation, "Stars", detail)))
