"""A scene under several books side by side, with what differs between them in gold."""

import math
import re
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from game.gallery.showing import Showing
from game.gallery.take import Throw
from game.rules.dice import Roll
from game.screens.dice.entry import Entry, phrases
from game.screens.dice.parts import requirement_of
from game.screens.gallery import cards, narration
from game.screens.gallery.cards import SetDie
from game.screens.gallery.magnifying import magnified
from game.screens.gallery.slide import draw_staged
from game.screens.gallery.stage import Stage
from game.screens.rulings import sentence, source_of
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Canvas, Control, Row
from game.screens.ui.plates import Plate
from game.screens.ui.theme import ASIDE, BODY, GOLD, HEADING, INK, SMALL, STRONG

_GAP, _HEAD = 6, 42
_SIDE_BY_SIDE = 480
"""The width from which a book's ruling may have room beside its dice."""
_RULING_SHARE, _LEAST_PICTURE, _MOST_PICTURE = 0.42, 0.4, 0.52
_GILDING, _AKIN = (246, 196, 84), 0.5
_FACTORS, _LEGIBLE = (1, 0.92, 0.85, 0.78, 0.7, 0.6, 0.5), 0.85
_MARGINS = (16, 8)


class _Plan(NamedTuple):
    """How every pane is shared out, so that the books can be read across."""

    ruling: int
    """Its width beside the dice. With none, it gives way to them."""
    factor: float
    """The size of the dice and their words."""
    picture: int
    """Its height."""


class Comparison:
    def __init__(self, showing: Showing, stages: list[Stage], click: SetDie | None) -> None:
        self.stages = stages
        self._panes = [
            _Pane(showing, stage, [other for other in stages if other is not stage], click)
            for stage in stages
        ]
        self._plans: dict[tuple[tuple[int, int], float], _Plan] = {}

    def draw(self, canvas: Canvas, room: Rect) -> None:
        rects = widgets.columns(room, len(self._panes), _GAP)
        if (key := (room.size, canvas.scale)) not in self._plans:
            self._plans = {key: self._plan(canvas, rects[0])}
        for pane, rect in zip(self._panes, rects, strict=True):
            pane.draw(canvas, rect, self._plans[key])

    def _plan(self, canvas: Canvas, rect: Rect) -> _Plan:
        """The picture gives way to the dice, and then the ruling, before they get hard to read."""
        tall, ruling = rect.height - _HEAD, round(rect.width * _RULING_SHARE)
        beside = [(ruling, f) for f in _FACTORS if f >= _LEGIBLE and rect.width > _SIDE_BY_SIDE]
        for ruling, factor in (*beside, *((0, f) for f in _FACTORS)):
            dice = rect.move_to(width=rect.width - ruling)
            picture = tall - max(pane.height(canvas, dice, factor) for pane in self._panes)
            if picture >= tall * _LEAST_PICTURE:
                break
        share = min(max(picture / tall, _LEAST_PICTURE), _MOST_PICTURE)
        return _Plan(ruling, factor, round(tall * share))


