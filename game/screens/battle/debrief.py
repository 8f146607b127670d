"""Beside the result's chart: what the player lost and to whom, and how each objective ended."""

from pygame import Rect

from game.battle.clock import TICKS_PER_SECOND
from game.battle.frame import Progress, Standing
from game.content.story import Goal, Objective
from game.screens.battle import toll
from game.screens.battle.session import Session
from game.screens.battle.story import progress_text
from game.screens.numerals import counted
from game.screens.ui import prose
from game.screens.ui.canvas import Canvas, Row
from game.screens.ui.plates import Plate
from game.screens.ui.theme import ASIDE, BAD, GOOD, LABEL, SMALL

_MOST_CAUSES = 4
_MOST_NAMES = 3


def of(session: Session, side: int, won: bool) -> list[Row]:
    objectives = _objectives(session, won)
    return [
        *objectives,
        Row("Who hurt you", LABEL, ruled=bool(objectives)),
        *_losses(session, side),
    ]


def draw(canvas: Canvas, rows: list[Row], rect: Rect) -> None:
    """As many of the rows as there is room for."""
    canvas.plate(Plate.WELL, rect)
    room = rect.inflate(-24, -12)
    while prose.height(canvas, rows, room.width) > room.height:
        rows = rows[:-1]
    prose.write(canvas, rows, room)


def _objectives(session: Session, won: bool) -> list[Row]:
    """After a victory, those that earn stars. After a defeat, those that were left undone."""
    rows = []
    for objective, progress in session.story.objectives(session.frame):
        met = progress.standing is Standing.MET
        if objective.optional if won else not (objective.optional or met):
            end = "done" if met else _shortfall(session, objective, progress)
            rows.append(Row(objective.text, SMALL.coloured(GOOD if met else BAD), end))
    return [Row("For stars" if won else "Objectives", LABEL), *rows] if rows else []


def _shortfall(session: Session, objective: Objective, progress: Progress) -> str:
    """Why an objective was not met, and how near it came."""
    why = "not done"
    if progress.standing is Standing.FAILED:
        before = session.playback.recording.frame(progress.since - 1)
        opened = (p.since for each, p in session.story.objectives(before) if each is objective)
        taken = (progress.since - next(opened, progress.since)) / TICKS_PER_SECOND
        why = "out of time" if objective.deadline and taken >= objective.deadline else "failed"
    if objective.goal is Goal.PROTECT:  # its count stopped when it failed
        return why
    return ", ".join(filter(None, (progress_text(objective, progress), why)))


def _losses(session: Session, side: int) -> list[Row]:
    frame, tally = session.frame, session.chronicle.tallies[side]
    losses = toll.losses(session.playback.recording.event_index, frame, side)
    rows = []
    for loss in losses[:_MOST_CAUSES]:
        counts = {"fighter": loss.fighters, "mount": loss.mounts}
        figure = ", ".join(counted(count, thing) for thing, count in counts.items() if count)
        rows.append(Row(loss.cause, SMALL, f"slew {figure}"))
    # There may be more causes, or a save may not reach back to the first of the deaths.
    if others := tally.slain - sum(loss.fighters for loss in losses[:_MOST_CAUSES]):
        rows.append(Row("Others", SMALL, f"slew {counted(others, 'fighter')}"))
    if tally.yielded:
        rows.append(Row("Taken prisoner", SMALL, counted(tally.yielded, "fighter")))
    if broken := [squad.name for squad in frame.squads if squad.side == side and squad.routed]:
        few = len(set(broken)) == len(broken) <= _MOST_NAMES
        who = ", ".join(broken) if few else counted(len(broken), "squad")
        rows.append(Row("Broken on your side", SMALL, who))
    return rows or [Row("You lost nobody.", ASIDE)]
