"""A scene under one book: its picture with caption and dice, and the ruling beneath."""

from functools import partial

from pygame import Rect

from game.gallery.showing import Showing
from game.gallery.take import Hand, Take
from game.screens.gallery import narration
from game.screens.gallery.cards import Cards, SetDie
from game.screens.gallery.stage import Stage
from game.screens.ui import prose
from game.screens.ui.canvas import Canvas, Control, Row
from game.screens.ui.icons import Icon
from game.screens.ui.plates import Plate
from game.screens.ui.theme import BODY, GOLD, INK, LABEL, RUBRIC, SMALL, Face

_CAPTION = BODY._replace(face=Face.ITALIC, size=21)
_VERDICT = BODY._replace(face=Face.BOLD, size=21, colour=GOLD)
_RULING = BODY._replace(size=21, colour=INK)
_WHOSE = LABEL._replace(size=15, colour=RUBRIC)
_GAP = 6
_MARKED = (
    "The scene chose the dice marked “staged”, so that there is something to see. "
    "Rolling again frees those that decide the moment."
)
_UNSEEN = "The scene chose none of the dice on show, only others that set the moment up."


def draw_slide(
    canvas: Canvas, room: Rect, showing: Showing, stage: Stage, click: SetDie | None
) -> None:
    moment, take = showing.tick, stage.take
    picture = room.move_to(height=room.height - _draw_ruling(canvas, room, take) - _GAP)
    words = picture.inflate(-28, -10)
    caption = Row(stage.narration.caption(moment), _CAPTION)
    verdict = Row(stage.narration.verdict(moment), _VERDICT)
    # The camera leaves room for the words of the stop, so that it does not move as they come.
    stop = [Row(stage.narration.caption(0), _CAPTION), Row(stage.narration.verdict(0), _VERDICT)]
    top = min(prose.height(canvas, stop, words.width) + 10, picture.height // 3)
    cards = Cards(canvas, stage, (picture.width - 2 * _GAP, picture.height * 3 // 8))
    clear = picture.move_to(top=picture.top + top, height=picture.height - top)
    clear.height -= cards.height + 2 * _GAP
    stage.draw(canvas, picture, clear, moment)

    decided = showing.seconds >= showing.pacing.decided
    rows = [row for row in ([caption, verdict] if decided else [caption]) if row.text]
    tall = min(prose.height(canvas, rows, words.width) + 10, picture.height // 3)
    band = picture.move_to(height=tall)
    if rows:
        canvas.veil(band.inflate(-2, -2), 205)
        with canvas.clipped(band):
            prose.write(canvas, rows, words, "centre")
    draw_staged(canvas, take, "Staged dice", (picture.right - _GAP, band.bottom + _GAP))
    cards.draw(canvas, picture.inflate(-2 * _GAP, -2 * _GAP), moment, showing.rolled, click)


def draw_staged(canvas: Canvas, take: Take, words: str, top_right: tuple[int, int]) -> None:
    """A badge, if the scene decided any die. The `words` are for when such a die is on show."""
    if not take.is_staged:
        return
    style, why = SMALL.coloured(GOLD), _MARKED
    if all(throw.hand is not Hand.SCENE for throw in take.throws):
        words, why = "Staged set-up", _UNSEEN
    badge = Rect(0, 0, canvas.width(words, style) + 36, 24).move_to(topright=top_right)
    tip = partial(prose.explanation, words, why)
    canvas.add(Control(f"staged under {take.book.title}", badge, tip=tip))
    canvas.plate(Plate.GLASS, badge)
    canvas.icon(Icon.DIE, (badge.left + 15, badge.centery), 15, GOLD)
    canvas.text(words, style, badge.inflate(-14, 0), "right")


def _draw_ruling(canvas: Canvas, room: Rect, take: Take) -> int:
    """Along the bottom of `room`. Returns its height."""
    rule, book, width = take.rule, take.book, room.width - 48
    rows = [Row(narration.whose(rule, book), _WHOSE), Row(narration.ruling(rule, book), _RULING)]
    if prose.height(canvas, rows, width) > 3 * _RULING.leading:
        rows[1] = rows[1]._replace(style=_RULING._replace(size=19))
    page = room.move_to(height=min(prose.height(canvas, rows, width) + 24, room.height // 3))
    page.bottom = room.bottom
    canvas.plate(Plate.PARCHMENT, page)
    with canvas.clipped(page.inflate(0, -16)):
        prose.write(canvas, rows, page.inflate(-48, -24), "centre")
    return page.height
