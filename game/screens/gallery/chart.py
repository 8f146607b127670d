"""Exact outcomes: as bars under one book, and as a table under all."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.content.rulebook import Rulebook
from game.content.scene import Measure
from game.gallery.outcomes import name_of
from game.gallery.showing import Showing
from game.rules.figures import rounded
from game.screens.gallery import narration
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Canvas, Control, Row
from game.screens.ui.plates import Plate
from game.screens.ui.theme import ASH, ASIDE, BODY, BRONZE, DULL, GOLD, IVORY, LABEL, SMALL, STRONG

_FIGURE = STRONG._replace(size=19)
_MEAN = (150, 184, 214)
_FINEST = 0.0001
_RARE = 0.1
"""Where every book gives less, this chance fills the bars, so that they can be told apart."""
_BAR, _ROW, _LEAST_FOR_NAMES = 38, 25, 160
_GREAT = {Measure.SHOTS: 2, Measure.ROUNDS_DOWN: 2, Measure.GOLD: 400}
_GREAT_DAMAGE = 10
"""A mean fills its bar from these values on, or from the next doubling that holds it."""


def figure(measure: Measure, value: float | None) -> str:
    if value is None:
        return "–"
    if not measure.is_chance:
        return f"{rounded(value, 2):,g}"
    if 0 < min(value, 1 - value) < _FINEST:
        return f"<{_FINEST:.2%}" if value < _FINEST else f">{1 - _FINEST:.2%}"
    return f"{rounded(value * 100, 2):g}%"


def bars_height(showing: Showing) -> int:
    return 24 + _BAR * len(showing.staging.scene.odds) if showing.staging.scene.moment else 0


def draw_bars(canvas: Canvas, room: Rect, showing: Showing) -> None:
    take = showing.takes[0]
    values = showing.outcomes(take.book).values
    canvas.text("Exact odds", LABEL._replace(size=15), room.move_to(height=20))
    canvas.text("with fair dice", ASIDE, room.move_to(height=20), "right")
    for place, measure in enumerate(take.scene.odds):
        line = Rect(room.left, room.top + 22 + place * _BAR, room.width, 22)
        value = values.get(measure, 0)
        name, written = name_of(measure, take), figure(measure, values.get(measure))
        beside = line.move_to(width=line.width - canvas.width(written, _FIGURE) - 4)
        canvas.text(name, BODY if canvas.width(name, BODY) <= beside.width else SMALL, beside)
        canvas.text(written, _FIGURE, line, "right")
        bar = line.move_to(top=line.bottom, height=12)
        widgets.gauge(
            canvas, bar, value / _full(measure, value), GOLD if measure.is_chance else _MEAN
        )


def draw_books(
    canvas: Canvas, room: Rect, showing: Showing, choose: Callable[[Rulebook], object]
) -> int:
    """The first outcome under every book, if there is room. Returns the height taken."""
    take, pitch = showing.takes[0], min((room.height - 34) // len(showing.shelf), 24)
    if pitch < 18 or not take.decider:
        return 0
    measure = take.scene.odds[0]
    values = {book: showing.outcomes(book).values.get(measure) for book in showing.shelf}
    most = max(value or 0 for value in values.values())
    full = _RARE if measure.is_chance and most < _RARE else _full(measure, most)
    line = room.move_to(top=room.top + 10, height=20)
    canvas.text("By book", LABEL._replace(size=15), line)
    canvas.text(
        name_of(measure, take).lower(),
        ASIDE,
        line.move_to(width=line.width - 80, right=line.right),
        "right",
    )
    line = line.move_to(top=line.bottom + 2, height=pitch)
    for book, value in values.items():
        name = f"odds under {book.title}"
        style = STRONG if book == take.book or canvas.hovered == name else SMALL.coloured(ASH)
        canvas.add(Control(name, line, partial(choose, book), partial(_tip, showing, book)))
        canvas.text(showing.label(book), style, line)
        canvas.text(figure(measure, value), style, line, "right")
        bar = Rect(line.left + 70, line.centery - 5, line.width - 128, 10)
        widgets.gauge(canvas, bar, (value or 0) / full, GOLD if book == take.book else BRONZE)
        line = line.move(0, pitch)
    return line.top - room.top


def _full(measure: Measure, value: float) -> float:
    full = 1 if measure.is_chance else _GREAT.get(measure, _GREAT_DAMAGE)
    while full < value:
        full *= 2
    return full


def table_height(showing: Showing) -> int:
    return _ROW * (len(showing.staging.scene.odds) + 1) + 12 if showing.staging.scene.moment else 0


def draw_table(
    canvas: Canvas, room: Rect, showing: Showing, choose: Callable[[Rulebook], object]
) -> None:
    """The books on show are lit, and what differs from the first of them is in gold."""
    take, inside = showing.takes[0], room.inflate(-20, -12)
    measures, first = take.scene.odds, showing.outcomes(take.book).values
    canvas.plate(Plate.PANEL, room)
    canvas.text("With fair dice", LABEL._replace(size=14), inside.move_to(height=_ROW))
    names = [name_of(measure, take) for measure in measures]
    margin = max(_LEAST_FOR_NAMES, *(canvas.width(name, SMALL) + 2 for name in names))
    margin = min(margin, inside.width // 3)
    for place, name in enumerate(names, 1):
        canvas.text(name, SMALL, Rect(inside.left, inside.top + place * _ROW, margin, _ROW))
    books = inside.move_to(left=inside.left + margin, width=inside.width - margin)
    for book, column in zip(
        showing.shelf, widgets.columns(books, len(showing.shelf), 2), strict=True
    ):
        name, shown = f"odds under {book.title}", book in showing.books
        if shown or canvas.hovered == name:
            canvas.veil(column, 36 if shown else 16, GOLD)
        canvas.add(Control(name, column, partial(choose, book), partial(_tip, showing, book)))
        cell = column.move_to(height=_ROW)
        label, heading = showing.label(book), STRONG.coloured(IVORY if shown else ASH)
        fits = canvas.width(label, heading) <= cell.width
        canvas.text(label, heading if fits else heading._replace(size=14), cell, "centre")
        for measure in measures:
            cell.y += _ROW
            value = showing.outcomes(book).values.get(measure)
            style = _FIGURE if shown else SMALL.coloured(ASH)
            if (written := figure(measure, value)) != figure(measure, first.get(measure)):
                style = style.coloured(GOLD)
            canvas.text(written, style.coloured(DULL) if value is None else style, cell, "centre")


def _tip(showing: Showing, book: Rulebook) -> list[Row]:
    rule, reason = showing.take(book).rule, showing.outcomes(book).reason
    return prose.explanation(narration.whose(rule, book), narration.ruling(rule, book), "", reason)
