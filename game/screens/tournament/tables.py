"""The two tables under a bout: the odds before a pass, and the dice after it."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.content.definitions import Troop
from game.content.rulebook import Rulebook
from game.rules import joust
from game.rules.dice import Roll
from game.rules.joust import GUARD, OPENING, Point, Seat
from game.screens.dice import faces
from game.screens.dice.entry import Entry
from game.screens.dice.parts import title_of
from game.screens.numerals import percent, signed
from game.screens.rolls import effect, roll_text
from game.screens.rulings import credited, ruling
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Canvas, Control, Row
from game.screens.ui.plates import Plate
from game.screens.ui.theme import ASIDE, BAD, FAINT, GOOD, LABEL, STRONG

_BUTTON, _PITCH = 116, 38


def draw_odds(
    canvas: Canvas,
    rect: Rect,
    chosen: Point | Seat,
    choose: Callable[..., object],
    troops: tuple[Troop, Troop],
    book: Rulebook,
) -> None:
    """The player's aims against the rival's seats, or his seats against the rival's aims."""
    aiming = isinstance(chosen, Point)
    line = rect.move_to(height=20)
    canvas.text("Your aim" if aiming else "Your seat", LABEL._replace(size=15), line)
    cells = line.move_to(left=rect.left + _BUTTON + 4, width=rect.width - _BUTTON - 4)
    canvas.text(
        "He falls, if he sits" if aiming else "You fall, if he aims at", ASIDE, cells, "centre"
    )
    aims: list[Point | Seat] = list(Point)
    seats: list[Point | Seat] = list(Seat)
    ours, theirs = (aims, seats) if aiming else (seats, aims)
    columns = widgets.columns(cells.move(0, 20), len(theirs), 3)
    for his, column in zip(theirs, columns, strict=True):
        canvas.text(his, FAINT, column, "centre")
    for n, own in enumerate(ours):
        row = Rect(rect.left, rect.top + 42 + n * _PITCH, _BUTTON, _PITCH - 3)
        tip = partial(_about, own, book)
        widgets.button(
            canvas, own.capitalize(), row, partial(choose, own), lit=own is chosen, tip=tip
        )
        for his, column in zip(theirs, columns, strict=True):
            aim, seat = (Point(own), Seat(his)) if aiming else (Point(his), Seat(own))
            chances = joust.chances(*(troops if aiming else troops[::-1]), aim, seat, book)
            cell = column.move_to(top=row.top, height=row.height)
            canvas.plate(Plate.BUTTON if own is chosen else Plate.WELL, cell)
            telling = STRONG._replace(size=19).coloured(GOOD if aiming else BAD)
            style = telling if aim is OPENING[seat] else FAINT
            canvas.text(percent(chances.unhorses), style, cell, "centre")
            tip = partial(_meeting, aim, seat, chances, book)
            canvas.add(Control(f"{own} against {his}", cell, partial(choose, own), tip))


def _about(choice: Point | Seat, book: Rulebook) -> list[Row]:
    if isinstance(choice, Seat):
        detail = f"Guards the {GUARD[choice]}, and leaves the {OPENING[choice]} open."
    else:
        opens = next(seat for seat in Seat if OPENING[seat] is choice)
        guards = next(seat for seat in Seat if GUARD[seat] is choice)
        detail = f"It is open when he sits {opens}, and guarded when he sits {guards}."
    return prose.explanation(choice.capitalize(), detail)


def _meeting(aim: Point, seat: Seat, chances: joust.Chances, book: Rulebook) -> list[Row]:
    to_hit, to_stay = joust.modifiers(aim, seat, book)
    return [
        *prose.explanation(f"At the {aim} of a rider sitting {seat}"),
        Row("Hits", figure=percent(chances.hit)),
        *(Row(each.name.capitalize(), FAINT, signed(each.value), 10) for each in to_hit),
        Row("Breaks the lance, for a point", figure=percent(chances.breaks)),
        Row("Unhorses", figure=percent(chances.unhorses)),
        *(Row(f"To stay on: {each.name}", FAINT, signed(each.value), 10) for each in to_stay),
    ]


def dice_height(canvas: Canvas, rolls: Sequence[Roll], width: int) -> int:
    return sum(Entry(canvas, roll, width).height for roll in rolls)


def draw_dice(
    canvas: Canvas, rect: Rect, rolls: Sequence[Roll], liveries: tuple[int, int], book: Rulebook
) -> None:
    """What one lance led to, from the top down."""
    for roll in rolls:
        entry = Entry(canvas, roll, rect.width)
        rect = rect.move_to(height=entry.height)
        canvas.add(Control(f"roll at {rect.topleft}", rect, tip=partial(_in_full, roll, book)))
        faces.draw_dice(canvas, roll, entry.dice(rect), 1)
        entry.draw(canvas, rect, liveries[roll.who % 2])
        rect = rect.move(0, entry.height)


def _in_full(roll: Roll, book: Rulebook) -> list[Row]:
    return [
        *prose.explanation(title_of(roll), roll_text(roll)),
        Row("Rolled", FAINT, ", ".join(map(str, roll.faces))),
        *(Row(credited(m.name, m.rule, book), FAINT, effect(m)) for m in roll.modifiers),
        *(ruling(roll.rule, book) if roll.rule else ()),
    ]
