"""The company on parade: a card for each rider and each spare horse."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.campaign.camp import Camp
from game.campaign.company import RANKS, Care, Horse, Rider
from game.content.campaign import MOST_RIDERS, Detachment
from game.screens.campaign.tokens import draw_horse
from game.screens.numerals import counted
from game.screens.ui import widgets
from game.screens.ui.canvas import Canvas, Control, Row
from game.screens.ui.icons import Icon
from game.screens.ui.plates import Plate
from game.screens.ui.prose import explanation
from game.screens.ui.theme import ASIDE, BAD, DULL, FAINT, GOLD, GOOD, IVORY, LABEL, NIGHT, TAG


class Sort(Enum):
    RIDER = auto()
    SPARE = auto()
    SADDLE = auto()
    DEALER = auto()
    OUTFITTER = auto()


class Pick(NamedTuple):
    sort: Sort
    name: str = ""
    """A rider's, a horse's, or for an empty saddle its squad's id."""


_HEADING, _CARD, _GAP = 20, 73, 4
_ROW = _HEADING + _CARD + _GAP
_BADLY_HURT = 0.4
_TITLE = LABEL._replace(size=15)


class Roll:
    def __init__(self, choose: Callable[[Pick], object]) -> None:
        self._choose = choose
        self._scroller = widgets.Scroller("company")

    def draw(self, canvas: Canvas, camp: Camp, picked: Pick, rect: Rect) -> None:
        squads, spares = camp.campaign.company, camp.company.spares
        traders = [(Sort.OUTFITTER, "Outfitter", Icon.SHIELD)] * bool(camp.campaign.prices.outfits)
        traders.append((Sort.DEALER, "Horse dealer", Icon.HORSE))
        more_rows = (len(traders) + len(spares) - 1) // MOST_RIDERS
        height = (len(squads) + 1) * _ROW + more_rows * (_CARD + _GAP) - _GAP
        with self._scroller.window(canvas, rect, height) as area:
            line = area.move_to(height=_HEADING)
            for squad in squads:
                self._draw_squad(canvas, camp, picked, squad, line)
                line = line.move(0, _ROW)
            canvas.text(f"Traders, and {counted(len(spares), 'spare horse')}", _TITLE, line)
            key = line.move_to(width=150, right=line.right)
            canvas.text("What the marks mean", ASIDE.coloured(GOLD), key, "right")
            canvas.add(Control("key", key, tip=_key))
            for n, (sort, trade, icon) in enumerate(traders):
                face = self._card(canvas, picked, Pick(sort), _slot(line, n), trade)
                _draw_blank(canvas, face, icon, trade, True)
            for n, horse in enumerate(spares, len(traders)):
                face = self._card(canvas, picked, Pick(Sort.SPARE, horse.name), _slot(line, n))
                draw_horse(canvas, horse, face)
                _draw_marks(canvas, face, horse.name, [horse.health], _signs(horse))

    def _draw_squad(
        self, canvas: Canvas, camp: Camp, picked: Pick, squad: Detachment, line: Rect
    ) -> None:
        riders, chosen, places = (
            camp.company.squad(squad.id),
            camp.chosen(squad),
            camp.places(squad),
        )
        recruits = places - len(chosen)
        duty = f"{places} will ride" if places else "Not needed for this battle"
        duty += f", counting {counted(recruits, 'green recruit')}" if recruits else ""
        canvas.text(squad.name, _TITLE, line)
        for n, each in enumerate(camp.outfits_of(squad)):
            mark = line.move_to(width=18).move(canvas.width(squad.name, _TITLE) + 8 + 18 * n, 0)
            icon = Icon.SHIELD if each.armour else Icon.SWORD if each.skill else Icon.FLAG
            canvas.icon(icon, mark.center, 14, GOLD)
            tip = partial(explanation, each.name, f"The {squad.name.lower()} have this.")
            canvas.add(Control(f"{squad.name} have {each.name}", mark, tip=tip))
        canvas.text(duty, ASIDE, line, "right")
        before_duty = line.move_to(width=line.width - canvas.width(duty, ASIDE) - 12)
        canvas.text(troubles(camp, chosen), ASIDE.coloured(BAD), before_duty, "right")
        for n, rider in enumerate(riders[:MOST_RIDERS]):
            face = self._card(canvas, picked, Pick(Sort.RIDER, rider.name), _slot(line, n))
            _draw_rider(canvas, camp, rider, face, rider in chosen)
        for n in range(len(riders), MOST_RIDERS):
            pick, name = Pick(Sort.SADDLE, squad.id), f"{squad.name} {n + 1}"
            face = self._card(
                canvas, picked if n == len(riders) else None, pick, _slot(line, n), name
            )
            filled = n - len(riders) < recruits
            _draw_blank(canvas, face, Icon.RIDER, "A recruit" if filled else "Empty", filled)

    def _card(
        self, canvas: Canvas, picked: Pick | None, pick: Pick, rect: Rect, name: str = ""
    ) -> Rect:
        """Draw a card's back, and return the place for its face."""
        name = name or pick.name
        plain = Plate.BUTTON_LIT if canvas.hovered == name else Plate.BUTTON_OFF
        canvas.plate(Plate.CRIMSON_LIT if pick == picked else plain, rect)
        canvas.add(Control(name, rect, partial(self._choose, pick)))
        return rect.inflate(-8, -8)


