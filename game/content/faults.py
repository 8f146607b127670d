"""Faults in a file, each with its place."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.content.spelling import printable

_EXCERPT = 96


@dataclass(frozen=True, order=True, slots=True)
class Fault:
    file: str
    line: int
    """Counted from 1, as `column` is; 0 when the file could not be opened."""
    column: int
    message: str
    source: str = ""
    """The text of that line."""
    steps: tuple[str | int, ...] = field(default=(), compare=False)
    """The keys and indices that lead to it."""

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}:{self.column}" if self.line else self.file
        return printable(f"{place}: {self.message}")

    @property
    def excerpt(self) -> list[str]:
        """The line, cut down to the part that matters, over a caret that marks the column."""
        if not self.source.strip():
            return []
        indent = min(len(self.source) - len(self.source.lstrip()), self.column - 1)
        start = max(indent, min(self.column - _EXCERPT // 2, len(self.source) - _EXCERPT))
        shown = printable(self.source[start : start + _EXCERPT]).rstrip()
        return [f"    {shown}", "    " + " " * (self.column - 1 - start) + "^"]


class ContentError(Exception):
    """A file cannot be used. `str` gives every fault, each with the line it is on."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(line for fault in self.faults for line in (str(fault), *fault.excerpt))
