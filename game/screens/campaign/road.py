"""The campaign's map: the battles along the road, and the story of each."""

from functools import lru_cache, partial
from pathlib import Path

import pygame
from pygame import Rect

from game.campaign.progress import Journey
from game.content.campaign_loading import campaign_files
from game.content.definitions import Troop
from game.content.faults import ContentError
from game.screens.app import App, Screen
from game.screens.campaign import country
from game.screens.campaign.camp import CampScreen
from game.screens.campaign.terms import TermsDialogue
from game.screens.campaign.tokens import draw_notice, draw_stars
from game.screens.keys import Command
from game.screens.menus import backdrop
from game.screens.menus.chart import draw_chart
from game.screens.numerals import counted
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Canvas, Control, Place, Row
from game.screens.ui.icons import Icon
from game.screens.ui.plates import Plate
from game.screens.ui.prose import explanation
from game.screens.ui.theme import (
    ASH,
    ASIDE,
    BODY,
    BRONZE,
    GOLD,
    HEADING,
    INK,
    IVORY,
    NIGHT,
    RUBRIC,
    SEPIA,
    SMALL,
    STRONG,
    TAG,
    WARNING,
)
from game.view.figures.portraits import portrait

_LARGEST = (1340, 770)
_PAGE, _CHART = 300, 130
_OAK = (52, 40, 30)
_STEPS = {Command.PAN_LEFT: -1, Command.PAN_DOWN: -1, Command.PAN_RIGHT: 1, Command.PAN_UP: 1}


def road_for(app: App, path: Path) -> Screen:
    try:
        return Road(app, Journey(path))
    except ContentError as error:
        return Faulty(app, path, error)


class Road(Screen):
    def __init__(self, app: App, journey: Journey) -> None:
        super().__init__(app)
        self.journey = journey
        self._last = len(journey.levels) - 1
        self._files = campaign_files()
        self._page = widgets.Scroller("story")
        self.choose(journey.reached)

    def choose(self, number: int) -> None:
        self.chosen, self._page.offset = max(0, min(number, self._last)), 0

    def command(self, command: Command) -> None:
        if command is Command.CONFIRM:
            self._make_camp()
        elif command in _STEPS:
            self.choose(self.chosen + _STEPS[command])
        else:
            super().command(command)

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw(canvas)
        size = min(canvas.rect.width - 16, _LARGEST[0]), min(canvas.rect.height - 12, _LARGEST[1])
        room = widgets.dialogue(canvas, self.journey.campaign.title, size)
        page = Rect(room.right - _PAGE, room.top, _PAGE, room.height - 52)
        self._draw_map(canvas, Rect(room.left, room.top, room.width - _PAGE - 10, page.height))
        self._draw_page(canvas, page)
        foot = Rect(room.left, room.bottom - 42, 150, 42)
        widgets.button(canvas, "Back", foot, self.close)
        tip = partial(explanation, "Terms", "Difficulty, rulebook and rewinding; or a fresh start.")
        widgets.button(canvas, "Terms", foot.move(160, 0), self._set_terms, tip=tip)
        _draw_next_campaign(canvas, self, self._files, self.journey.path, foot.move(320, 0))
        earned, most = self.journey.all_stars
        canvas.icon(Icon.STAR, (room.right - 84, room.top - 42), 24, GOLD)
        canvas.text(f"{earned} of {most}", STRONG, Rect(room.right - 68, room.top - 54, 72, 24))
        label = "Fight it again" if self.chosen < self.journey.reached else "Make camp"
        onward = self._make_camp if self.chosen <= self.journey.reached else None
        widgets.button(canvas, label, foot.move_to(left=page.left, width=_PAGE), onward, lit=True)
        draw_notice(canvas, self.journey.file.complaint)

    def _draw_map(self, canvas: Canvas, rect: Rect) -> None:
        campaign, reached = self.journey.campaign, self.journey.reached
        stops = tuple(chapter.at for chapter in campaign.chapters)
        seasons = tuple(level.field.season for level in self.journey.levels)
        place = canvas.pixels(rect)
        canvas.surface.blit(country.painted(campaign.map, stops, seasons, place.size), place)
        canvas.outline(BRONZE, rect, 2)
        canvas.outline(NIGHT, rect)
        road = (country.road(stops) / campaign.map.size * rect.size + rect.topleft).tolist()
        with canvas.clipped(rect):
            for step in road[: reached * country.STEPS]:
                _disc(canvas, step, 3.4, NIGHT)
                _disc(canvas, step, 2.4, GOLD)
            places = road[:: country.STEPS]
            for number, at in enumerate(places):
                self._draw_stop(canvas, number, at)
            x, y = places[min(reached, self._last)]
            figure = _figure(campaign.company[0].troop, round(62 * canvas.scale))
            canvas.picture(figure, (x - 2, y - 44))
            x, y = places[self.chosen]
            name = self.journey.levels[self.chosen].name
            tag = Rect(0, y + 31, min(canvas.width(name, TAG) + 14, rect.width), 20)
            tag = tag.move_to(centerx=x).clamp(rect)
            canvas.plate(Plate.TIP, tag)
            canvas.text(name, TAG, tag, "centre")

    def _draw_stop(self, canvas: Canvas, number: int, at: Place) -> None:
        name, reached = f"battle {number + 1}", self.journey.reached
        lit = number == self.chosen or canvas.hovered == name
        radius = 17 if number == self.chosen else 14
        face = GOLD if number < reached else RUBRIC if number == reached else _OAK
        for grown, colour in ((1.5, NIGHT), (0, IVORY if lit else BRONZE), (-2.2, face)):
            _disc(canvas, at, radius + grown, colour)
        spot = Rect(0, 0, 38, 38).move_to(center=at)
        ink = INK if number < reached else IVORY if number == reached else ASH
        canvas.text(str(number + 1), STRONG.coloured(ink)._replace(size=18), spot, "centre")
        if (stars := self.journey.stars(number))[0]:
            draw_stars(canvas, (at[0], at[1] + 21), stars, 16)
        canvas.add(Control(name, spot, partial(self.choose, number), double_click=self._make_camp))

    def _draw_page(self, canvas: Canvas, page: Rect) -> None:
        canvas.plate(Plate.PARCHMENT, page)
        text = page.inflate(-40, -36)
        if self.chosen <= self.journey.reached:
            text.height -= _CHART + 6
            chart = text.move_to(top=text.bottom + 6, height=_CHART)
            draw_chart(canvas, self.journey.levels[self.chosen], chart)
        rows = self._story()
        height = prose.height(canvas, rows, text.width)
        with self._page.window(canvas, text.move_to(width=text.width + 12), height) as area:
            prose.write(canvas, rows, area)

    def _story(self) -> list[Row]:
        journey, number = self.journey, self.chosen
        chapter, ink = journey.campaign.chapters[number], BODY.coloured(INK)._replace(size=17)
        aside = ASIDE.coloured(SEPIA)
        rows = [
            Row(f"Battle {number + 1} of {self._last + 1}", aside),
            Row(journey.levels[number].name, HEADING.coloured(RUBRIC)._replace(size=20)),
        ]
        if number > journey.reached:
            wait = "The company has not come this far. Any battle can be played on its own, from "
            return [*rows, Row(wait + "Battles on the title screen.", aside, ruled=True)]
        rows.append(Row(chapter.story, ink, ruled=True))
        if number < journey.reached:
            rows.append(Row(chapter.ending, aside._replace(size=17), ruled=True))
        company, plain = journey.company(number), SMALL.coloured(INK)
        strength = f"{counted(len(company.riders), 'rider')}, {company.gold:,} gold"
        return [
            *rows,
            Row("The company", plain, strength, ruled=True),
            Row("Country", plain, "fertile" if chapter.fertile else "no grazing"),
            Row("Purse", plain, f"{chapter.purse:,} gold"),
        ]

    def _make_camp(self) -> None:
        if self.chosen <= self.journey.reached:
            self.app.open(CampScreen.on(self.app, self.journey, self.chosen))

    def _set_terms(self) -> None:
        self.app.open(TermsDialogue(self.app, self.journey, partial(self.choose, 0)))


