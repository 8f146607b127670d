"""Beside the result's chart: what the player lost and to whom, and how each objective ended."""

from pygame import Rect

from game.battle.frame import Standing
from game.screens.battle import toll
from game.screens.battle.session import Session
from game.screens.campaign.tokens import counted
from game.screens.ui import prose
from game.screens.ui.canvas import Canvas, Row
from game.screens.ui.plates import Plate
from game.screens.ui.theme import ASIDE, BAD, GOOD, LABEL, SMALL

_MOST_CAUSES = 4
_MOST_NAMES = 3


def of(session: Session, side: int, won: bool) -> list[Row]:
    objectives = _objectives(session, won)
    return [*objectives, Row("Your losses", LABEL, ruled=bool(objectives)), *_losses(session, side)]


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
            end = (
                "done" if met else "failed" if progress.standing is Standing.FAILED else "not done"
            )
            rows.append(Row(objective.text, SMALL.coloured(GOOD if met else BAD), end))
    return [Row("For stars" if won else "Objectives", LABEL), *rows] if rows else []


def _losses(session: Session, side: int) -> list[Row]:
    frame = session.frame
    rows = []
    for loss in toll.losses(session.playback.recording.event_index, frame, side)[:_MOST_CAUSES]:
        counts = {"fighter": loss.fighters, "mount": loss.mounts}
        figure = ", ".join(counted(count, thing) for thing, count in counts.items() if count)
        rows.append(Row(loss.cause, SMALL, figure))
    if broken := [squad.name for squad in frame.squads if squad.side == side and squad.routed]:
        who = ", ".join(broken) if len(broken) <= _MOST_NAMES else counted(len(broken), "squad")
        rows.append(Row(who, SMALL, "broke"))
    return rows or [Row("None slain.", ASIDE)]
