"""The list of battles."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import Rect

from game.content.faults import ContentError
from game.content.level import Level
from game.content.library import SHELVES, own_folder
from game.content.loading import Listing, listed, own_levels
from game.editing.draft import Draft
from game.paths import LEVELS
from game.screens.app import App, Screen
from game.screens.faults import fault_rows
from game.screens.keys import Command
from game.screens.menus import backdrop
from game.screens.menus.briefing import Briefing
from game.screens.menus.chart import draw_chart
from game.screens.reloading import Reloader
from game.screens.routes import to_editor
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Canvas, Control, Row
from game.screens.ui.plates import Plate
from game.screens.ui.prose import explanation
from game.screens.ui.theme import ASIDE, BODY, INK, IVORY, LABEL, RUBRIC, SMALL, WARNING

_PITCH = 58
_HEADING = 26
_SHELVES = ("Tutorials", "Single battles", "From the campaign")
_MOST_FAULTS = 50


class LevelList(Screen):
    def __init__(self, app: App, shipped: list[Listing], chosen: Path | None = None) -> None:
        super().__init__(app)
        self._shipped = shipped
        self._list = widgets.Scroller("levels")
        self._page = widgets.Scroller("about the level")
        self._gather(chosen)

    def update(self, seconds: float) -> bool:
        if was_away := self._was_away:
            self._gather(self._listings[self._chosen].path if self._listings else None)
        return was_away

    def update_beneath(self, seconds: float) -> bool:
        self._was_away = True
        return False

    def reload(self) -> bool:
        self._was_away = True
        return self.app.screens[-1] is self

    def command(self, command: Command) -> None:
        if command is Command.CONFIRM:
            self._brief()
        elif command in (Command.PAN_UP, Command.PAN_DOWN) and self._listings:
            step = 1 if command is Command.PAN_DOWN else -1
            self._show((self._chosen + step) % len(self._listings))
        else:
            super().command(command)

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw(canvas)
        room = widgets.dialogue(canvas, "Battles", (960, 616))
        shelf = Rect(room.left, room.top, 340, room.height - 54)
        with self._list.window(canvas, shelf, self._top(len(self._listings)) - 4) as area:
            for number in range(len(self._listings)):
                rect = Rect(area.left, area.top + self._top(number), area.width, _PITCH - 4)
                if heading := self._headings.get(number):
                    canvas.text(heading, LABEL, rect.move(2, -_HEADING).move_to(height=_HEADING))
                if canvas.shows(rect):
                    self._draw_entry(canvas, number, rect)
        if self._listings:
            page = Rect(shelf.right + 6, room.top, room.width - shelf.width - 6, shelf.height)
            self._draw_page(canvas, self._listings[self._chosen], page)
        foot = Rect(room.left, room.bottom - 42, 180, 42)
        widgets.button(canvas, "Back", foot, self.close)
        foot.right = room.right
        widgets.button(canvas, "Briefing", foot, self._brief if self._level else None, lit=True)
        about = f"Levels in {own_folder()}, or dropped on this window, are listed here."
        tip = partial(explanation, "Open it in the editor", about)
        widgets.button(
            canvas, "Edit", foot.move(-190, 0), self._edit if self._draft else None, tip=tip
        )

    @property
    def _level(self) -> Level | None:
        return self._listings[self._chosen].level if self._listings else None

    @property
    def _draft(self) -> Draft | None:
        """The chosen level, unless it is too broken for the editor."""
        if self._listings and self._chosen not in self._drafts:
            self._drafts[self._chosen] = None
            with suppress(ContentError):
                self._drafts[self._chosen] = Draft(self._listings[self._chosen].path)
        return self._drafts.get(self._chosen)

    def _gather(self, chosen: Path | None) -> None:
        """Read the user's levels afresh, since they may have been changed."""
        own = own_levels()
        known = {each.path for each in own + self._shipped}
        groups = {
            "Dropped on the window": listed([p for p in self.app.dropped if p not in known]),
            "Your own": own,
        } | {
            heading: [each for each in self._shipped if each.path.parent == shelf]
            for heading, shelf in zip(_SHELVES, SHELVES, strict=True)
        }
        self._listings: list[Listing] = []
        self._headings: dict[int, str] = {}
        self._drafts: dict[int, Draft | None] = {}
        self._was_away = False
        for heading, group in groups.items():
            self._headings |= {len(self._listings): heading} if group else {}
            self._listings += group
        self._show(next((n for n, each in enumerate(self._listings) if each.path == chosen), 0))

    def _top(self, number: int) -> int:
        return number * _PITCH + sum(first <= number for first in self._headings) * _HEADING

    def _show(self, number: int) -> None:
        self._choose(number)
        self._list.offset = self._top(number) - 3 * _PITCH

    def _draw_entry(self, canvas: Canvas, number: int, rect: Rect) -> None:
        listing = self._listings[number]
        name = f"level {listing.name}"
        control = Control(name, rect, partial(self._choose, number), double_click=self._brief)
        line = widgets.list_entry(canvas, listing.title, control, chosen=number == self._chosen)
        if listing.level:
            canvas.text(_forces(listing.level), ASIDE.coloured(IVORY), line)
        else:
            style = WARNING.coloured(IVORY) if number == self._chosen else WARNING
            canvas.text("This level has faults", style, line)

    def _draw_page(self, canvas: Canvas, listing: Listing, page: Rect) -> None:
        canvas.plate(Plate.PARCHMENT, page)
        text = page.inflate(-44, -36)
        if listing.level:
            draw_chart(canvas, listing.level, text.move_to(height=270))
            text = text.move_to(top=text.top + 280, height=text.height - 280)
            rows = [Row(listing.level.briefing, BODY.coloured(INK))]
        else:
            rows = [Row("This level cannot be played until it is mended.", BODY.coloured(RUBRIC))]
            rows.append(Row(str(listing.path), SMALL.coloured(INK)))
            faults = listing.faults[:_MOST_FAULTS]
            rows += fault_rows(faults, SMALL.coloured(RUBRIC), BODY.coloured(INK))
        text.width += self._page.BAR
        height = prose.height(canvas, rows, text.width - self._page.BAR)
        with self._page.window(canvas, text, height) as area:
            prose.write(canvas, rows, area)

    def _choose(self, number: int) -> None:
        self._chosen, self._page.offset = number, 0

    def _brief(self) -> None:
        if self._level:
            self.app.open(Reloader(self.app, self._listings[self._chosen].path, self._level))
            self.app.open(Briefing(self.app, self._level))

    def _edit(self) -> None:
        draft = self._draft
        assert draft
        self.app.open(to_editor(self.app, draft, needs_name=draft.path.is_relative_to(LEVELS)))


def _forces(level: Level) -> str:
    sides = sorted(level.sides, key=lambda side: not side.player)
    counts = (sum(s.count for s in side.squads if s.troop and not s.reserve) for side in sides)
    forces = " against ".join(f"{count:,}" for count in counts if count)
    if "against" not in forces:
        return f"{forces or 'Nobody'} on the field"
    return forces if level.player_side is not None else f"{forces}, to watch"
