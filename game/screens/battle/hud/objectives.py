"""Beside the cards: what the player must do, and how far he has got."""

from functools import partial

from pygame import Rect

from game.battle.clock import TICKS_PER_SECOND
from game.battle.frame import Progress, Standing
from game.content.story import Goal, Objective
from game.screens.battle.session import Session
from game.screens.battle.story import progress_text
from game.screens.likeness import sign_of
from game.screens.numerals import clock
from game.screens.ui import prose
from game.screens.ui.canvas import Canvas, Control, Row
from game.screens.ui.icons import Icon
from game.screens.ui.plates import Plate
from game.screens.ui.theme import ASH, ASIDE, BAD, GOLD, GOOD, SMALL, WARNING

_WIDTH = 236
_MOST = 6
_GUTTER = 22
_FRESH_TICKS = 8 * TICKS_PER_SECOND
_URGENT_TICKS = 30 * TICKS_PER_SECOND
_ENDS = {Standing.MET: (Icon.TICK, GOOD), Standing.FAILED: (Icon.CROSS, BAD)}


def draw(canvas: Canvas, session: Session, corner: tuple[int, int]) -> int:
    """Returns the width that it took."""
    known = [
        (objective, progress)
        for objective, progress in session.story.objectives(session.frame)
        if progress.standing is Standing.OPEN or _is_fresh(progress, session.frame.tick)
    ]
    if not known:
        return 0
    while len(known) > _MOST:  # the settled make way first
        known.remove(max(known, key=lambda each: each[1].standing is not Standing.OPEN))
    entries = [_rows(objective, progress, session.frame.tick) for objective, progress in known]
    width = _WIDTH - _GUTTER - 16
    heights = [prose.height(canvas, each, width) + 3 for each in entries]
    panel = Rect(corner, (_WIDTH, sum(heights) + 8))
    canvas.panel(Plate.GLASS, panel)
    line = Rect(panel.left + 8 + _GUTTER, panel.top + 5, width, 0)
    for (objective, progress), entry, height in zip(known, entries, heights, strict=True):
        icon, colour = _ENDS.get(progress.standing, (sign_of(objective), GOLD))
        canvas.icon(icon, (line.left - 13, line.top + 10), 15, colour)
        prose.write(canvas, entry, line)
        if objective.zone:
            look = partial(session.camera.look_at, *session.level.zones[objective.zone].middle)
            canvas.add(Control(f"objective at {line.top}", line.move_to(height=height), look))
        line.y += height
    return _WIDTH


def _rows(objective: Objective, progress: Progress, tick: int) -> list[Row]:
    if progress.standing is not Standing.OPEN:
        return [Row(objective.text, SMALL.coloured(ASH))]
    told = [Row(objective.text, SMALL.coloured(GOLD) if _is_fresh(progress, tick) else SMALL)]
    tally, time, style = progress_text(objective, progress), "", ASIDE
    if objective.deadline:
        left = max(0, progress.since + round(objective.deadline * TICKS_PER_SECOND) - tick)
        time = f"{clock(left)} left"
        if left < _URGENT_TICKS and objective.goal is not Goal.PROTECT:
            style = WARNING
    if tally or time:
        told.append(Row(", ".join(filter(None, (tally, time))), style))
    return told


def _is_fresh(progress: Progress, tick: int) -> bool:
    return 0 < progress.since > tick - _FRESH_TICKS
