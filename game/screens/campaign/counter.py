"""The panel for whatever is picked in camp: what it is, and what can be done for it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.campaign import deals
from game.campaign.camp import Camp
from game.campaign.company import RANKS, Care, Horse, Rider
from game.campaign.deals import Deal
from game.content.definitions import Mount, Troop
from game.content.rulebook import Rulebook
from game.rules.situation import Steed
from game.screens.campaign.roll import Pick, Sort
from game.screens.campaign.tokens import draw_horse
from game.screens.likeness import draw_portrait
from game.screens.numerals import counted
from game.screens.profiles import profile, profile_tip
from game.screens.rulings import ruling
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Canvas, Control, Row
from game.screens.ui.plates import Plate
from game.screens.ui.theme import (
    ASIDE,
    DULL,
    FAINT,
    GOLD,
    GOOD,
    HEADING,
    IVORY,
    SMALL,
    STRONG,
    WARNING,
)

_PITCH = 29


class _Page(NamedTuple):
    title: str
    subtitle: str
    kind: Troop | Mount | None
    horse: Horse | None
    rows: list[Row]
    offers: list[tuple[Deal, Mount | None]]
    """Each with the horse that its tooltip describes."""


class Counter:
    def __init__(self, strike: Callable[[Deal], object]) -> None:
        self._strike = strike
        self.scroller = widgets.Scroller("deals")

    def draw(self, canvas: Canvas, camp: Camp, pick: Pick, rect: Rect) -> None:
        canvas.plate(Plate.WELL, rect)
        page, inside = _page(camp, pick), rect.inflate(-20, -20)
        face = inside.move_to(size=(104, 76))
        if page.horse:
            draw_horse(
                canvas, page.horse, face, page.kind if isinstance(page.kind, Troop) else None
            )
        elif page.kind:
            draw_portrait(canvas, page.kind, 0, face)
        if page.kind:
            canvas.add(Control("likeness", face, tip=partial(profile_tip, page.kind)))
        words = Rect(face.right + 10, face.top, inside.width - face.width - 10, 24)
        canvas.text(page.title, HEADING, words)
        prose.write(canvas, [Row(page.subtitle, ASIDE)], words.move(0, 25))
        top = prose.write(canvas, page.rows, inside.move_to(top=face.bottom + 6)) + 6
        shelf = Rect(inside.left, top, inside.width + 10, inside.bottom + 4 - top)
        with self.scroller.window(canvas, shelf, len(page.offers) * _PITCH) as area:
            for n, (deal, mount) in enumerate(page.offers):
                place = Rect(area.left, area.top + n * _PITCH, area.width, _PITCH - 2)
                self._draw_deal(canvas, deal, place, partial(deal_tip, deal, camp.book, mount))

    def _draw_deal(self, canvas: Canvas, deal: Deal, rect: Rect, tip: widgets.Tip) -> None:
        click = None if deal.refusal else partial(self._strike, deal)
        widgets.button(canvas, "", rect, click, tip=tip, name=deal.label)
        words = rect.inflate(-18, 0)
        ink, gilt = (DULL, DULL) if deal.refusal else (IVORY, GOOD if deal.price < 0 else GOLD)
        canvas.text(
            deal.label,
            SMALL.coloured(ink),
            words.move_to(width=words.width - 50 * bool(deal.price)),
        )
        canvas.text(_price(deal), STRONG.coloured(gilt), words, "right")


def deal_tip(deal: Deal, book: Rulebook, mount: Mount | None = None) -> list[Row]:
    price = deal.price and f"{_price(deal)} gold"
    rows = prose.explanation(deal.label, deal.detail, price or "", deal.refusal)
    return rows + (profile(mount) if mount else []) + (ruling(deal.rule, book) if deal.rule else [])


def _price(deal: Deal) -> str:
    if not deal.price:
        return ""
    return f"+{-deal.price:,}" if deal.price < 0 else f"{deal.price:,}"


def _page(camp: Camp, pick: Pick) -> _Page:
    company = camp.company
    for rider in company.riders:
        if pick == Pick(Sort.RIDER, rider.name):
            return _rider_page(camp, rider)
    for horse in company.spares:
        if pick == Pick(Sort.SPARE, horse.name):
            work = (*deals.stable_work(camp, horse), deals.sell(camp, horse))
            use = "Pick a rider to put him on it. Unbidden, he takes only his squad’s breed."
            rows = [*_horse_rows(camp, horse), Row(use, ASIDE)]
            return _Page(horse.name, "A spare", horse.mount, horse, rows, [(d, None) for d in work])
    if pick.sort is Sort.SADDLE and (squad := camp.campaign.detachment(pick.name)):
        hire = deals.hire(camp, squad)
        rows = [Row(hire.detail, FAINT, ruled=True)]
        return _Page(squad.name, "An empty saddle", squad.troop, None, rows, [(hire, None)])
    if pick.sort is Sort.OUTFITTER:
        return _outfitter_page(camp)
    stock = camp.campaign.prices.horses
    patter = "He sells dear, and buys at what a horse is worth." if stock else "He only buys."
    offers = [(deals.buy(camp, ware), ware.mount) for ware in stock]
    best = stock[-1].mount if stock else None
    return _Page("Horse dealer", patter, best, None, [], [*offers, (deals.sell_all(camp), None)])


def _outfitter_page(camp: Camp) -> _Page:
    squads = sorted(camp.campaign.company, key=lambda squad: not camp.places(squad))
    stock = camp.campaign.prices.outfits
    offers = [deals.outfit(camp, squad, ware) for squad in squads for ware in stock]
    patter = "What he sells serves a whole squad, for good."
    return _Page("Outfitter", patter, squads[0].troop, None, [], [(each, None) for each in offers])


def _rider_page(camp: Camp, rider: Rider) -> _Page:
    troop = camp.troop_of(rider)
    standing = f"{rider.rank.name} {troop.name.lower()}, after {counted(rider.battles, 'battle')}."
    if higher := [rank for rank in RANKS if rank.battles > rider.battles]:
        standing += f" {higher[0].name} after {higher[0].battles}."
    health = f"{troop.hit_points - rider.wounds} of {troop.hit_points} hp"
    rows = [Row(f"THAC0 {troop.thac0}, riding {troop.riding or 'none'}", SMALL, health)]
    rows.append(Row(f"Armour class {troop.armour_class}, morale {troop.morale}", FAINT))
    if rider.lance:
        broken = Row(f"{rider.lance.name} broken: has a light one", WARNING)
        rows.append(broken if rider.broken else Row(rider.lance.name, FAINT))
    work = (*deals.stable_work(camp, rider.horse), *deals.lances(camp, rider))
    swaps = [(deals.remount(camp, rider, spare), spare.mount) for spare in camp.company.spares]
    offers = [*((deal, None) for deal in (*work, deals.stand_down(camp, rider))), *swaps]
    rows += _horse_rows(camp, rider.horse)
    return _Page(rider.name, standing, troop, rider.horse, rows, offers)


def _horse_rows(camp: Camp, horse: Horse) -> list[Row]:
    breed, armour = horse.breed, Steed(0, horse.mount, 1).armour_class
    health = f"{breed.hit_points - horse.wounds} of {breed.hit_points} hp"
    barding = f" in {horse.barding}" if horse.barding else ""
    rows = [
        Row(horse.name, STRONG.coloured(GOLD), health, ruled=True),
        Row(breed.name + barding, FAINT),
        Row(f"Armour class {armour}, movement {breed.movement}", FAINT),
    ]
    if horse.care is Care.SCHOOLING:
        left = max(1, camp.book.war_training.days - horse.lessons)
        rows.append(Row(f"At school for {counted(left, 'more day')}", SMALL.coloured(GOOD)))
    elif horse.care:
        rows.append(Row("Being tended", SMALL.coloured(GOOD)))
    if not breed.trained:
        barred = camp.book.skittish_mount.forbids
        rows.append(
            Row("Untrained: no attacks from it" if barred else "Not trained for war", WARNING)
        )
    return rows
