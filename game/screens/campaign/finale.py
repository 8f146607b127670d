"""After a campaign's last battle: who came through it, and who did not."""

from pygame import Rect

from game.campaign.progress import Journey
from game.screens.app import App, Screen
from game.screens.campaign.parade import SIZE, Group, Parade
from game.screens.keys import Command
from game.screens.menus import backdrop
from game.screens.ui import widgets
from game.screens.ui.canvas import Canvas, Row
from game.screens.ui.icons import Icon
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
        self._parade = Parade(camp, groups)

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw(canvas)
        room = widgets.dialogue(canvas, self._journey.campaign.title, SIZE)
        emblem = self._parade.draw(canvas, room, self._rows())
        canvas.icon(Icon.HOOF, emblem, 44, RUBRIC)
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
