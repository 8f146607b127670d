"""The camp before a battle, where the company spends its gold and its days."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.campaign import deals
from game.campaign.camp import Camp
from game.campaign.company import Company
from game.campaign.deals import Deal
from game.campaign.progress import Journey
from game.rules.ids import Rule
from game.screens.app import App, Screen
from game.screens.campaign.counter import Counter, deal_tip
from game.screens.campaign.roll import Pick, Roll, Sort, troubles
from game.screens.campaign.tokens import draw_notice
from game.screens.keys import Command
from game.screens.menus import backdrop
from game.screens.menus.briefing import Briefing
from game.screens.menus.question import Question
from game.screens.numerals import counted
from game.screens.routes import dice_for, to_battle
from game.screens.rulings import ruling
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Canvas, Control, Row
from game.screens.ui.plates import Plate
from game.screens.ui.theme import ASIDE, BAD, BODY, FAINT, GOLD, INK, IVORY, STRONG

_COUNTER = 292
_FIGURE = STRONG._replace(size=21)


class CampScreen(Screen):
    def __init__(
        self, app: App, camp: Camp, journey: Journey | None = None, caption: str = ""
    ) -> None:
        """With no `journey` it is only for show: nothing is kept, and nobody marches."""
        super().__init__(app)
        self.camp = camp
        self._journey, self._caption = journey, caption
        self._before: list[Company] = []
        self._roll, self._counter = Roll(self.pick), Counter(self._strike)
        riders, stock = camp.company.riders, camp.campaign.prices.outfits
        first = Pick(Sort.RIDER, riders[0].name) if riders else Pick(Sort.DEALER)
        self.pick(Pick(Sort.OUTFITTER) if stock and journey else first)

    @classmethod
    def on(cls, app: App, journey: Journey, number: int) -> "CampScreen":
        return cls(app, journey.camp(number), journey)

    def pick(self, pick: Pick) -> None:
        self._picked, self._counter.scroller.offset = pick, 0

    def command(self, command: Command) -> None:
        if command is Command.CONFIRM:
            self._march()
        else:
            super().command(command)

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw(canvas)
        camp, size = self.camp, (min(canvas.rect.width - 16, 1120), 628)
        room = widgets.dialogue(canvas, "Camp", size)
        self._draw_accounts(canvas, Rect(room.left, room.top - 62, room.width, 50))
        body = Rect(room.left, room.top - 4, room.width, room.height - 44)
        self._roll.draw(canvas, camp, self._picked, body.move_to(width=body.width - _COUNTER))
        self._counter.draw(
            canvas, camp, self._picked, body.move_to(width=_COUNTER, right=body.right)
        )
        foot = Rect(room.left, room.bottom - 38, body.width - _COUNTER - 12, 40)
        back, undo, lances, rest = widgets.columns(foot, 4, 6)
        widgets.button(canvas, "Back", back, self.close)
        tip = partial(prose.explanation, "Undo", "Take back the last thing done on this visit.")
        widgets.button(canvas, "Undo", undo, self._undo if self._before else None, tip=tip)
        for deal, rect in ((deals.replace_lances(camp), lances), (deals.rest(camp), rest)):
            click = None if deal.refusal else partial(self._strike, deal)
            widgets.button(canvas, deal.label, rect, click, tip=partial(deal_tip, deal, camp.book))
        if self._journey:
            rect = foot.move_to(width=_COUNTER, right=room.right)
            label = "March hungry" if camp.hungry else "March"
            widgets.button(canvas, label, rect, self._march, lit=True, tip=self._march_tip)
            draw_notice(canvas, self._journey.file.complaint)
        if self._caption:
            page = Rect(foot.left, foot.top - 190, foot.width, 180)
            canvas.plate(Plate.PARCHMENT, page)
            prose.write(canvas, [Row(self._caption, BODY.coloured(INK))], page.inflate(-48, -44))

    def _draw_accounts(self, canvas: Canvas, bar: Rect) -> None:
        camp = self.camp
        country = "with grazing" if camp.chapter.fertile else "with no grazing"
        accounts: list[tuple[str, str, Callable[[], list[Row]]]] = [
            (f"{camp.company.gold:,} gold", "in the chest", self._march_tip),
            (f"{camp.daily_cost:,} gold a day", f"to eat, {country}", self._rations_tip),
            (counted(camp.days_left, "day"), "left for resting", self._days_tip),
            (
                f"{camp.marching_cost:,} gold",
                f"to march {counted(camp.chapter.march, 'day')}",
                self._march_tip,
            ),
        ]
        lefts = (bar.left, bar.left + 130, bar.right - 270, bar.right - 135)
        for n, ((figure, words, tip), left) in enumerate(zip(accounts, lefts, strict=True)):
            rect = Rect(left + 6, bar.top, 170 if n == 1 else 124, bar.height)
            short = n == 3 and camp.hungry
            style = _FIGURE.coloured(BAD if short else IVORY if n else GOLD)
            canvas.text(figure, style, rect.move_to(height=26))
            canvas.text(words, ASIDE, rect.move_to(top=rect.top + 23, height=20))
            canvas.add(Control(words, rect, tip=tip))

    def _rations_tip(self) -> list[Row]:
        camp, men = self.camp, len(self.camp.company.riders)
        return [
            *prose.explanation("Rations", f"At {camp.campaign.prices.ration} gold each."),
            Row(counted(men, "rider"), FAINT, str(men)),
            Row(counted(len(camp.company.horses), "horse"), FAINT, f"{camp.rations - men:g}"),
            *ruling(Rule.RATIONS, camp.book),
        ]

    def _days_tip(self) -> list[Row]:
        detail = f"{counted(self.camp.horsemen, 'rider')} can each school or tend a horse."
        return prose.explanation("Days in camp", detail) + ruling(Rule.WAR_TRAINING, self.camp.book)

    def _march_tip(self) -> list[Row]:
        camp = self.camp
        detail = f"Rations for the road to {camp.level.name} cost {camp.marching_cost:,} gold."
        hunger = "Short of that, riders and horses arrive a quarter down in hit points."
        return prose.explanation("The march", detail, refusal=hunger if camp.hungry else "")

    def _strike(self, deal: Deal) -> None:
        self._before.append(self.camp.company)
        self._become(deal.outcome)

    def _undo(self) -> None:
        self._become(self._before.pop())

    def _become(self, company: Company) -> None:
        self.camp = self.camp.having(company)
        if self._journey:
            self._journey.encamp(self.camp)

    def _march(self) -> None:
        """With a word first, if the company goes less ready than it could."""
        if not self._journey:
            return
        camp, go = self.camp, partial(self._set_out, self._journey)
        riders = [rider for squad in camp.campaign.company for rider in camp.chosen(squad)]
        broken = any(rider.broken for rider in riders)
        cure = deals.replace_lances(camp) if broken else deals.rest(camp)
        doubts = []
        if (ills := troubles(camp, riders)) and not cure.refusal:
            cost = f"“{cure.label}” costs {cure.price:,} gold."
            doubts.append(f"Among those who will ride: {ills}. {cost}")
        if worn := deals.ill_mounted(camp):
            doubts.append(
                f"{counted(len(worn), 'old horse')} will be ridden while a warhorse stands idle. "
                f"Unbidden, a rider takes only his squad’s breed: pick {worn[0].name} to give "
                "him another."
            )
        if doubts:
            self.app.open(Question(self.app, "Not ready", "\n".join(doubts), {"March anyway": go}))
        else:
            go()

    def _set_out(self, journey: Journey) -> None:
        marched = self.camp.marched()
        level, terms = marched.battle(), journey.terms
        battle = partial(
            to_battle,
            self.app,
            level,
            dice_for(self.app, level),
            level.player_side,
            skill=terms.skill,
            rewindable=terms.rewinding,
            commission=journey.commission(marched),
        )
        self.app.open(Briefing(self.app, level, battle))