class _Pane:
    def __init__(
        self, showing: Showing, stage: Stage, others: list[Stage], click: SetDie | None
    ) -> None:
        self._showing, self._stage, self._others, self._click = showing, stage, others, click

    def height(self, canvas: Canvas, room: Rect, factor: float) -> int:
        """Of its dice and its verdict, once all have fallen."""
        with magnified(canvas, room.inflate(-_MARGINS[0], 0), factor) as (inner, area):
            dice = sum(self._entry(inner, t, area.width).height for t in self._stage.take.throws)
            verdict = prose.height(inner, self._verdict(math.inf), area.width)
        return round((dice + verdict) * factor) + _MARGINS[1]

    def draw(self, canvas: Canvas, rect: Rect, plan: _Plan) -> None:
        take, showing = self._stage.take, self._showing
        canvas.plate(Plate.PANEL, rect)
        head = Rect(rect.left + 6, rect.top + 2, rect.width - 12, 22)
        fits = canvas.width(take.book.title, HEADING) <= head.width
        canvas.text(take.book.title, HEADING if fits else STRONG.coloured(GOLD), head, "centre")
        canvas.text(sentence(source_of(take.rule, take.book)), ASIDE, head.move(0, 18), "centre")
        ruling = narration.ruling(take.rule, take.book)
        tip = prose.explanation(narration.whose(take.rule, take.book), ruling)
        canvas.add(Control(f"pane {take.book.title}", rect.move_to(height=_HEAD), tip=lambda: tip))
        picture = Rect(rect.left, rect.top + _HEAD, rect.width, plan.picture)
        self._stage.draw(canvas, picture, picture.inflate(0, -8), showing.tick)
        if take.is_staged:
            draw_staged(canvas, "Staged", (picture.right - 3, picture.top + 3))
        below = Rect(rect.left, picture.bottom, rect.width, rect.bottom - picture.bottom)
        if not showing.rolled:
            self._draw_ruling(canvas, below)
            return
        dice = below.move_to(width=below.width - plan.ruling, right=below.right)
        # One book's long list does not make the others hard to read.
        larger = (f for f in _FACTORS if plan.factor < f <= _LEGIBLE)
        fitting = (f for f in larger if self.height(canvas, dice, f) <= dice.height)
        self._draw_dice(canvas, dice, factor := next(fitting, plan.factor))
        if plan.ruling:
            self._draw_ruling(canvas, below.move_to(width=plan.ruling))
            return
        used = self.height(canvas, dice, factor)
        rest = below.move_to(top=below.top + used, height=below.height - used)
        if prose.height(canvas, [Row(ruling, SMALL)], rest.width - 24) + 20 <= rest.height:
            self._draw_ruling(canvas, rest)

    def _draw_ruling(self, canvas: Canvas, page: Rect) -> None:
        """As large as it fits, with the words that another book lacks gilded."""
        takes = [stage.take for stage in (self._stage, *self._others)]
        ruling, *others = (narration.ruling(take.rule, take.book) for take in takes)
        inside = page.inflate(-24, -20)
        for size in range(19, 12, -1):
            style = BODY._replace(size=size, colour=INK)
            lines = canvas.wrap(ruling, style, inside.width)
            if len(lines) * style.leading <= inside.height:
                break
        canvas.plate(Plate.PARCHMENT, page)
        unshared = iter(_unshared(" ".join(lines), tuple(others)))
        with canvas.clipped(inside.inflate(4, 0)):
            for number, line in enumerate(lines):
                box = inside.move_to(top=inside.top + number * style.leading, height=style.leading)
                for word, differs in zip(re.finditer(r"\S+", line), unshared, strict=False):
                    if differs:
                        right = canvas.width(line[: word.end()], style)
                        mark = box.move_to(width=canvas.width(word[0], style) + 4)
                        canvas.fill(_GILDING, mark.move_to(right=box.left + right + 2))
                canvas.text(line, style, box.move_to(width=box.width + 2))

    def _draw_dice(self, canvas: Canvas, room: Rect, factor: float) -> None:
        showing, take = self._showing, self._stage.take
        inside = room.inflate(-_MARGINS[0], -_MARGINS[1])
        with canvas.clipped(room), magnified(canvas, inside, factor) as (inner, area):
            for throw, share in cards.fallen(take, showing.tick, showing.rolled):
                entry = self._entry(inner, throw, area.width)
                if not all(_twin(throw, other) for other in self._others):
                    inner.veil(area.move_to(height=entry.height).inflate(8, -2), 30, GOLD)
                cards.draw_die(inner, throw, share, entry.dice(area), self._click)
                livery = take.frames[-1].bodies["livery"][throw.roll.who]
                entry.draw(inner, area, livery, fallen=share == 1)
                area.y += entry.height
            if showing.seconds >= showing.pacing.decided:
                prose.write(inner, self._verdict(showing.tick), area)

    def _entry(self, canvas: Canvas, throw: Throw, width: int) -> Entry:
        roll, twins = throw.roll, [_twin(throw, other) for other in self._others]
        shared = phrases(roll).intersection(*(phrases(twin) if twin else () for twin in twins))
        if all(twin and twin.needed == roll.needed for twin in twins):
            shared.add(requirement_of(roll))
        return Entry(canvas, roll, width, cards.HANDS[throw.hand], phrases(roll) - shared)

    def _verdict(self, moment: float) -> list[Row]:
        said = self._stage.narration.verdict(moment)
        alike = all(other.narration.verdict(moment) == said for other in self._others)
        return [Row(said, SMALL if alike else STRONG.coloured(GOLD))]


@lru_cache(maxsize=32)
def _unshared(ruling: str, others: tuple[str, ...]) -> list[bool]:
    """For each word, whether another ruling lacks it there. One that is all its own has none."""
    words = _bare(ruling)
    marked = [False] * len(words)
    for other in others:
        likeness = SequenceMatcher(None, words, _bare(other), autojunk=False)
        if likeness.ratio() <= _AKIN:
            continue
        for change, start, end, _, _ in likeness.get_opcodes():
            if change != "equal":
                marked[start:end] = [True] * (end - start)
    return marked


def _bare(ruling: str) -> list[str]:
    """Its words, which a stop or a capital does not make different."""
    return [word.strip(".,;:").lower() for word in ruling.split()]


def _twin(throw: Throw, other: Stage) -> Roll | None:
    """The same body's roll for the same purpose under another book."""
    rolls = (each.roll for each in other.take.throws)
    wanted = throw.roll.who, throw.roll.purpose
    return next((roll for roll in rolls if (roll.who, roll.purpose) == wanted), None)
