"""Along the bottom: the selection, and a button for everything it can be told."""

from functools import partial

from pygame import Rect

from game.battle.orders import Drill
from game.screens.battle.hud import selection_panel
from game.screens.battle.repertoire import BIDDINGS, DRILLS, HABITS, RULES, setting_of
from game.screens.battle.session import Session
from game.screens.keys import Command
from game.screens.rulings import ruling
from game.screens.ui import widgets
from game.screens.ui.canvas import Canvas, Control, Row
from game.screens.ui.icons import Icon
from game.screens.ui.plates import Plate
from game.screens.ui.prose import explanation
from game.screens.ui.theme import BRONZE, FAINT, GOLD, SMALL, STRONG

HEIGHT = 100
_PITCH = 43
_MARGIN = 9
_GAP = 15
_BIDDING_COLUMNS = len(BIDDINGS) // 2 + 1
_DRILL_COLUMNS = 2
_BUTTONS = (_BIDDING_COLUMNS + _DRILL_COLUMNS) * _PITCH + 2 * _GAP - 4


def place(canvas: Canvas, room: Rect, buttons: bool = True) -> Rect:
    """In the middle of the screen, if that leaves it inside `room`."""
    width = selection_panel.WIDTH + 2 * _MARGIN + _BUTTONS * buttons
    panel = Rect(0, room.bottom - HEIGHT, width, HEIGHT)
    return panel.move_to(centerx=canvas.rect.centerx).clamp(room)


class Console:
    def __init__(self, session: Session) -> None:
        self.showing_habits = False
        self._session = session

    def draw(self, canvas: Canvas, room: Rect) -> None:
        session, drill = self._session, self._session.commander.drill
        self.showing_habits &= drill is not None
        if not session.selection:
            return
        panel = place(canvas, room, drill is not None)
        canvas.panel(Plate.PANEL, panel.move_to(height=HEIGHT + 2))
        inside = panel.inflate(-2 * _MARGIN, -2 * _MARGIN).move(0, 1)
        selection_panel.draw(canvas, session, inside.move_to(width=selection_panel.WIDTH))
        if drill:
            self._draw_buttons(canvas, inside, drill)

    def _draw_buttons(self, canvas: Canvas, inside: Rect, drill: Drill) -> None:
        left = inside.left + selection_panel.WIDTH + _GAP
        places = _grid(canvas, left, inside, _BIDDING_COLUMNS)
        for command, rect in zip(BIDDINGS, places, strict=False):
            _bidding_button(canvas, self._session, command, rect)
        tip = partial(explanation, "Habits", "What they do when the rules give them a choice.")
        switch = partial(setattr, self, "showing_habits", not self.showing_habits)
        habits = Control("habits", places[-1], switch, tip)
        widgets.icon_button(canvas, Icon.HABITS, habits, lit=self.showing_habits)
        if self.showing_habits:
            self._draw_habits(canvas, (habits.rect.centerx, inside.top - _MARGIN - 4), drill)
        left += _BIDDING_COLUMNS * _PITCH + _GAP - 2
        for command, rect in zip(DRILLS, _grid(canvas, left, inside, _DRILL_COLUMNS), strict=True):
            _drill_button(canvas, self._session, command, rect, drill)

    def _draw_habits(self, canvas: Canvas, foot: tuple[int, int], drill: Drill) -> None:
        panel = Rect(0, 0, 180, 26 * len(HABITS) + 14).move_to(midbottom=foot)
        canvas.panel(Plate.PANEL, panel)
        for n, (habit, detail) in enumerate(HABITS.items()):
            label, on = habit.replace("_", " ").capitalize(), getattr(drill, habit)
            row = Rect(panel.left + 10, panel.top + 7 + 26 * n, panel.width - 20, 26)
            switch = partial(self._session.commander.set_habit, habit, not on)
            tip = partial(explanation, label, detail)
            widgets.tick_box(canvas, label, row, on, switch, tip=tip, style=SMALL)


def _grid(canvas: Canvas, left: int, inside: Rect, columns: int) -> list[Rect]:
    """Two rows of places for buttons, behind a dividing line."""
    canvas.veil(Rect(left - _GAP // 2 - 1, inside.top, 1, inside.height), 150, BRONZE)
    return [
        Rect(left + column * _PITCH, inside.top - 1 + row * _PITCH, _PITCH - 2, _PITCH - 2)
        for row in range(2)
        for column in range(columns)
    ]


def _bidding_button(canvas: Canvas, session: Session, command: Command, rect: Rect) -> None:
    commander, bidding = session.commander, BIDDINGS[command]
    refusal = commander.refusal(command)
    key, cap = session.app.keyboard.label(command), session.app.keyboard.cap(command)

    def tip() -> list[Row]:
        why_not = commander.explain(refusal) if refusal else ""
        return explanation(command.caption, bidding.detail, key, why_not) + _rulings(
            session, command
        )

    control = Control(command, rect, partial(commander.press, command), tip)
    lit = commander.armed is command
    widgets.icon_button(canvas, bidding.icon, control, lit=lit, enabled=not refusal, key=cap)


def _drill_button(
    canvas: Canvas, session: Session, command: Command, rect: Rect, drill: Drill
) -> None:
    choices, current = DRILLS[command], setting_of(drill, command)
    key = session.app.keyboard.label(command)

    def tip() -> list[Row]:
        rows = explanation(f"{command.caption}: {current}", choices[current].detail, key)
        others = [
            Row(setting.capitalize(), STRONG.coloured(GOLD) if setting is current else FAINT)
            for setting in choices
        ]
        return [
            *rows,
            Row("Click for the next:", FAINT, ruled=True),
            *others,
            *_rulings(session, command),
        ]

    control = Control(command, rect, partial(session.commander.cycle, command), tip)
    widgets.icon_button(
        canvas, choices[current].icon, control, key=session.app.keyboard.cap(command)
    )


def _rulings(session: Session, command: Command) -> list[Row]:
    book = session.level.rules
    return [row for rule in RULES.get(command, ()) if book.has(rule) for row in ruling(rule, book)]
