"""The dice of a moment: each with its modifiers by name, the number needed and the result."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.gallery.take import Hand, Take, Throw
from game.rules.dice import Roll, bonus_of
from game.screens.dice.faces import draw_dice
from game.screens.dice.parts import Term, requirement_of, result_of, terms_of, title_of
from game.screens.gallery.magnifying import magnified
from game.screens.gallery.stage import Stage
from game.screens.likeness import draw_arms
from game.screens.ui.canvas import Canvas, Control
from game.screens.ui.plates import Plate
from game.screens.ui.prose import explanation
from game.screens.ui.theme import ASH, ASIDE, BODY, GOLD, IVORY, STRONG, Face, Style

SetDie = Callable[[Throw], object]
HANDS = {Hand.CHANCE: "", Hand.SCENE: "staged", Hand.VIEWER: "set by hand"}
_TITLE = STRONG._replace(size=19)
_WHO = ASIDE._replace(size=16)
_RESULT = Style(Face.CAPITALS, 20, IVORY)
_HEAD, _FOOT, _LINE, _DIE, _GAP, _MARGIN = 46, 32, 21, 64, 8, 10


def fallen(take: Take, moment: float, rolled: float) -> list[tuple[Throw, float]]:
    """The dice that have been thrown by now, each with how far it has fallen, up to 1."""
    thrown: list[tuple[Throw, float]] = []
    for place, throw in enumerate(take.throws):
        if take.is_at_once(throw.tick):
            if rolled > place:
                thrown.append((throw, min(rolled - place, 1)))
        elif take.pivot + moment >= throw.tick:
            thrown.append((throw, 1))
    return thrown


def draw_die(canvas: Canvas, throw: Throw, share: float, rect: Rect, click: SetDie | None) -> None:
    """With `click`, it can be set by hand."""
    name = f"die {throw.address.purpose} {throw.address.who} {throw.address.nth}"
    if click and throw.roll.faces:
        tip = partial(explanation, "What if?", "Click to set this die by hand.")
        canvas.add(Control(name, rect, partial(click, throw), tip))
    lit = canvas.hovered == name or throw.hand is Hand.VIEWER
    draw_dice(canvas, throw.roll, rect, share, GOLD if lit else IVORY)


class Cards:
    """A row of cards, made smaller if it would be wider or taller than `most`."""

    def __init__(self, canvas: Canvas, stage: Stage, most: tuple[int, int]) -> None:
        self._stage, throws = stage, stage.take.throws
        self._widths = [self._width(canvas, throw) for throw in throws]
        self._whole = sum(self._widths) + _GAP * (len(throws) - 1)
        lines = max((len(_lines(throw.roll)) for throw in throws), default=0)
        self._tall = _HEAD + max(lines * _LINE, _DIE) + 6 + _FOOT
        self._factor = min(most[0] / self._whole, most[1] / self._tall, 1) if throws else 1
        self.height = round(self._tall * self._factor) if throws else 0

    def draw(
        self, canvas: Canvas, room: Rect, moment: float, rolled: float, click: SetDie | None
    ) -> None:
        """Along the bottom of `room`."""
        with magnified(canvas, room, self._factor) as (inner, area):
            left = area.centerx - self._whole // 2
            shown = fallen(self._stage.take, moment, rolled)
            for (throw, share), width in zip(shown, self._widths, strict=False):
                card = Rect(left, area.bottom - self._tall, width, self._tall)
                self._draw_card(inner, throw, share, card, click)
                left += width + _GAP

    def _width(self, canvas: Canvas, throw: Throw) -> int:
        roll = throw.roll
        terms = max(
            (canvas.width(each.name + each.figure, BODY) + 34 for each in _lines(roll)), default=0
        )
        foot = canvas.width(requirement_of(roll), BODY) + canvas.width(result_of(roll)[0], _RESULT)
        who = canvas.width(self._stage.narration.name_of(roll.who), _WHO) + 18
        widths = (_dice_width(roll) + terms, foot + 18, canvas.width(title_of(roll), _TITLE) + 8)
        return (
            max(*widths, min(who, 200) + canvas.width(HANDS[throw.hand], _WHO) + 10) + 2 * _MARGIN
        )

    def _draw_card(
        self, canvas: Canvas, throw: Throw, share: float, card: Rect, click: SetDie | None
    ) -> None:
        roll, take, inside = throw.roll, self._stage.take, card.inflate(-2 * _MARGIN, -6)
        canvas.plate(Plate.PANEL, card)
        if roll.rule is take.rule:
            canvas.outline(GOLD, card, 2)
        canvas.text(title_of(roll), _TITLE, inside.move_to(height=24))
        who = Rect(inside.left + 16, inside.top + 22, inside.width - 16, 18)
        draw_arms(
            canvas, (inside.left + 6, who.centery), take.frames[-1].bodies["livery"][roll.who], 11
        )
        canvas.text(self._stage.narration.name_of(roll.who), _WHO, who)
        canvas.text(HANDS[throw.hand], _WHO.coloured(GOLD), who, "right")
        body = Rect(inside.left, card.top + _HEAD, inside.width, card.height - _HEAD - _FOOT - 4)
        lines = _lines(roll)
        dice = body.move_to(width=_dice_width(roll)) if lines else body
        draw_die(canvas, throw, share, dice.move_to(height=_DIE, centery=body.centery), click)
        line = Rect(dice.right + 8, 0, body.right - dice.right - 8, _LINE)
        line.top = body.centery - len(lines) * _LINE // 2
        for term in lines:
            telling = term.rule is take.rule
            if telling:
                canvas.veil(line.inflate(8, 0), 46, GOLD)
            canvas.text(term.name, BODY.coloured(GOLD if telling else ASH), line)
            canvas.text(term.figure, _TITLE.coloured(GOLD if telling else IVORY), line, "right")
            line.y += _LINE
        if share == 1:
            foot, (word, colour) = card.move_to(height=_FOOT, bottom=card.bottom), result_of(roll)
            canvas.veil(foot.inflate(-4, -4), 34, colour)
            canvas.text(requirement_of(roll), BODY, foot.inflate(-2 * _MARGIN, 0))
            canvas.text(word, _RESULT.coloured(colour), foot.inflate(-2 * _MARGIN, 0), "right")


def _lines(roll: Roll) -> list[Term]:
    """Where the modifiers change the number needed, they follow the score that they change."""
    terms = terms_of(roll)
    if roll.trial and roll.trial.at_most and roll.modifiers:
        return [Term("Score", str(roll.needed - bonus_of(roll.modifiers))), *terms]
    return terms


def _dice_width(roll: Roll) -> int:
    return _DIE if len(roll.faces) < 2 else _DIE * 7 // 4
