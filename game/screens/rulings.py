"""Rules in words: what each is called, what it says, and whose it is."""

from game.content.rulebook import Rulebook
from game.content.rulebook_entry import Origin
from game.rules.ids import Rule
from game.screens.ui.canvas import Row
from game.screens.ui.theme import ASIDE, FAINT, GOLD, SMALL

_ORIGINS = {Origin.OWN: "book’s own", Origin.BORROWED: "borrowed", Origin.HOUSE: "house rule"}


def rule_name(rule: Rule) -> str:
    return rule.replace("-", " ").capitalize()


def source_of(rule: Rule, book: Rulebook) -> str:
    return str(book.source(rule)) if book.has(rule) else "not in this book"


def credited(name: str, rule: Rule | None, book: Rulebook) -> str:
    """A modifier's name, with a word for whose rule it is."""
    name = sentence(name)
    return f"{name} ({_ORIGINS[book.source(rule).origin]})" if rule and book.has(rule) else name


def ruling(rule: Rule, book: Rulebook) -> list[Row]:
    return [
        Row(rule_name(rule), SMALL.coloured(GOLD), ruled=True),
        Row(sentence(source_of(rule, book)), ASIDE),
        Row(book.summary(rule), FAINT),
    ]


def sentence(words: str) -> str:
    """With a capital at the start, and the rest left alone."""
    return words[:1].upper() + words[1:]
