"""Rows of text, and the tooltips made of them."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Vector2

from game.screens.ui.canvas import Align, Canvas, Place, Row
from game.screens.ui.plates import Plate, lozenge
from game.screens.ui.theme import BRONZE, FAINT, GOLD, STRONG, WARNING
from game.view.palette import Colour

_RULE_ROOM = 9
_GUTTER = 10
_TIP_WIDEST = 320
_TIP_MARGIN = 10


def height(canvas: Canvas, rows: Sequence[Row], width: int) -> int:
    return sum(
        len(_lines(canvas, row, width)) * row.style.leading + row.ruled * _RULE_ROOM for row in rows
    )


def snug_width(canvas: Canvas, rows: Sequence[Row], most: int) -> int:
    """The least width that takes no more lines than `most` does, so that they come out even."""
    least = height(canvas, rows, most)
    widths = range(min(most, 160), most + 1, 8)
    return next((width for width in widths if height(canvas, rows, width) == least), most)


def write(canvas: Canvas, rows: Sequence[Row], area: Rect, align: Align = "left") -> int:
    """Write down from the top of an area, and return where the writing ends."""
    y = area.top
    for row in rows:
        if row.ruled:
            canvas.veil(Rect(area.left, y + _RULE_ROOM // 2, area.width, 1), 150, BRONZE)
            y += _RULE_ROOM
        line = Rect(area.left + row.indent, y, area.width - row.indent, row.style.leading)
        if row.figure:
            canvas.text(row.figure, row.style, line, "right")
        for words in _lines(canvas, row, area.width):
            if canvas.shows(line):
                canvas.text(words, row.style, line, align)
            line.y += line.height
        y = line.y
    return y


def flourish(canvas: Canvas, centre: Place, width: int, colour: Colour = GOLD) -> None:
    """A tapering rule with a lozenge in the middle."""
    scale = canvas.scale
    x, y = round(centre[0] * scale), round(centre[1] * scale)
    for way in (-1, 1):
        root, tip = x + way * 10 * scale, x + way * width * scale / 2
        blade = [(root, y - 0.6 * scale), (tip, y), (root, y + 0.6 * scale)]
        pygame.draw.polygon(canvas.surface, colour, blade)
        pygame.draw.aalines(canvas.surface, colour, True, blade)
    pygame.draw.polygon(canvas.surface, colour, lozenge((x, y), round(4 * scale)))


def explanation(title: str, detail: str = "", key: str = "", refusal: str = "") -> list[Row]:
    """The usual tooltip: what a control is, its key, what it does and why it cannot."""
    rows = [Row(title, STRONG.coloured(GOLD), key), Row(detail, FAINT), Row(refusal, WARNING)]
    return [row for row in rows if row.text]


def tooltip(canvas: Canvas, rows: Sequence[Row], beside: Rect, way: Vector2 | None = None) -> None:
    """Show rows next to something, on the screen: `way` from it, or else towards the middle."""
    widest = max(canvas.width(row.text, row.style) + _taken(canvas, row) for row in rows)
    width = min(widest + 1, _TIP_WIDEST)
    box = Rect(0, 0, width, height(canvas, rows, width)).inflate(2 * _TIP_MARGIN, _TIP_MARGIN + 4)
    screen = canvas.rect.inflate(-8, -8)
    if way is None:
        way = (Vector2(screen.center) - beside.center).elementwise() / Vector2(screen.size)
    places = (
        (-way.y, box.move_to(midbottom=(beside.centerx, beside.top - 4))),
        (way.x, box.move_to(midleft=(beside.right + 4, beside.centery))),
        (-way.x, box.move_to(midright=(beside.left - 4, beside.centery))),
        (way.y, box.move_to(midtop=(beside.centerx, beside.bottom + 4))),
    )
    _, box = max(places, key=lambda each: (not each[1].clamp(screen).colliderect(beside), each[0]))
    box.clamp_ip(screen)
    canvas.plate(Plate.TIP, box)
    write(canvas, rows, box.inflate(-2 * _TIP_MARGIN, -_TIP_MARGIN - 4))


def _taken(canvas: Canvas, row: Row) -> int:
    """The part of a row's width that its text cannot use."""
    return row.indent + (canvas.width(row.figure, row.style) + _GUTTER if row.figure else 0)


def _lines(canvas: Canvas, row: Row, width: int) -> tuple[str, ...]:
    return canvas.wrap(row.text, row.style, width - _taken(canvas, row))
