"""The viewer's controls: the scene's choices, and the timeline."""

from functools import partial

from pygame import Rect

from game.gallery.showing import Showing
from game.screens.ui import widgets
from game.screens.ui.canvas import Canvas, Control, Place
from game.screens.ui.icons import Icon
from game.screens.ui.theme import ASH, BRONZE, GOLD, IVORY, LABEL, NIGHT, SMALL
from game.view.palette import Colour

CHOICE, CHOICE_IN_A_LINE = 50, 28
"""The height of a choice under its heading, and beside it."""
_HEADING = 104


def draw_choices(canvas: Canvas, room: Rect, showing: Showing, pitch: int) -> None:
    staging = showing.staging
    for number, choice in enumerate(staging.scene.choices):
        row = Rect(room.left, room.top + number * pitch, room.width, 24)
        if pitch == CHOICE:
            canvas.text(choice.name, LABEL, row.move_to(height=18))
            row.y += 19
        else:
            canvas.text(choice.name, SMALL.coloured(ASH), row.move_to(width=_HEADING - 4))
            row = row.move_to(left=row.left + _HEADING, width=row.width - _HEADING)
        widths = [canvas.width(option, SMALL) + 12 for option in choice.options]
        spare = (row.width - sum(widths) - 3 * (len(widths) - 1)) / len(widths)
        left = float(row.left)
        for option, width in zip(choice.options, widths, strict=True):
            rect = Rect(left, row.top, max(width + spare, 12), row.height)
            choose = partial(showing.restage, staging.choosing(number, option))
            lit = option == staging.chosen[number]
            widgets.button(canvas, option, rect, choose, lit=lit, name=f"{choice.name}: {option}")
            left += rect.width + 3


def draw_progress(
    canvas: Canvas, track: Rect, showing: Showing, thumb: Colour | None = None
) -> None:
    """A die marks the deciding moment."""
    pacing = showing.pacing
    widgets.gauge(canvas, track, showing.seconds / pacing.length, GOLD)
    if thumb:
        box = Rect(0, 0, 8, 32).move_to(center=track.midleft)
        box.x += round(track.width * showing.seconds / pacing.length)
        canvas.fill(thumb, box)
        canvas.outline(BRONZE, box)
    mark = track.left + track.width * pacing.decided / pacing.length, track.centery
    canvas.icon(Icon.ROUNDEL, mark, 30, NIGHT)
    canvas.icon(Icon.DIE, mark, 20, IVORY)


def draw_timeline(canvas: Canvas, room: Rect, showing: Showing) -> None:
    track, length = room.move_to(height=10, centery=room.centery), showing.pacing.length

    def scrub(place: Place) -> None:
        showing.seek((place[0] - track.left) / track.width * length)

    draw_progress(canvas, track, showing, IVORY if canvas.hovered == "timeline" else GOLD)
    canvas.add(Control("timeline", room.inflate(12, 0), drag=scrub))
