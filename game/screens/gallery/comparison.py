"""A scene under several books side by side, with what differs between them in gold."""

import math
import re
from typing import NamedTuple

from pygame import Rect

from game.gallery.showing import Showing
from game.gallery.take import Throw
from game.rules.dice import Roll
from game.screens.dice.entry import Entry, phrases
from game.screens.dice.parts import requirement_of
from game.screens.gallery import cards, narration
from game.screens.gallery.cards import SetDie
from game.screens.gallery.gilding import own_words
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
_GILDING = (246, 196, 84)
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
    beneath: bool = False
    """Whether every book's ruling has room under its dice. Otherwise none is shown there."""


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
        plan = _Plan(ruling, factor, round(tall * share))
        below = rect.move_to(height=tall - plan.picture)
        return plan._replace(beneath=all(p.has_room(canvas, below, plan) for p in self._panes))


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

    def has_room(self, canvas: Canvas, below: Rect, plan: _Plan) -> bool:
        """For its ruling under its dice."""
        take = self._stage.take
        ruling = [Row(narration.ruling(take.rule, take.book), SMALL)]
        used = self.height(canvas, below, self._factor(canvas, below, plan))
        return used + prose.height(canvas, ruling, below.width - 24) + 20 <= below.height

    def _factor(self, canvas: Canvas, dice: Rect, plan: _Plan) -> float:
        """One book's long list does not make the others hard to read."""
        larger = (f for f in _FACTORS if plan.factor < f <= _LEGIBLE)
        return next((f for f in larger if self.height(canvas, dice, f) <= dice.height), plan.factor)

    def draw(self, canvas: Canvas, rect: Rect, plan: _Plan) -> None:
        take, showing = self._stage.take, self._showing
        canvas.plate(Plate.PANEL, rect)
        head = Rect(rect.left + 6, rect.top + 2, rect.width - 12, 22)
        fits = canvas.width(take.book.title, HEADING) <= head.width
        canvas.text(take.book.title, HEADING if fits else STRONG.coloured(GOLD), head, "centre")
        canvas.text(self._source(canvas, head.width), ASIDE, head.move(0, 18), "centre")
        ruling = narration.ruling(take.rule, take.book)
        tip = prose.explanation(narration.whose(take.rule, take.book), ruling)
        canvas.add(Control(f"pane {take.book.title}", rect.move_to(height=_HEAD), tip=lambda: tip))
        picture = Rect(rect.left, rect.top + _HEAD, rect.width, plan.picture)
        self._stage.draw(canvas, picture, picture.inflate(0, -8), showing.tick)
        draw_staged(canvas, take, "Staged", (picture.right - 3, picture.top + 3))
        below = Rect(rect.left, picture.bottom, rect.width, rect.bottom - picture.bottom)
        if not showing.rolled:
            self._draw_ruling(canvas, below)
            return
        dice = below.move_to(width=below.width - plan.ruling, right=below.right)
        self._draw_dice(canvas, dice, factor := self._factor(canvas, dice, plan))
        if plan.ruling:
            self._draw_ruling(canvas, below.move_to(width=plan.ruling))
        elif plan.beneath:
            used = self.height(canvas, dice, factor)
            rest = below.move_to(top=below.top + used, height=below.height - used)
            self._draw_ruling(canvas, rest)

    def _source(self, canvas: Canvas, width: int) -> str:
        """Whose rule it is, as fully as fits. The tip has it all."""
        rule, book = self._stage.take.rule, self._stage.take.book
        forms = [source_of(rule, book)]
        if book.has(rule):
            source = book.source(rule)
            forms += [str(source._replace(house=())), str(source._replace(house=(), lender=""))]
        fitting = (form for form in forms if canvas.width(sentence(form), ASIDE) <= width)
        return sentence(next(fitting, forms[-1]))

    def _draw_ruling(self, canvas: Canvas, page: Rect) -> None:
        """As large as it fits, with the words that are all its own gilded."""
        takes = [stage.take for stage in (self._stage, *self._others)]
        ruling, *others = (narration.ruling(take.rule, take.book) for take in takes)
        inside = page.inflate(-24, -20)
        for size in range(19, 12, -1):
            style = BODY._replace(size=size, colour=INK)
            lines = canvas.wrap(ruling, style, inside.width)
            if len(lines) * style.leading <= inside.height:
                break
        canvas.plate(Plate.PARCHMENT, page)
        own = iter(own_words(" ".join(lines), tuple(others)))
        with canvas.clipped(inside.inflate(4, 0)):
            for number, line in enumerate(lines):
                box = inside.move_to(top=inside.top + number * style.leading, height=style.leading)
                for word, differs in zip(re.finditer(r"\S+", line), own, strict=False):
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


def _twin(throw: Throw, other: Stage) -> Roll | None:
    """The same body's roll for the same purpose under another book."""
    rolls = (each.roll for each in other.take.throws)
    wanted = throw.roll.who, throw.roll.purpose
    return next((roll for roll in rolls if (roll.who, roll.purpose) == wanted), None)
