"""The manual's page of rules, written from the rulebooks.

`python -m game.rules.manual docs/rules.md` brings that page up to date.
"""

import sys
from pathlib import Path

from game.content.rulebook import Rulebook
from game.content.rulebook_entry import Origin
from game.rules.ids import CHAPTERS, Rule

HEADING = "## Common ground\n"
_FILMED = (Rule.LANCE_BREAKAGE, Rule.LASSO, Rule.BRACE_AGAINST_SWOOP)


def with_tables(page: str) -> str:
    """The page, with everything after HEADING written afresh."""
    books = list(Rulebook.shipped().values())
    sections = [_section("common-ground", books)]
    for rule in Rule:
        if rule in CHAPTERS:
            sections.append(f"\n## {CHAPTERS[rule]}\n")
        sections.append(_section(rule, books))
    return page.partition(HEADING)[0] + HEADING + "".join(sections)


def _section(rule: str, books: list[Rulebook]) -> str:
    about = Rulebook.about(rule)
    sharing: dict[tuple[str, str], list[str]] = {}
    # A ruling is spelt out before the rows that refer to it, and books without one come last.
    for book in sorted(books, key=lambda book: (not book.has(rule), _repeats_lender(rule, book))):
        sharing.setdefault(_cells(rule, book), []).append(f"`{book.name}`")
    rows = "".join(
        f"| {', '.join(names)} | {whose} | {ruling} |\n"
        for (whose, ruling), names in sharing.items()
    )
    if rule in _FILMED:
        about += f"\n\n![The scene in the gallery](pictures/{rule}.gif)"
    return f"\n### {rule}\n\n{about}\n\n| book | whose | ruling |\n|---|---|---|\n{rows}"


def _cells(rule: str, book: Rulebook) -> tuple[str, str]:
    if not book.has(rule):
        return "–", "No such rule."
    if _repeats_lender(rule, book):
        return _whose(rule, book), f"As `{book.entry(rule).lender}`."
    return _whose(rule, book), book.summary(rule) + _house(rule, book)


def _repeats_lender(rule: str, book: Rulebook) -> bool:
    """Whether a book says only what its lender does, but cannot share that book's row."""
    name = book.entry(rule).lender
    if name is None or not book.has(rule):
        return False
    lender = Rulebook.named(name)
    return lender.summary(rule) == book.summary(rule) and _whose(rule, lender) != _whose(rule, book)


def _whose(rule: str, book: Rulebook) -> str:
    entry = book.entry(rule)
    if entry.source is Origin.HOUSE or not (entry.credit or entry.lender):
        return entry.source
    lender = entry.credit or f"`{entry.lender}`"
    return (
        f"borrowed from {lender}"
        if entry.source is Origin.BORROWED
        else f"own, partly from {lender}"
    )


def _house(rule: str, book: Rulebook) -> str:
    entry = book.entry(rule)
    numbers = ", ".join(f"`{name}` {entry.shown(name)}" for name in entry.house)
    return f" House numbers: {numbers}." if numbers else ""


if __name__ == "__main__":
    manual = Path(sys.argv[1])
    manual.write_text(with_tables(manual.read_text("utf-8")), "utf-8")
