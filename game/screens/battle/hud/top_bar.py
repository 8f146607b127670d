"""Along the top: the battle's name, the clock with its controls, and the balance of strength."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.content.story import Goal, Objective
from game.screens.battle import roll_call
from game.screens.battle.session import Session
from game.screens.keys import Command
from game.screens.likeness import bright, draw_arms
from game.screens.numerals import clock
from game.screens.ui import widgets
from game.screens.ui.canvas import Align, Canvas, Control, Row
from game.screens.ui.icons import Icon
from game.screens.ui.plates import Plate
from game.screens.ui.prose import explanation
from game.screens.ui.theme import FAINT, GOLD, IVORY, LABEL, NIGHT, STRONG, blend, legible
from game.view.palette import SIDE_COLOURS

HEIGHT = 38
_WIDEST = 600
_BUTTON = 28
_SPEED_NAMES = {0.25: "¼×", 0.5: "½×"}
_BUTTONS = {
    Command.PAUSE: (Icon.PAUSE, "Every order can be given while paused."),
    Command.SINGLE_STEP: (Icon.STEP, "Move on by one twentieth of a second."),
    Command.SLOWER: (Icon.LESS, "Down to a quarter of the speed."),
    Command.FASTER: (Icon.MORE, "Up to four times the speed."),
    Command.LOG: (Icon.DIE, "Every roll of the battle."),
    Command.HELP: (Icon.HELP, "The mouse and the keys."),
    Command.BACK: (Icon.MENU, "Saving, loading, settings and leaving."),
}


def draw(canvas: Canvas, session: Session, obey: Callable[[Command], None]) -> None:
    def button(command: Command, left: int) -> None:
        icon, detail = _BUTTONS[command]
        resuming = command is Command.PAUSE and session.playback.paused
        title = "Menu" if command is Command.BACK else "Resume" if resuming else command.caption
        tip = partial(explanation, title, detail, session.app.keyboard.label(command))
        control = Control(command, Rect(left, 4, _BUTTON, _BUTTON), partial(obey, command), tip)
        widgets.icon_button(canvas, Icon.PLAY if resuming else icon, control, lit=resuming)

    bar = Rect(0, -2, min(canvas.rect.width // 2, _WIDEST), HEIGHT).move_to(
        centerx=canvas.rect.centerx
    )
    canvas.panel(Plate.PANEL, bar)
    button(Command.PAUSE, bar.left + 6)
    button(Command.SINGLE_STEP, bar.left + 36)
    button(Command.SLOWER, bar.left + 72)
    speed = session.playback.speed
    name = _SPEED_NAMES.get(speed, f"{speed:g}×")
    style = STRONG.coloured(IVORY if speed == 1 else GOLD)
    canvas.text(name, style, Rect(bar.left + 100, 4, 32, _BUTTON), "centre")
    button(Command.FASTER, bar.left + 132)
    time = clock(session.frame.tick)
    canvas.text(time, STRONG, Rect(bar.left + 164, 4, 48, _BUTTON), "centre")
    _balance(canvas, session, Rect(bar.left + 216, 2, bar.width - 226, 30))

    corner = Rect(0, -2, 102, HEIGHT).move_to(right=canvas.rect.right + 2)
    canvas.panel(Plate.PANEL, corner)
    for n, command in enumerate((Command.LOG, Command.HELP, Command.BACK)):
        button(command, corner.left + 6 + 30 * n)
    _title(canvas, session, bar.left - 12)


def _balance(canvas: Canvas, session: Session, rect: Rect) -> None:
    sides, counts = session.frame.cast.sides, roll_call.strengths(session.frame)
    armies = roll_call.armies(session.level)
    cells = widgets.columns(rect.move_to(height=18), max(1, len(armies)), 4)
    for side, cell in zip(armies, cells, strict=False):
        style = STRONG.coloured(legible(SIDE_COLOURS[side]))._replace(size=15)
        far = len(armies) == 2 and side == armies[1]
        draw_arms(canvas, (cell.right - 6 if far else cell.left + 6, cell.centery), side, 12)
        room = cell.move_to(width=cell.width - 15).move(0 if far else 15, 0)
        align: Align = "right" if far else "left"
        canvas.text(str(counts[side]), style, room, align)
        if len(armies) <= 2:
            figure = canvas.width(str(counts[side]), style) + 6
            room = room.move_to(width=room.width - figure).move(0 if far else figure, 0)
            canvas.text(sides[side], FAINT.coloured(style.colour), room, align)
    track = Rect(rect.left, rect.top + 19, rect.width, 9)
    canvas.fill(NIGHT, track)
    left, total = float(track.left), sum(counts)
    for side, count in enumerate(counts):
        if count:
            right = left + track.width * count / total
            part = Rect(round(left), track.top, round(right) - round(left), track.height)
            widgets.gauge(canvas, part, 1, blend(bright(side), NIGHT, 0.05))
            left = right

    def tip() -> list[Row]:
        mustered = roll_call.mustered(session.frame)
        rows = [Row(sides[side], figure=f"{counts[side]} of {mustered[side]}") for side in armies]
        return explanation("Fighters standing") + rows

    canvas.add(Control("balance", rect, tip=tip))


def _title(canvas: Canvas, session: Session, room: int) -> None:
    level = session.level
    if session.playback.is_replay:
        subtitle = f"A replay, under {level.rules.title}"
    elif session.player is None:
        subtitle = "You are watching."
    elif not any(map(_can_win, level.sides[session.player].objectives)):
        subtitle = "Slay or rout the enemy."
    else:
        subtitle = level.rules.title
    width = min(room, max(canvas.width(level.name, LABEL), canvas.width(subtitle, FAINT)) + 46)
    rect = Rect(-2, -2, width, HEIGHT + 4)
    canvas.plate(Plate.PANEL, rect)
    canvas.icon(Icon.FLAG, (18, 19), 18, GOLD)
    canvas.text(level.name, LABEL, Rect(34, 2, width - 44, 17))
    canvas.text(subtitle, FAINT, Rect(34, 17, width - 44, 18))

    def tip() -> list[Row]:
        about = explanation(level.name, level.briefing[:600])
        return [*about, Row(f"Rules: {level.rules.title}", ruled=True)]

    canvas.add(Control("objective", rect, tip=tip))


def _can_win(objective: Objective) -> bool:
    return not objective.optional and objective.goal is not Goal.PROTECT
