"""After a campaign's last battle: who came through it, and who did not."""

from pygame import Rect

from game.campaign.progress import Journey
from game.screens.app import App, Screen
from game.screens.campaign.parade import Group, Parade
from game.screens.keys import Command
from game.screens.menus import backdrop
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Canvas, Row
from game.screens.ui.icons import Icon
from game.screens.ui.plates import Plate
from game.screens.ui.theme import ASIDE, BODY, HEADING, INK, RUBRIC, SEPIA, SMALL


class Finale(Screen):
    closed_by = (Command.BACK, Command.CONFIRM)

    def __init__(self, app: App, journey: Journey) -> None:
        super().__init__(app)
        self._journey, battles = journey, len(journey.levels)
        camp = journey.camp(battles - 1, journey.company(battles))
        self._company = company = camp.company
        founders = {each.name for squad in camp.campaign.company for each in squad.riders}
        old = [rider for rider in company.riders if rider.name in founders]
        new = [rider for rider in company.riders if rider.name not in founders]
        share = f"{len(old)} of the {len(founders)} who set out"
        groups = Group("Rode from the first day", old, share), Group("Joined on the road", new)
        self._parade, self._page = Parade(camp, groups), widgets.Scroller("roll of honour")

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw(canvas)
        room = widgets.dialogue(canvas, self._journey.campaign.title, (940, 580))
        page = Rect(room.left, room.top, 320, room.height - 54)
        canvas.plate(Plate.PARCHMENT, page)
        canvas.icon(Icon.HOOF, (page.centerx, page.top + 46), 44, RUBRIC)
        rows, text = self._rows(), Rect(page.left + 22, page.top + 82, 288, page.height - 100)
        with self._page.window(canvas, text, prose.height(canvas, rows, text.width - 12)) as area:
            prose.write(canvas, rows, area)
        self._parade.draw(canvas, Rect(page.right + 16, page.top, 556, page.height))
        foot = Rect(room.right - 270, room.bottom - 42, 270, 42)
        widgets.button(canvas, "The end", foot, self.close, lit=True)

    def _rows(self) -> list[Row]:
        (earned, most), fallen = self._journey.all_stars, self._company.fallen
        plain, aside = SMALL.coloured(INK), ASIDE.coloured(SEPIA)
        rows = [
            Row("The campaign is won", HEADING.coloured(RUBRIC)),
            Row("Stars", plain, f"{earned} of {most}", ruled=True),
            Row("To be shared out", plain, f"{self._company.gold:,} gold"),
        ]
        if fallen:
            rows.append(Row("These did not come home:", BODY.coloured(INK), ruled=True))
            rows.append(Row(", ".join(fallen) + ".", aside))
        if earned < most:
            rows.append(Row("Any battle can be fought again for its stars.", plain, ruled=True))
        return rows