def troubles(camp: Camp, riders: list[Rider]) -> str:
    """What should be seen to before these march."""
    counts = {
        "broken lance": sum(rider.broken for rider in riders),
        "hurt rider": sum(camp.health_of(rider) <= _BADLY_HURT for rider in riders),
        "hurt horse": sum(rider.horse.health <= _BADLY_HURT for rider in riders),
    }
    return ", ".join(counted(count, thing) for thing, count in counts.items() if count)


def _key() -> list[Row]:
    marks = (
        ("Bars", "his health, then the horse’s"),
        ("Lozenges", "his rank"),
        ("Shaded", "stays in camp"),
        ("Lance", "broken"),
        ("Horse’s head", "old or untrained"),
        ("Horseshoe, cross", "schooled, tended"),
    )
    return [Row(mark, FAINT, meaning) for mark, meaning in marks]


def _slot(line: Rect, n: int) -> Rect:
    row, column = divmod(n, MOST_RIDERS)
    cards = line.move_to(top=line.bottom + row * (_CARD + _GAP), height=_CARD)
    return widgets.columns(cards, MOST_RIDERS, _GAP)[column]


def _draw_rider(canvas: Canvas, camp: Camp, rider: Rider, face: Rect, rides: bool) -> None:
    draw_horse(canvas, rider.horse, face, camp.troop_of(rider))
    if not rides:
        canvas.veil(face, 135)
    signs = [(Icon.CHARGE, BAD)] * rider.broken + _signs(rider.horse)
    signs += [(Icon.HALT, IVORY)] * rider.resting
    _draw_marks(canvas, face, rider.name, [camp.health_of(rider), rider.horse.health], signs)
    for n in range(RANKS.index(rider.rank)):
        canvas.icon(Icon.LOZENGE, (face.left + 8, face.top + 8 + 10 * n), 14, NIGHT)
        canvas.icon(Icon.LOZENGE, (face.left + 8, face.top + 8 + 10 * n), 10, GOLD)


_Sign = tuple[Icon, tuple[int, int, int]]


def _signs(horse: Horse) -> list[_Sign]:
    if horse.care:
        return [(Icon.AID if horse.care is Care.TENDING else Icon.HOOF, GOOD)]
    return [] if horse.breed.trained and horse.breed.value else [(Icon.HORSE, BAD)]


def _draw_marks(
    canvas: Canvas, face: Rect, name: str, healths: list[float], signs: list[_Sign]
) -> None:
    bar = face.move_to(height=6, bottom=face.bottom)
    bars = widgets.columns(bar, len(healths), 1)
    for health, place in zip(healths, bars, strict=True):
        widgets.gauge(
            canvas, place, health, GOOD if health > 0.7 else GOLD if health > _BADLY_HURT else BAD
        )
    canvas.text(name, TAG, bar.move_to(height=16, bottom=bar.top).inflate(-4, 0))
    for n, (icon, colour) in enumerate(signs):
        badge = Rect(face.right - 19, face.top + 1 + 18 * n, 18, 18)
        canvas.veil(badge, 215)
        canvas.icon(icon, badge.center, 14, colour)


def _draw_blank(canvas: Canvas, face: Rect, icon: Icon, label: str, lit: bool) -> None:
    canvas.plate(Plate.WELL, face)
    canvas.icon(icon, (face.centerx, face.top + 22), 26, GOLD if lit else DULL)
    words = face.move_to(height=20, bottom=face.bottom - 2)
    canvas.text(label, ASIDE if lit else ASIDE.coloured(DULL), words, "centre")
