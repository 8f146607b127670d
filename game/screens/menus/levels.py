"""The list of battles."""

from functools import partial

from pygame import Rect

from game.content.level import Level
from game.content.loading import Listing
from game.screens.app import App, Screen
from game.screens.keys import Command
from game.screens.menus import backdrop
from game.screens.menus.briefing import Briefing
from game.screens.menus.chart import draw_chart
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Canvas, Control, Row
from game.screens.ui.plates import Plate
from game.screens.ui.theme import ASIDE, BODY, HEADING, INK, IVORY, RUBRIC, SMALL, WARNING

_PITCH = 58
_MOST_FAULTS = 50


class LevelList(Screen):
    def __init__(self, app: App, listings: list[Listing]) -> None:
        super().__init__(app)
        self._listings = listings
        self._chosen = 0
        self._list = widgets.Scroller("levels")
        self._page = widgets.Scroller("about the level")

    def command(self, command: Command) -> None:
        if command is Command.CONFIRM:
            self._brief()
        elif command in (Command.PAN_UP, Command.PAN_DOWN) and self._listings:
            step = 1 if command is Command.PAN_DOWN else -1
            self._choose((self._chosen + step) % len(self._listings))
            self._list.offset = (self._chosen - 3) * _PITCH
        else:
            super().command(command)

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw(canvas)
        room = widgets.dialogue(canvas, "Battles", (960, 616))
        shelf = Rect(room.left, room.top, 340, room.height - 54)
        with self._list.window(canvas, shelf, len(self._listings) * _PITCH - 4) as area:
            for number in range(len(self._listings)):
                rect = Rect(area.left, area.top + number * _PITCH, area.width, _PITCH - 4)
                self._draw_entry(canvas, number, rect)
        if self._listings:
            page = Rect(shelf.right + 6, room.top, room.width - shelf.width - 6, shelf.height)
            self._draw_page(canvas, self._listings[self._chosen], page)
        foot = Rect(room.left, room.bottom - 42, 180, 42)
        widgets.button(canvas, "Back", foot, self.close)
        onward = self._brief if self._level else None
        widgets.button(canvas, "Briefing", foot.move_to(right=room.right), onward, lit=True)

    @property
    def _level(self) -> Level | None:
        return self._listings[self._chosen].level if self._listings else None

    def _draw_entry(self, canvas: Canvas, number: int, rect: Rect) -> None:
        listing = self._listings[number]
        name = f"level {listing.name}"
        plate = Plate.BUTTON_LIT if canvas.hovered == name else Plate.BUTTON
        canvas.plate(Plate.CRIMSON if number == self._chosen else plate, rect)
        line = Rect(rect.left + 14, rect.top + 6, rect.width - 28, 23)
        canvas.text(listing.title, HEADING.coloured(IVORY), line)
        if listing.level:
            canvas.text(_forces(listing.level), ASIDE.coloured(IVORY), line.move(0, 20))
        else:
            canvas.text("This level has faults", WARNING, line.move(0, 20))
        canvas.add(Control(name, rect, partial(self._choose, number), double_click=self._brief))

    def _draw_page(self, canvas: Canvas, listing: Listing, page: Rect) -> None:
        canvas.plate(Plate.PARCHMENT, page)
        text = page.inflate(-44, -36)
        if listing.level:
            draw_chart(canvas, listing.level, text.move_to(height=270))
            text = text.move_to(top=text.top + 280, height=text.height - 280)
            rows = [Row(listing.level.briefing, BODY.coloured(INK))]
        else:
            rows = [Row("This level cannot be played until it is mended.", BODY.coloured(RUBRIC))]
            for fault in listing.faults[:_MOST_FAULTS]:
                place = f"{listing.path.name}, line {fault.line}, column {fault.column}"
                rows.append(Row(place, SMALL.coloured(RUBRIC), ruled=True))
                rows.append(Row(fault.message, BODY.coloured(INK)))
        text.width += self._page.BAR
        height = prose.height(canvas, rows, text.width - self._page.BAR)
        with self._page.window(canvas, text, height) as area:
            prose.write(canvas, rows, area)

    def _choose(self, number: int) -> None:
        self._chosen, self._page.offset = number, 0

    def _brief(self) -> None:
        if self._level:
            self.app.open(Briefing(self.app, self._level))


def _forces(level: Level) -> str:
    sides = sorted(level.sides, key=lambda side: not side.player)
    counts = (sum(s.count for s in side.squads if s.troop and not s.reserve) for side in sides)
    forces = " against ".join(f"{count:,}" for count in counts if count)
    return forces if level.player_side is not None else f"{forces}, to watch"
