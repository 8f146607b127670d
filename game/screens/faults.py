"""The faults in a file, as rows to read."""

from collections.abc import Iterable

from game.content.faults import Fault
from game.screens.ui.canvas import Row
from game.screens.ui.theme import Face, Style


def fault_rows(faults: Iterable[Fault], place: Style, message: Style) -> list[Row]:
    rows = []
    for fault in faults:
        where = f"Line {fault.line}, column {fault.column}" if fault.line else fault.file
        rows += [Row(where, place, ruled=True), Row(worded(fault), message)]
        source = message._replace(face=Face.ITALIC, size=14)
        rows += [Row(line.strip(), source, indent=14) for line in fault.excerpt[:1]]
    return rows


def worded(fault: Fault) -> str:
    """With proper quotation marks, since a backtick is a mere speck in these typefaces."""
    pieces = fault.message.split("`")
    return "".join(f"“{piece}”" if n % 2 else piece for n, piece in enumerate(pieces))
