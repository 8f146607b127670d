"""The result's chart: how many fighters each side had standing as the battle went."""

from collections.abc import Iterable

import numpy as np
import pygame
from pygame import Rect

from game.battle.clock import TICKS_PER_SECOND
from game.screens.likeness import bright, draw_arms
from game.screens.numerals import clock
from game.screens.ui.canvas import Canvas
from game.screens.ui.plates import Plate
from game.screens.ui.theme import (
    ASH,
    FAINT,
    LABEL,
)


def draw(
    canvas: Canvas, rect: Rect, strengths: list[tuple[float, list[int]]], sides: Iterable[int]
) -> None:
    """`strengths` are seconds, each with a count for every side."""
    canvas.plate(Plate.WELL, rect)
    canvas.text("Fighters standing", LABEL, rect.move_to(top=rect.top + 4, height=20), "centre")
    plot = Rect(rect.left + 48, rect.top + 30, rect.width - 74, rect.height - 56)
    seconds = np.array([moment for moment, _ in strengths])
    counts = np.array([standing for _, standing in strengths])
    most, end = max(2, counts.max() + counts.max() % 2), max(seconds[-1], 1)
    for share in (0, 0.5, 1):
        y, x = round(plot.bottom - share * plot.height), round(plot.left + share * plot.width)
        canvas.veil(Rect(plot.left, y, plot.width, 1), 50, ASH)
        canvas.text(f"{most * share:.0f}", FAINT, Rect(rect.left, y - 9, 42, 18), "right")
        time = clock(round(end * share * TICKS_PER_SECOND))
        canvas.text(time, FAINT, Rect(x - 24, plot.bottom + 4, 48, 18), "centre")
    area = canvas.pixels(plot)
    across = area.left + seconds / end * area.width
    lines = {side: counts[:, side] for side in sides}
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
