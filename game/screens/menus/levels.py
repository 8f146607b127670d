"""The list of battles."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import Rect

from game.content.faults import ContentError
from game.content.level import Level
from game.content.library import SHELVES, own_folder
from game.content.listing import Listing, listed, own_levels
from game.editing.draft import Draft
from game.paths import LEVELS
from game.screens.app import App
from game.screens.faults import fault_rows
from game.screens.menus.briefing import Briefing
from game.screens.menus.browser import Browser, Item
from game.screens.menus.chart import draw_chart
from game.screens.reloading import Reloader
from game.screens.routes import to_editor
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Canvas, Row
from game.screens.ui.prose import explanation
from game.screens.ui.theme import ASIDE, BODY, INK, IVORY, RUBRIC, SMALL, WARNING

_SHELVES = ("Tutorials", "Single battles", "From the campaign")
_MOST_FAULTS = 50


class LevelList(Browser):
    def __init__(self, app: App, shipped: list[Listing], chosen: Path | None = None) -> None:
        super().__init__(app, "Battles")
        self._shipped = shipped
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

    def _draw_buttons(self, canvas: Canvas, last: Rect) -> None:
        widgets.button(canvas, "Briefing", last, self._open if self._level else None, lit=True)
        about = f"Levels in {own_folder()}, or dropped on this window, are listed here."
        tip = partial(explanation, "Open it in the editor", about)
        widgets.button(
            canvas, "Edit", last.move(-190, 0), self._edit if self._draft else None, tip=tip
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
        self._listings = [each for group in groups.values() for each in group]
        self._drafts: dict[int, Draft | None] = {}
        self._was_away = False
        self._items = [
            Item(f"level {each.name}", each.title, "" if n else heading)
            for heading, group in groups.items()
            for n, each in enumerate(group)
        ]
        self._turn_to(next((n for n, each in enumerate(self._listings) if each.path == chosen), 0))

    def _draw_summary(self, canvas: Canvas, number: int, line: Rect) -> None:
        listing = self._listings[number]
        if listing.level:
            canvas.text(_forces(listing.level), ASIDE.coloured(IVORY), line)
        else:
            style = WARNING.coloured(IVORY) if number == self._chosen else WARNING
            canvas.text("This level has faults", style, line)

    def _draw_page(self, canvas: Canvas, text: Rect) -> None:
        if not self._listings:
            return
        listing = self._listings[self._chosen]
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

    def _open(self) -> None:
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
