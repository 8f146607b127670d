"""Arguments and options that several commands share."""

import math
import re
from typing import TYPE_CHECKING, Annotated

import typer

from game.content.spelling import fold, quote, suggest

if TYPE_CHECKING:
    from game.content.rulebook import Rulebook

EVERY_BOOK = "all"
_LEAST, _MOST = (320, 200), (7680, 4320)


def finite_seconds(seconds: float | None) -> float | None:
    if seconds is not None and not math.isfinite(seconds):
        raise typer.BadParameter("give a number of seconds")
    return seconds


def pixels_of(size: str) -> tuple[int, int]:
    if given := re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", size):
        width, height = int(given[1]), int(given[2])
        if _LEAST[0] <= width <= _MOST[0] and _LEAST[1] <= height <= _MOST[1]:
            return width, height
    limits = "from {}x{} to {}x{}".format(*_LEAST, *_MOST)
    raise typer.BadParameter(f"it must be like 1280x720, {limits}", param_hint="--size")


def known_book(name: str | None) -> str | None:
    """The proper name of a shipped rulebook. Any other name is a wrong call."""
    if name is None:
        return None
    from game.content.rulebook import Rulebook

    books = {fold(book): book for book in Rulebook.library()}
    if fold(name) not in books:
        raise typer.BadParameter(f"no rulebook {quote(name)}; {suggest(name, books.values())}")
    return books[fold(name)]


def book_or_all(name: str | None) -> str | None:
    return EVERY_BOOK if name and fold(name) == EVERY_BOOK else known_book(name)


LevelArgument = Annotated[
    str,
    typer.Argument(
        metavar="LEVEL", help="A level file, a shipped level's name, or a saved battle."
    ),
]
RulesOption = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar="BOOK",
        callback=known_book,
        help="Fight under this rulebook instead of the level's own.",
    ),
]
"""Apply it with `level.under(rules)`."""
SeedOption = Annotated[
    int | None,
    typer.Option(
        "--seed",
        metavar="N",
        min=0,
        max=2**63 - 1,
        help="Choose the dice; by default the level does.",
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]


def books_named(names: list[str] | None) -> "list[Rulebook]":
    from game.content.rulebook import Rulebook

    known = dict.fromkeys(map(book_or_all, names or ()))
    if EVERY_BOOK in known:
        return list(Rulebook.shipped().values())
    return [Rulebook.named(name) for name in known if name]


def books_to_compare(names: list[str] | None) -> "list[Rulebook]":
    from game.content.scene import MOST_BOOKS

    books = books_named(names)
    if len(books) > MOST_BOOKS:
        message = f"at most {MOST_BOOKS} books fit side by side"
        raise typer.BadParameter(message, param_hint="--rules")
    return books
