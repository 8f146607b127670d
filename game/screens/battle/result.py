"""How the battle went: losses, prizes, luck, and strength over time."""

from collections.abc import Callable
from functools import partial

import numpy as np
import pygame
from pygame import Rect

from game.battle.clock import TICKS_PER_SECOND
from game.screens.app import Screen
from game.screens.battle import debrief, roll_call
from game.screens.battle.chronicle import Tally
from game.screens.battle.session import Session
from game.screens.campaign.sequel import sequel
from game.screens.keys import Command
from game.screens.likeness import bright, draw_arms
from game.screens.numerals import clock
from game.screens.rulings import sentence
from game.screens.ui import widgets
from game.screens.ui.canvas import Action, Canvas, Control
from game.screens.ui.icons import Icon
from game.screens.ui.plates import Plate
from game.screens.ui.prose import explanation
from game.screens.ui.theme import (
    ASH,
    BODY,
    BRONZE,
    DULL,
    FAINT,
    GOLD,
    LABEL,
    NIGHT,
    STRONG,
    Face,
    legible,
)
from game.view.palette import SIDE_COLOURS

_COLUMNS = {
    "Standing": "Still in the battle at its end, of all who took the field.",
    "Slain": "Killed.",
    "Fled": "Ran from the field, withdrew or yielded.",
    "Horses taken": "Mounts captured alive. A campaign lets you keep the best few.",
    "Spoils": "What those are worth in gold, with saddlebags and ransoms.",
    "Hits rolled": "Attack rolls that hit, of all that were made.",
    "Expected": "The hits that those rolls should have given, on average.",
}
_ROW = 26


