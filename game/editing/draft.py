"""A level that is being edited: its history, its faults and its file."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import jsonyx

from game.content.faults import ContentError, Fault
from game.content.level import Level
from game.content.loading import level_in
from game.content.reading import LARGEST_FILE, Document
from game.editing.salvage import field_of
from game.editing.sheet import Sheet
from game.editing.starter import blank
from game.files import write_whole

_MOST_HISTORY = 100 * 2**20
"""Characters, over all the versions kept for undoing."""


class Draft:
    """It may have faults, as work in hand does, but it is always well-formed and has a field."""

    def __init__(self, path: Path, content: bytes | None = None) -> None:
        """With `content`, it begins a file that does not exist yet. Raises ContentError."""
        document = Document(path, content)
        if not field_of(document.data):
            level_in(document)  # which says what is wrong
        self.path = path
        self._original = document
        self._on_disk = None if content else document.content
        self._saved = document.text
        self._past: list[str] = []
        self._future: list[str] = []
        self._become(document.text)

    @classmethod
    def blank(cls, path: Path) -> "Draft":
        return cls(path, blank(path).encode())

    @property
    def is_changed(self) -> bool:
        return self.text != self._saved

    @property
    def is_new(self) -> bool:
        return self._on_disk is None

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    @property
    def content(self) -> bytes:
        """In the encoding and with the line endings that it came in."""
        original = self._original
        if self.text == original.text:
            return original.content
        encoding = jsonyx.detect_encoding(original.content)
        ending = re.search("\r\n?|\n", original.content.decode(encoding))
        return self.text.replace("\n", ending[0] if ending else "\n").encode(encoding)

    @contextmanager
    def change(self) -> Iterator[Sheet]:
        """All that is done to the sheet is one step to undo. Raises ContentError, past a limit."""
        sheet, before = Sheet(self.text), self.text
        yield sheet
        if sheet.text != before:
            self._become(sheet.text)
            self._past = [*self._past, before][-max(_MOST_HISTORY // len(before), 1) :]
            self._future = []

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def would_overwrite(self, path: Path) -> bool:
        """Whether saving there would destroy something that this draft has not seen."""
        try:
            with path.open("rb") as file:
                there = file.read(LARGEST_FILE + 1)
        except OSError:
            return False  # if there is a file, saving will say what is wrong with it
        return there != self.content and (path != self.path or there != self._on_disk)

    def save(self, path: Path) -> None:
        """Raises OSError."""
        write_whole(path, self.content)
        self.path, self._on_disk, self._saved = path, self.content, self.text

    def take_in(self) -> None:
        """Take up the file as it now is, as a step that can be undone. Raises ContentError."""
        fresh, mine = Draft(self.path), self.text
        self._original, self._on_disk, self._saved = fresh._original, fresh._on_disk, fresh.text
        if fresh.text != mine:
            self._become(fresh.text)
            self._past, self._future = [*self._past, mine], []

    def _travel(self, source: list[str], other: list[str]) -> None:
        if source:
            other.append(self.text)
            self._become(source.pop())

    def _become(self, text: str) -> None:
        document = Document(self.path, text.encode())
        self.text, self.data = text, document.data
        self.faults: tuple[Fault, ...] = ()
        self.level: Level | None = None
        """None while it cannot be played."""
        try:
            self.level = level_in(document, strict=True)
        except ContentError as error:
            self.faults = error.faults
            with suppress(ContentError):  # with things out of reach, it still plays
                self.level = level_in(document)