class Faulty(Screen):
    """In place of the road, for a campaign that cannot be read."""

    def __init__(self, app: App, path: Path, error: ContentError) -> None:
        super().__init__(app)
        self._path, self._files = path, campaign_files()
        self._rows = [Row(str(fault), WARNING, ruled=True) for fault in error.faults]
        self._page = widgets.Scroller("faults")

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw(canvas)
        room = widgets.dialogue(canvas, "This campaign has faults", (900, 560))
        height = prose.height(canvas, self._rows, room.width - self._page.BAR)
        with self._page.window(canvas, room.move_to(height=room.height - 54), height) as area:
            prose.write(canvas, self._rows, area)
        foot = Rect(room.left, room.bottom - 42, 150, 42)
        widgets.button(canvas, "Back", foot, self.close)
        _draw_next_campaign(canvas, self, self._files, self._path, foot.move(160, 0))


def _draw_next_campaign(
    canvas: Canvas, screen: Screen, files: list[Path], path: Path, rect: Rect
) -> None:
    if len(files) > 1 and path in files:
        following = files[(files.index(path) + 1) % len(files)]
        widgets.button(
            canvas,
            "Next campaign",
            rect.move_to(width=200),
            lambda: screen.give_way_to(road_for(screen.app, following)),
            tip=partial(explanation, "Next campaign", str(following.parent)),
        )


def _disc(canvas: Canvas, at: Place, radius: float, colour: tuple[int, int, int]) -> None:
    centre = at[0] * canvas.scale, at[1] * canvas.scale
    pygame.draw.aacircle(canvas.surface, colour, centre, radius * canvas.scale)


@lru_cache(maxsize=4)
def _figure(troop: Troop, pixels: int) -> pygame.Surface:
    return portrait(troop, 0, (pixels, pixels))
