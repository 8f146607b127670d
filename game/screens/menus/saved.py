"""The list of saves and replays."""

from contextlib import closing
from datetime import datetime
from functools import partial
from pathlib import Path

from pygame import Rect

from game.battle.clock import TICKS_PER_SECOND
from game.content.level import Level
from game.screens.app import App
from game.screens.keys import Command
from game.screens.menus.browser import Browser, Item
from game.screens.menus.chart import draw_chart
from game.screens.menus.naming import Naming
from game.screens.numerals import clock
from game.screens.routes import to_replay, to_saved_battle
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Action, Canvas, Row
from game.screens.ui.prose import explanation
from game.screens.ui.theme import ASIDE, BODY, HEADING, INK, IVORY, RUBRIC, SEPIA, SMALL, WARNING
from game.storage.archive import About, Archive, Kind
from game.storage.errors import StorageError, reading
from game.storage.levels import read_level
from game.storage.replays import read_replay
from game.storage.saves import read_save
from game.storage.user_files import Entry, Folder, UserFiles

_TABS = 44
_UNNAMED = {
    Folder.QUICK: "Quick-save",
    Folder.AUTO: "Autosave",
    Folder.RESCUED: "Rescued",
    Folder.RECENT: "Recent",
}
_EMPTY = {
    Kind.SAVE: "No battle has been saved yet.",
    Kind.REPLAY: "Each battle that you fight will be here.",
}


class SavedBattles(Browser):
    def __init__(self, app: App, leave_battle: Action | None = None) -> None:
        """`leave_battle` closes the one in hand, before another is loaded."""
        super().__init__(app, "Saved battles")
        self._leave_battle = leave_battle
        self._files = UserFiles()
        self._show(Kind.SAVE)

    def update(self, seconds: float) -> bool:
        if stale := self._stale:
            self._show(self._kind)
        return stale

    def command(self, command: Command) -> None:
        if command in (Command.PAN_LEFT, Command.PAN_RIGHT):
            self._show(Kind.SAVE if command is Command.PAN_LEFT else Kind.REPLAY)
        else:
            super().command(command)

    def _draw_shelf(self, canvas: Canvas, shelf: Rect) -> None:
        tabs = shelf.move_to(width=shelf.width - self._list.BAR, height=_TABS - 10)
        for kind, tab in zip(Kind, widgets.columns(tabs, len(Kind), 4), strict=True):
            label = f"{kind.capitalize()}s"
            widgets.button(canvas, label, tab, partial(self._show, kind), lit=kind is self._kind)
        super()._draw_shelf(canvas, shelf.move_to(height=shelf.height - _TABS, bottom=shelf.bottom))

    def _draw_summary(self, canvas: Canvas, number: int, line: Rect) -> None:
        entry, aside = self._entries[number], ASIDE.coloured(IVORY)
        canvas.text(when := _date(entry), aside, line, "right")
        line.width -= canvas.width(when, aside) + 10
        if about := entry.about:
            canvas.text(f"{_UNNAMED.get(entry.folder, about.level)}, {_time(about)}", aside, line)
        else:
            canvas.text("It cannot be opened", WARNING, line)

    def _draw_page(self, canvas: Canvas, text: Rect) -> None:
        if not self._entries:
            canvas.text(_EMPTY[self._kind], BODY.coloured(SEPIA), text, "centre")
            return
        entry, rows = self._entries[self._chosen], []
        if self._trouble:
            rows = [Row(f"This file {self._trouble}.", BODY.coloured(RUBRIC))]
        elif self._level and entry.about:
            draw_chart(canvas, self._level, text.move_to(height=250))
            text = text.move_to(top=text.top + 260, height=text.height - 260)
            rows = _details(entry, entry.about, self._level)
        rows.append(Row(str(entry.path), ASIDE.coloured(SEPIA), ruled=True))
        with canvas.clipped(text):
            prose.write(canvas, rows, text)

    def _draw_buttons(self, canvas: Canvas, last: Rect) -> None:
        sound = bool(self._entries) and not self._trouble
        verb = "Load" if self._kind is Kind.SAVE else "Watch"
        widgets.button(canvas, verb, last, self._open if sound else None, lit=True)
        foot = last.move_to(width=150, right=last.left - 10)
        tip = partial(explanation, "Name", "What has a name is never thrown away.")
        widgets.button(canvas, "Name", foot, self._ask_name if sound else None, tip=tip)
        label, delete = "Delete it?" if self._deleting else "Delete", self._delete
        place, able = foot.move(-160, 0), bool(self._entries)
        widgets.button(canvas, label, place, delete if able else None, lit=self._deleting)

    def _show(self, kind: Kind) -> None:
        self._kind, self._stale = kind, False
        self._entries = self._files.entries(*(folder for folder in Folder if folder.kind is kind))
        self._items = [Item(f"entry {n}", _title(each)) for n, each in enumerate(self._entries)]
        self._turn_to(0)

    def _choose(self, number: int) -> None:
        self._chosen, self._deleting, self._trouble = number, False, ""
        self._level: Level | None = None
        if self._entries:
            self._try(self._read_level)

    def _read_level(self) -> None:
        with closing(Archive(self._path)) as archive, reading(self._path):
            self._level, _ = read_level(archive)

    @property
    def _path(self) -> Path:
        return self._entries[self._chosen].path

    def _open(self) -> None:
        if self._entries:
            self._try(self._load if self._kind is Kind.SAVE else self._watch)

    def _load(self) -> None:
        battle, self._stale = to_saved_battle(self.app, read_save(self._path)), True
        if self._leave_battle:
            self._leave_battle()
        self.app.open(battle)

    def _watch(self) -> None:
        self.app.open(to_replay(self.app, read_replay(self._path)))
        self._stale = True

    def _ask_name(self) -> None:
        entry = self._entries[self._chosen]

        def rename(name: str) -> None:
            if entry.folder in _UNNAMED or name != entry.path.stem:
                self._stale = self._try(partial(self._files.rename, entry, name))

        self.app.open(Naming(self.app, f"Name the {self._kind}", _title(entry), rename))

    def _delete(self) -> None:
        """At the second click."""
        if self._deleting:
            self._stale = self._try(partial(self._files.delete, self._path))
        self._deleting = not self._deleting

    def _try(self, action: Action) -> bool:
        try:
            action()
        except StorageError as error:
            self._trouble = error.reason
            return False
        return True


def _title(entry: Entry) -> str:
    return entry.about.level if entry.about and entry.folder in _UNNAMED else entry.path.stem


def _time(about: About) -> str:
    return clock(round(about.seconds * TICKS_PER_SECOND))


def _date(entry: Entry) -> str:
    written = datetime.fromtimestamp(entry.written)
    return f"{written.day} {written:%b %Y, %H:%M}"


def _details(entry: Entry, about: About, level: Level) -> list[Row]:
    side = "Neither" if about.player is None else level.sides[about.player].name
    facts = {"Rules": about.book, "Your side": side, "Time in the battle": _time(about)}
    rows = [
        Row(about.level, HEADING.coloured(RUBRIC)),
        *(Row(name, SMALL.coloured(INK), fact) for name, fact in facts.items()),
        Row(about.ending, SMALL.coloured(INK)),
    ]
    if entry.folder.most:
        fate = (
            f"Only the latest {entry.folder.most} of these are kept. Name it to keep it for good."
        )
        rows.append(Row(fate, ASIDE.coloured(RUBRIC)))
    return [row for row in rows if row.text]
