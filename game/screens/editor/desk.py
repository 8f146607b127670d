"""What the editor's field, panels and keys all share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import pygame

from game.content.faults import ContentError
from game.content.field import Point
from game.content.problems import Steps
from game.content.raw_json import lookup
from game.editing.draft import Draft
from game.editing.parts import Part, parts_of
from game.editing.placing import Tool, Toolbox, duplicate
from game.editing.salvage import sides_of
from game.editing.sheet import Sheet
from game.editing.stage import Stage
from game.editing.titles import nearest_page, title
from game.screens.app import App
from game.screens.editor.menu import Menu
from game.screens.faults import worded
from game.screens.ui.notice import Notice
from game.screens.ui.typist import Typist
from game.view.camera import Camera
from game.view.scene import Scene

PANEL = 312
TOP_BAR = 44
FOOT = 28
UNPLAYABLE = "It cannot be played until its faults are mended. Click one to go to it."
_NOTICE_SECONDS = 6
_KEY_REPEAT = (400, 35)
"""Milliseconds."""


class Typing(NamedTuple):
    steps: Steps
    typist: Typist
    accept: Callable[[str], object]
    """It may raise ValueError."""


class Desk:
    def __init__(self, app: App, draft: Draft) -> None:
        self.app, self.draft = app, draft
        self.toolbox = Toolbox()
        self.selected: Steps = ()
        """The object whose page is open."""
        self.typing: Typing | None = None
        self.menu: Menu | None = None
        self.notice = Notice(_NOTICE_SECONDS)
        self.pictures_wanted = 0
        """How many small pictures were asked for in this frame, and had not been painted."""
        self._painted: set[object] = set()
        self.stage = Stage(draft.data)
        self.parts = parts_of(draft.data)
        self.scene = Scene(self.stage.level, hurried=True)
        self.camera = Camera(self.view_size, self.stage.level.field.size)

    @property
    def view_size(self) -> tuple[int, int]:
        """The pixels that the field has."""
        return self.app.size[0] - round(PANEL * self.app.scale), self.app.size[1]

    @property
    def part(self) -> Part:
        return Part(self.selected, lookup(self.draft.data, *self.selected))

    @property
    def here(self) -> Point:
        """The middle of the view."""
        (x, y), (width, depth) = self.camera.centre, self.camera.field_size
        return round(max(0, min(x, width))), round(max(0, min(y, depth)))

    @property
    def can_remove(self) -> bool:
        return len(self.selected) > 1

    def select(self, steps: Steps) -> None:
        self.finish_typing()
        self.selected = nearest_page(self.draft.data, steps)

    def go_to(self, steps: Steps) -> None:
        """Select it, and bring it into view."""
        self.select(steps)
        self.toolbox.tool = Tool.SELECT
        west, north, east, south = self.camera.visible()
        places = list(self.part.points.values())
        if places and not any(west < x < east and north < y < south for x, y in places):
            self.camera.look_at(*places[0])

    @contextmanager
    def change(self) -> Iterator[Sheet]:
        self.finish_typing()
        try:
            with self.draft.change() as sheet:
                yield sheet
        except ContentError as error:
            self.complain(worded(error.faults[0]))
        self.refresh()

    def undo(self) -> None:
        self.finish_typing()
        self.draft.undo()
        self.refresh()

    def redo(self) -> None:
        self.finish_typing()
        self.draft.redo()
        self.refresh()

    def remove(self) -> None:
        if self.can_remove:
            self.tell(f"Removed {title(self.draft.data, self.selected)}.")
            with self.change() as sheet:
                sheet.remove(self.selected)
                self.selected = self.selected[:-1]

    def duplicate(self) -> None:
        if self.can_remove and self.part.points:
            with self.change() as sheet:
                self.selected = duplicate(sheet, self.part)

    def refresh(self) -> None:
        """Catch up with the draft."""
        data, field = self.draft.data, self.stage.level.field
        self.stage, self.parts, self.menu = Stage(data), parts_of(data), None
        self.selected = nearest_page(data, self.selected)
        if self.draft.level and self.notice.text == UNPLAYABLE:
            self.notice.clear()
        self.toolbox.side = min(self.toolbox.side, len(sides_of(data)[1:]))
        if squad := self.stage.squad(self.selected):
            self.toolbox.count = squad.count
        if self.toolbox.recruit not in self.stage.recruits:
            self.toolbox.recruit = Toolbox.recruit
        if self.stage.level.field != field:
            self.scene = Scene(self.stage.level, hurried=True)
        if (size := self.stage.level.field.size) != field.size:
            self.camera.field_size = size
            self.camera.frame(0, 0, *size)

    def can_afford(self, picture: object) -> bool:
        """One new picture is painted in each frame, so that a palette opens at once."""
        if picture not in self._painted:
            self.pictures_wanted += 1
            if self.pictures_wanted == 1:
                self._painted.add(picture)
        return picture in self._painted

    def begin_typing(self, typing: Typing) -> None:
        self.finish_typing()
        self.typing = typing
        pygame.key.start_text_input()
        pygame.key.set_repeat(*_KEY_REPEAT)

    def finish_typing(self, *, accepting: bool = True) -> None:
        typing, self.typing = self.typing, None
        if not typing:
            return
        pygame.key.stop_text_input()
        pygame.key.set_repeat()
        try:
            if accepting:
                typing.accept(typing.typist.text)
        except ValueError as error:
            self.complain(f"Not changed: {error}.")

    def tell(self, notice: str) -> None:
        self.notice.show(notice)

    def complain(self, notice: str) -> None:
        self.notice.show(notice, bad=True)
