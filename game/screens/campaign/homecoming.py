"""After a victory in a campaign: what it won, what it cost, and how the story goes on."""

from functools import partial

from pygame import Rect

from game.campaign.company import Company
from game.campaign.homecoming import Homecoming
from game.screens.app import Screen
from game.screens.campaign.finale import Finale
from game.screens.campaign.parade import PAGE, SIZE, Group, Parade
from game.screens.campaign.road import Road
from game.screens.campaign.tokens import draw_notice, draw_stars
from game.screens.keys import Command
from game.screens.menus import backdrop
from game.screens.menus.question import Question
from game.screens.numerals import counted
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Canvas, Row
from game.screens.ui.theme import ASIDE, BODY, INK, RUBRIC, SMALL


class HomecomingScreen(Screen):
    closed_by = (Command.BACK, Command.CONFIRM)

    def __init__(self, road: Road, number: int, stars: int, home: Homecoming) -> None:
        super().__init__(road.app)
        self._road, self._number, self._home = road, number, home
        self._camp = road.journey.camp(number)
        self._stars = stars, road.journey.stars(number)[1]
        self._parade = Parade(self._camp, _groups(home))
        self._goes_on = road.journey.win(number, stars, home.company)
        road.choose(road.journey.reached)

    def close(self) -> None:
        super().close()
        journey = self._road.journey
        if self._number == len(journey.levels) - 1:
            self.app.open(Finale(self.app, journey))

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw(canvas)
        room = widgets.dialogue(canvas, self._camp.level.name, SIZE)
        emblem = self._parade.draw(canvas, room, self._rows())
        draw_stars(canvas, emblem, self._stars, 40)
        foot = Rect(room.right - 270, room.bottom - 42, 270, 42)
        if self._goes_on:
            widgets.button(canvas, "Onward", foot, self.close, lit=True)
        else:
            detail = "This company replaces the later one. Any later battles are fought again."
            tip = partial(prose.explanation, "Go on from here", detail)
            widgets.button(canvas, "Go on from here", foot.move(-280, 0), self._ask, tip=tip)
            widgets.button(canvas, "Keep only the stars", foot, self.close, lit=True)
            earlier = self._road.journey.company(self._number + 1)
            companies = {"This time": self._home.company, "Last time, after camp spending": earlier}
            rows = [
                Row(when, ASIDE, f"{counted(len(each.riders), 'rider')}, {each.gold:,} gold")
                for when, each in companies.items()
            ]
            prose.write(canvas, rows, foot.move_to(left=room.left, width=PAGE))
        draw_notice(canvas, self._road.journey.file.complaint)

    def _rows(self) -> list[Row]:
        home, plain = self._home, SMALL.coloured(INK)
        return [
            Row(self._camp.chapter.ending, BODY.coloured(INK)),
            Row("Purse", plain, f"{self._camp.chapter.purse:,} gold", ruled=True),
            Row("Ransoms and saddlebags", plain, f"{home.plunder:,} gold"),
            Row("In the chest", plain, f"{home.company.gold:,} gold", ruled=True),
            *_hurts(home.company),
        ]

    def _ask(self) -> None:
        if not (later := self._road.journey.reached - self._number - 1):
            self._go_on()
            return
        why = f"You will have to win {counted(later, 'later battle')} again. The stars stay."
        self.app.open(Question(self.app, "Go on from here", why, {"Yes, go back": self._go_on}))

    def _go_on(self) -> None:
        self._road.journey.go_on_from(self._number + 1, self._home.company)
        self._road.choose(self._number + 1)
        self.close()


def _groups(home: Homecoming) -> list[Group]:
    beyond = f"and {home.given_up} more handed over" if home.given_up else ""
    remounts = "a rider with no horse takes a spare, or an old one"
    return [
        Group("Fallen", home.fallen, gone=True),
        Group("Horses lost", home.lost_horses, remounts, gone=True),
        Group("Mounts taken", home.prizes, beyond),
        Group("Promoted", home.promoted),
        Group("Joined the company", home.joined),
    ]


def _hurts(company: Company) -> list[Row]:
    counts = {
        "Wounded riders": sum(bool(rider.wounds) for rider in company.riders),
        "Wounded horses": sum(bool(horse.wounds) for horse in company.horses),
        "Broken lances": sum(rider.broken for rider in company.riders),
    }
    return [Row(what, SMALL.coloured(RUBRIC), str(n)) for what, n in counts.items() if n]
