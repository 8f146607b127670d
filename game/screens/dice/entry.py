"""A roll in little room: its dice, and beside them words that run on for as long as they need."""

from collections.abc import Container

from pygame import Rect

from game.rules.dice import Roll
from game.screens.dice.parts import requirement_of, result_of, terms_of, title_of
from game.screens.likeness import draw_arms
from game.screens.ui.canvas import Canvas
from game.screens.ui.theme import ASIDE, FAINT, GOLD, SMALL, STRONG, Style

_DIE, _LINE, _ARMS, _SPACE = 36, 18, 14, 8
_LEAST_TRIAL, _LEAST_AMOUNT = 34, 26
_RESULT, _GILDED = STRONG._replace(size=18), STRONG.coloured(GOLD)


class Entry:
    """Its height is known before it is drawn. The caller draws the dice, in `dice`."""

    def __init__(
        self, canvas: Canvas, roll: Roll, width: int, aside: str = "", gilded: Container[str] = ()
    ) -> None:
        """Those of its `phrases` that are `gilded` stand out."""
        self._roll, self._width = roll, width
        self._margin = _DIE * (3 if len(roll.faces) > 1 else 2) // 2 + 6
        self._phrases: list[tuple[str, Style, Rect]] = []
        self._pen = Rect(self._margin + _ARMS, 0, 0, _LINE)
        self._add(canvas, title_of(roll), STRONG)
        self._add(canvas, aside, ASIDE)
        for phrase in _modifiers(roll):
            self._add(canvas, phrase, _GILDED if phrase in gilded else FAINT)
        self._needs = requirement_of(roll) if roll.trial else ""
        self._needs_style = _GILDED if self._needs in gilded else SMALL
        self._result = canvas.width(result_of(roll)[0], _RESULT) + _SPACE
        if self._pen.left + canvas.width(self._needs, self._needs_style) + self._result > width:
            self._pen.topleft = self._margin, self._pen.bottom
        self.height = max(self._pen.bottom + 4, _LEAST_TRIAL if roll.trial else _LEAST_AMOUNT)

    def dice(self, rect: Rect) -> Rect:
        return rect.move_to(size=(self._margin - 6, min(_DIE, self.height)))

    def draw(self, canvas: Canvas, rect: Rect, livery: int, *, fallen: bool = True) -> None:
        """Until the dice have `fallen` it gives nothing away."""
        left, top = rect.left, rect.top + (self.height - self._pen.bottom) // 2
        draw_arms(canvas, (left + self._margin + 5, top + _LINE // 2), livery, 10)
        for words, style, place in self._phrases:
            canvas.text(words, style, place.move(left, top))
        if fallen:
            word, colour = result_of(self._roll)
            line = Rect(left, top + self._pen.top, self._width, _LINE)
            canvas.text(word, _RESULT.coloured(colour), line, "right")
            canvas.text(self._needs, self._needs_style, line.move(-self._result, 0), "right")

    def _add(self, canvas: Canvas, words: str, style: Style) -> None:
        if not words:
            return
        pen, width = self._pen, min(canvas.width(words, style), self._width - self._margin)
        if self._phrases and pen.left + width > self._width:
            pen.topleft = self._margin, pen.bottom
        self._phrases.append((words, style, pen.move_to(width=width)))
        pen.left += width + _SPACE


def phrases(roll: Roll) -> set[str]:
    return {*_modifiers(roll), requirement_of(roll)}


def _modifiers(roll: Roll) -> list[str]:
    return [f"{term.name} {term.figure}" for term in terms_of(roll)]
