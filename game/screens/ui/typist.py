"""Text that is being typed: a caret, a selection and the clipboard."""

from bisect import bisect_right
from contextlib import suppress

import pygame
from pygame import Rect

from game.content.spelling import printable
from game.screens.keys import CONTROL, SHIFT, Keyboard
from game.screens.ui import lettering
from game.screens.ui.canvas import Canvas, Control, Place
from game.screens.ui.plates import Plate
from game.screens.ui.theme import GOLD, SMALL

NAME = "typing"
_MARGIN = (8, 2)


class Typist:
    """It begins all selected, so that typing replaces it. It wraps, and grows as it must."""

    def __init__(self, text: str, longest: int, *, paragraphs: bool = False) -> None:
        self.text = text
        self._longest, self.paragraphs = longest, paragraphs
        self._caret = len(text)
        self._anchor = self._caret if paragraphs and len(text) > 80 else 0
        self._starts = [0]
        """Where each line began, as it was last drawn."""

    def write(self, text: str) -> None:
        start, end = sorted((self._anchor, self._caret))
        text = ("\n" if self.paragraphs else " ").join(map(printable, text.split("\n")))
        text = text[: max(0, self._longest - len(self.text) + end - start)]
        self.text = self.text[:start] + text + self.text[end:]
        self._anchor = self._caret = start + len(text)

    def key(self, scancode: int, keyboard: Keyboard) -> None:
        if keyboard.holding(CONTROL):
            self._shortcut(keyboard.letter(scancode))
        elif scancode in (pygame.KSCAN_BACKSPACE, pygame.KSCAN_DELETE):
            if self._anchor == self._caret:
                self._move(self._caret + (1 if scancode == pygame.KSCAN_DELETE else -1), True)
            self.write("")
        elif (place := self._moves().get(scancode)) is not None:
            self._move(place, keyboard.holding(SHIFT))

    def height(self, canvas: Canvas, width: int) -> int:
        return len(self._lines(canvas, width)) * SMALL.leading + 2 * _MARGIN[1]

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        canvas.plate(Plate.WELL, rect)
        canvas.outline(GOLD, rect)
        lines, (start, end) = self._lines(canvas, rect.width), sorted((self._anchor, self._caret))
        left, top = rect.left + _MARGIN[0], rect.centery - len(lines) * SMALL.leading // 2
        self._starts = [first for first, _ in lines]

        def across(first: int, place: int) -> int:
            return left + round(lettering.width(self.text[first:place], SMALL, canvas.scale))

        for number, (first, last) in enumerate(lines):
            line = Rect(left, top + number * SMALL.leading, 0, SMALL.leading)
            low, high = (across(first, max(first, min(each, last))) for each in (start, end))
            if low < high:
                canvas.veil(line.move_to(left=low, width=high - low), 80, GOLD)
            picture = lettering.rendered(self.text[first:last], SMALL, canvas.scale)
            canvas.surface.blit(picture, picture.get_rect(midleft=canvas.pixels(line).midleft))
            if number == self._line:
                canvas.fill(GOLD, line.move_to(left=across(first, self._caret), width=1))

        def point(place: Place) -> None:
            first, last = lines[max(0, min(int(place[1] - top) // SMALL.leading, len(lines) - 1))]
            nearest = min(range(first, last + 1), key=lambda n: abs(across(first, n) - place[0]))
            self._move(nearest, selecting=canvas.pressed == NAME)

        canvas.add(Control(NAME, rect, drag=point))

    @property
    def _line(self) -> int:
        return bisect_right(self._starts, self._caret) - 1

    def _moves(self) -> dict[int, int]:
        starts, line = [*self._starts, len(self.text) + 1], self._line
        column = self._caret - starts[line]

        def on(other: int) -> int:
            other = max(0, min(other, len(starts) - 2))
            return min(starts[other] + column, starts[other + 1] - 1)

        return {
            pygame.KSCAN_LEFT: self._caret - 1,
            pygame.KSCAN_RIGHT: self._caret + 1,
            pygame.KSCAN_UP: on(line - 1),
            pygame.KSCAN_DOWN: on(line + 1),
            pygame.KSCAN_HOME: starts[line],
            pygame.KSCAN_END: starts[line + 1] - 1,
        }

    def _move(self, place: int, selecting: bool) -> None:
        self._caret = max(0, min(place, len(self.text)))
        self._anchor = self._anchor if selecting else self._caret

    def _shortcut(self, letter: str) -> None:
        start, end = sorted((self._anchor, self._caret))
        with suppress(pygame.error):  # a display may have no clipboard
            if letter == "A":
                self._anchor, self._caret = 0, len(self.text)
            elif letter == "V":
                self.write(pygame.scrap.get_text().replace("\r", ""))
            elif letter in ("C", "X") and start < end:
                pygame.scrap.put_text(self.text[start:end])
                if letter == "X":
                    self.write("")

    def _lines(self, canvas: Canvas, width: int) -> list[tuple[int, int]]:
        """Where each begins and ends. Unlike in prose, every space keeps its place."""
        lines, first = [], 0
        for paragraph in self.text.split("\n"):
            end = first + len(paragraph)
            room = width - 2 * _MARGIN[0]
            while True:
                fitting = lettering.fitting(self.text[first:end], SMALL, canvas.scale, room)
                if (last := first + max(1, fitting)) >= end:
                    break
                last = self.text.rfind(" ", first, last) + 1 or last
                lines.append((first, last))
                first = last
            lines.append((first, end))
            first = end + 1
        return lines