class Result(Screen):
    overlay = True

    def __init__(self, session: Session, again: Callable[[bool], None], leave: Action) -> None:
        super().__init__(session.app)
        outcome = session.frame.outcome
        assert outcome
        self._session = session
        self._again = again
        self._leave = leave
        self._strengths = session.chronicle.strengths()
        tallies = session.chronicle.tallies
        self._tallies = {side: _cells(tallies[side]) for side in roll_call.armies(session.level)}
        # A campaign pays by its own reckoning, which the next screen gives.
        self._columns = [each for each in _COLUMNS if each != "Spoils" or not session.commission]
        if outcome.winner is None:
            self.verdict = "A draw"
        elif session.player is None:
            self.verdict = f"Victory for {session.frame.cast.sides[outcome.winner]}"
        else:
            self.verdict = "Victory" if outcome.winner == session.player else "Defeat"
        won = session.player is not None and outcome.winner == session.player
        lost = session.player is not None and not (won or session.playback.is_replay)
        self._regrets = lost and session.playback.timeline.rewindable
        earned, self._most_stars = session.story.stars(session.frame)
        self.stars = earned if won else 0
        self._reason = sentence(outcome.reason).rstrip(".") + "."
        self._debrief = [] if session.player is None else debrief.of(session, session.player, won)
        fought = won and not session.playback.is_replay
        self._sequel = (
            sequel(self.app, session.match, session.commission, earned) if fought else None
        )

    def command(self, command: Command) -> None:
        if command is Command.CONFIRM:
            ((self._sequel and self._sequel.go) or partial(self._again, True))()
        else:
            super().command(command)

    def draw(self, canvas: Canvas) -> None:
        table_height = (len(self._tallies) + 1) * _ROW
        room = widgets.dialogue(canvas, self.verdict, (900, min(620, 440 + table_height)))
        told = BODY._replace(face=Face.ITALIC)
        canvas.text(self._reason, told, room.move_to(top=room.top - 6, height=24), "centre")
        if self._most_stars > 1:
            self._draw_stars(canvas, room)
        table = Rect(room.left, room.top + 30, room.width, table_height)
        self._draw_table(canvas, table)
        chart = Rect(room.left, table.bottom + 12, room.width, room.bottom - table.bottom - 66)
        if self._debrief:
            chart, beside = widgets.columns(chart, 2, 10)
            debrief.draw(canvas, self._debrief, beside)
        self._draw_chart(canvas, chart)
        look = "Look round, read the log, or drag the timeline back to any moment."
        choices: dict[str, tuple[Action | None, str]] = {
            "See the field": (self.close, look),
            "Same dice": (partial(self._again, False), "Fight again, with the same luck."),
            "Fight again": (partial(self._again, True), "Fight again, with new dice."),
            "Leave": (self._leave, "Choose another battle."),
        }
        main = "Fight again"
        if self._regrets:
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

    def _draw_table(self, canvas: Canvas, table: Rect) -> None:
        titles = Rect(table.left + 130, table.top, table.width - 130, _ROW)
        cells = widgets.columns(titles, len(self._columns), 0)
        for title, cell in zip(self._columns, cells, strict=True):
            canvas.text(title, LABEL, cell, "centre")
            canvas.add(Control(title, cell, tip=partial(explanation, title, _COLUMNS[title])))
        for line, (side, tally) in enumerate(self._tallies.items(), 1):
            row = Rect(table.left, table.top + line * _ROW, table.width, _ROW)
            canvas.veil(row.move_to(height=1), 110, BRONZE)
            draw_arms(canvas, (row.left + 8, row.centery), side, 15)
            style = STRONG.coloured(legible(SIDE_COLOURS[side]))
            name = Rect(row.left + 20, row.top, 116, _ROW)
            canvas.text(self._session.frame.cast.sides[side], style, name)
            for title, cell in zip(self._columns, cells, strict=True):
                canvas.text(tally[title], BODY, cell.move_to(top=row.top), "centre")

    def _draw_chart(self, canvas: Canvas, rect: Rect) -> None:
        canvas.plate(Plate.WELL, rect)
        canvas.text("Fighters standing", LABEL, rect.move_to(top=rect.top + 4, height=20), "centre")
        plot = Rect(rect.left + 48, rect.top + 30, rect.width - 74, rect.height - 56)
        seconds = np.array([moment for moment, _ in self._strengths])
        counts = np.array([strengths for _, strengths in self._strengths])
        most, end = max(2, counts.max() + counts.max() % 2), max(seconds[-1], 1)
        for share in (0, 0.5, 1):
            y, x = round(plot.bottom - share * plot.height), round(plot.left + share * plot.width)
            canvas.veil(Rect(plot.left, y, plot.width, 1), 50, ASH)
            canvas.text(f"{most * share:.0f}", FAINT, Rect(rect.left, y - 9, 42, 18), "right")
            time = clock(round(end * share * TICKS_PER_SECOND))
            canvas.text(time, FAINT, Rect(x - 24, plot.bottom + 4, 48, 18), "centre")
        area = canvas.pixels(plot)
        across = area.left + seconds / end * area.width
        lines = {side: counts[:, side] for side in self._tallies}
        for side, standing in lines.items():
            down = area.bottom - standing / most * area.height
            steps = np.column_stack([across.repeat(2)[1:], down.repeat(2)[:-1]])
            weight = max(2, round(2.5 * canvas.scale))
            pygame.draw.lines(canvas.surface, bright(side), False, steps.tolist(), weight)
        for side, standing in lines.items():
            for moment in (np.arange(3) + (side + 0.5) / len(counts.T)) * seconds[-1] / 3:
                count = standing[np.searchsorted(seconds, moment, "right") - 1]
                at = (
                    plot.left + moment / end * plot.width,
                    plot.bottom - count / most * plot.height,
                )
                draw_arms(canvas, at, side, 15)


def _cells(tally: Tally) -> dict[str, str]:
    """A figure for each of the columns."""
    (mounts, gold), luck = tally.prizes, tally.luck
    figures = (
        f"{tally.standing} of {tally.mustered}",
        str(tally.slain),
        str(tally.mustered - tally.standing - tally.slain),
        str(mounts),
        f"{gold:,}",
        f"{luck.hits} of {luck.attacks}",
        f"{luck.expected:.1f}",
    )
    return dict(zip(_COLUMNS, figures, strict=True))
