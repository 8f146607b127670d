"""A scene under several books side by side, with what differs between them in gold."""

import re
from difflib import SequenceMatcher
from functools import lru_cache

from pygame import Rect

from game.gallery.showing import Showing
from game.gallery.take import Hand, Throw
from game.rules.dice import Roll
from game.screens.gallery import cards, narration
from game.screens.gallery.cards import SetDie
from game.screens.gallery.magnifying import magnified
from game.screens.gallery.slide import draw_staged
from game.screens.gallery.stage import Stage
from game.screens.likeness import draw_arms
from game.screens.rulings import sentence, source_of
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Canvas, Control, Row
from game.screens.ui.plates import Plate
from game.screens.ui.theme import ASH, ASIDE, BODY, FAINT, GOLD, HEADING, INK, SMALL, STRONG

_GAP, _HEAD, _DIE, _LINE = 6, 44, 40, 19
_SIDE_BY_SIDE = 480
"""The width from which a book's ruling has room beside its dice."""
_GILDING, _AKIN = (246, 196, 84), 0.5
_FACTORS = (1.1, 1, 0.9, 0.8, 0.7, 0.6, 0.5)


def draw_comparison(
    canvas: Canvas, room: Rect, showing: Showing, stages: list[Stage], click: SetDie | None
) -> None:
    for stage, rect in zip(stages, widgets.columns(room, len(stages), _GAP), strict=True):
        others = [other for other in stages if other is not stage]
        _Pane(showing, stage, others, click).draw(canvas, rect)


class _Pane:
    def __init__(
        self, showing: Showing, stage: Stage, others: list[Stage], click: SetDie | None
    ) -> None:
        self._showing, self._stage, self._others, self._click = showing, stage, others, click

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        take, showing = self._stage.take, self._showing
        canvas.plate(Plate.PANEL, rect)
        head = Rect(rect.left + 6, rect.top + 3, rect.width - 12, 22)
        fits = canvas.width(take.book.title, HEADING) <= head.width
        canvas.text(take.book.title, HEADING if fits else STRONG.coloured(GOLD), head, "centre")
        canvas.text(sentence(source_of(take.rule, take.book)), ASIDE, head.move(0, 19), "centre")
        ruling = narration.ruling(take.rule, take.book)
        tip = prose.explanation(narration.whose(take.rule, take.book), ruling)
        canvas.add(Control(f"pane {take.book.title}", rect.move_to(height=_HEAD), tip=lambda: tip))
        tall = (rect.height - _HEAD) * (52 if rect.width > _SIDE_BY_SIDE else 42) // 100
        picture = Rect(rect.left, rect.top + _HEAD, rect.width, tall)
        self._stage.draw(canvas, picture, picture.inflate(0, -8), showing.tick)
        if take.is_staged:
            draw_staged(canvas, "Staged", (picture.right - 3, picture.top + 3))
        below = Rect(rect.left, picture.bottom, rect.width, rect.bottom - picture.bottom)
        if rect.width > _SIDE_BY_SIDE:
            page = below.move_to(width=below.width * 42 // 100)
            self._draw_ruling(canvas, page)
            self._draw_dice(canvas, below.move_to(left=page.right, width=below.width - page.width))
        elif not showing.rolled:
            self._draw_ruling(canvas, below)
        else:
            used = self._draw_dice(canvas, below)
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

    def _draw_dice(self, canvas: Canvas, room: Rect) -> int:
        """As large as they fit. Returns the height that they take once all have fallen."""
        showing, stage, inside = self._showing, self._stage, room.inflate(-16, -8)
        said = stage.narration.verdict(showing.tick)
        alike = all(other.narration.verdict(showing.tick) == said for other in self._others)
        verdict = [Row(said, SMALL if alike else STRONG.coloured(GOLD))]
        dice = sum(_height(throw.roll) for throw in stage.take.throws)

        def height(factor: float) -> float:
            return (dice + prose.height(canvas, verdict, int(inside.width / factor))) * factor

        factors = [each for each in _FACTORS if inside.width / each >= 250] or [_FACTORS[-1]]
        factor = next((each for each in factors if height(each) <= inside.height), factors[-1])
        with canvas.clipped(room), magnified(canvas, inside, factor) as (inner, area):
            for throw, share in cards.fallen(stage.take, showing.tick, showing.rolled):
                self._draw_throw(inner, throw, share, area.move_to(height=_height(throw.roll)))
                area.y += _height(throw.roll)
            if showing.seconds >= showing.pacing.decided:
                prose.write(inner, verdict, area)
        return round(height(factor)) + 12

    def _draw_throw(self, canvas: Canvas, throw: Throw, share: float, rect: Rect) -> None:
        roll, twins = throw.roll, [_twin(throw, other) for other in self._others]
        if not all(twins):
            canvas.veil(rect.inflate(8, -2), 30, GOLD)
        dice = Rect(
            rect.left,
            rect.top,
            _DIE * (3 if len(roll.faces) > 1 else 2) // 2,
            min(_DIE, rect.height),
        )
        cards.draw_die(canvas, throw, share, dice, self._click)
        line = Rect(dice.right + 6, rect.top + 1, rect.right - dice.right - 6, _LINE)
        title = sentence(roll.purpose)
        side = self._stage.take.frames[-1].bodies["livery"][roll.who]
        draw_arms(canvas, (line.left + 5, line.centery), side, 10)
        canvas.text(title, STRONG, line.move(14, 0))
        if throw.hand is not Hand.CHANCE:
            canvas.text(
                cards.HANDS[throw.hand], ASIDE, line.move(canvas.width(title, STRONG) + 20, 0)
            )
        for term in cards.terms_of(roll):
            line.y += _LINE
            shared = all(twin and term in cards.terms_of(twin) for twin in twins)
            style = FAINT if shared else STRONG.coloured(GOLD)
            canvas.text(
                term.name,
                style,
                line.move_to(width=line.width - canvas.width(term.figure, style) - 4),
            )
            canvas.text(term.figure, style, line, "right")
        if share == 1:
            word, colour = cards.result_of(roll)
            same = all(twin and twin.needed == roll.needed for twin in twins)
            if roll.trial:
                line.y += _LINE
                canvas.text(cards.requirement_of(roll), SMALL.coloured(ASH if same else GOLD), line)
            else:
                line.y = rect.top + 1
            canvas.text(word, STRONG._replace(size=18).coloured(colour), line, "right")


@lru_cache(maxsize=32)
def _unshared(ruling: str, others: tuple[str, ...]) -> list[bool]:
    """For each word, whether another ruling lacks it there. One that is all its own has none."""
    words = ruling.split()
    marked = [False] * len(words)
    for other in others:
        likeness = SequenceMatcher(None, words, other.split(), autojunk=False)
        if likeness.ratio() <= _AKIN:
            continue
        for change, start, end, _, _ in likeness.get_opcodes():
            if change != "equal":
                marked[start:end] = [True] * (end - start)
    return marked


def _height(roll: Roll) -> int:
    return max((len(cards.terms_of(roll)) + 1 + bool(roll.trial)) * _LINE + 4, 30)


def _twin(throw: Throw, other: Stage) -> Roll | None:
    """The same body's roll for the same purpose under another book."""
    rolls = (each.roll for each in other.take.throws)
    wanted = throw.roll.who, throw.roll.purpose
    return next((roll for roll in rolls if (roll.who, roll.purpose) == wanted), None)
