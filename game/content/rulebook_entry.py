"""What every entry of a rulebook has: whose rule it is, and a summary."""

from dataclasses import dataclass
from string import Template
from typing import Annotated, Self

from pydantic import (
    AfterValidator,
    Field,
    ModelWrapValidatorHandler,
    WithJsonSchema,
    field_validator,
    model_validator,
)

from game.content.measures import DiceRoll, Size
from game.content.model import Model, Name, Number, Prose, Whole
from game.content.problems import Problem, refusal, unknown
from game.content.spelling import Word, fold, quote

BOOKS = ("2e", "oa", "dsg", "wsg", "bx", "majestic", "dark-eye")
"""The ids of the shipped books, with the default first."""

BookId = Annotated[Name, WithJsonSchema({"type": "string", "enum": list(BOOKS)})]
Bonus = Annotated[Whole, Field(ge=-20, le=20)]
Count = Annotated[Whole, Field(ge=0, le=100)]
Divisor = Annotated[Whole, Field(ge=1, le=100)]
Natural = Annotated[Whole, Field(ge=1, le=20)]
Measure = Annotated[Number, Field(ge=0, le=1000)]
Share = Annotated[Number, Field(ge=0, le=1)]


@dataclass(frozen=True)
class OnDie:
    """Marks a roll that is needed. Past `most` it is a fault, though one that still plays."""

    most: int
    advice: str


SavingRoll = Annotated[Count, OnDie(21, "a d20 must reach it, so give 1 to 20, or 21 for never")]
CheckScore = Annotated[Count, OnDie(25, "it is a score that a d20 must not pass, so give 0 to 25")]
ChanceInSix = Annotated[Count, OnDie(6, "it is a chance in 6, so give 0 to 6")]


def _adds_only(dice: DiceRoll) -> DiceRoll:
    if dice.bonus < 0:
        raise ValueError("dice that are rolled many times over cannot take anything off")
    return dice


RepeatedDice = Annotated[DiceRoll, AfterValidator(_adds_only)]

NOTHING = DiceRoll(0, 1)
"""No dice: as a fall, it leaves a man prone but unhurt."""


def book_id(spelt: object) -> str | None:
    """The shipped book that a file means by this, if any."""
    return next((name for name in BOOKS if fold(name) == fold(str(spelt))), None)


class Origin(Word):
    OWN = "own"
    BORROWED = "borrowed"
    HOUSE = "house"


class Ruling(Model):
    """One book's way with one rule."""

    source: Origin = Origin.HOUSE
    """Whether it is the book's own, borrowed from another, or a house ruling."""
    lender: BookId | None = Field(default=None, alias="from")
    """The shipped book that supplies every field that this entry leaves out."""
    credit: Name | None = None
    """The book it comes from, where that is not one of those shipped."""
    house: tuple[Name, ...] = Field(default=(), max_length=40)
    """The fields whose values are house numbers. Those that a level changes are added."""
    summary: Prose = ""
    """The rule in a sentence or two. `$field` stands for the value of that field."""

    @field_validator("lender")
    @classmethod
    def _is_shipped(cls, lender: str | None) -> str | None:
        if lender and not book_id(lender):
            raise refusal(unknown("rulebook", lender, BOOKS))
        return lender and book_id(lender)

    @model_validator(mode="after")
    def _marks_its_own_fields(self) -> Self:
        numbers = self.numbers()
        problems = [
            unknown("field", name, numbers, ("house", index))
            for index, name in enumerate(self.house)
            if name not in numbers
        ]
        if problems:
            raise refusal(*problems)
        return self

    @classmethod
    def from_value(cls, value: object, build: ModelWrapValidatorHandler[Self]) -> Self:
        if not isinstance(value, dict | Ruling):
            keys = ", ".join(map(quote, cls.numbers()))
            raise refusal(
                Problem(f"a rule must be an object in {{curly brackets}}, with any of {keys}")
            )
        return super().from_value(value, build)

    @classmethod
    def numbers(cls) -> list[str]:
        """The fields that decide play, rather than say whose the rule is."""
        return [name for name in cls.model_fields if name not in Ruling.model_fields]

    @property
    def wording(self) -> str:
        """The summary, with its numbers filled in."""
        values = {name: self.shown(name) for name in type(self).model_fields}
        return Template(self.summary).safe_substitute(values).replace("+−", "−")

    def shown(self, name: str) -> str:
        """The value of a field, as it reads in a sentence."""
        return _show(getattr(self, name))


class OptionalRuling(Ruling):
    """A rule that a book may do without."""

    in_force: bool = True
    """Whether the rule applies at all."""

    @property
    def wording(self) -> str:
        return super().wording if self.in_force else "This book has no such rule."


def _show(value: object) -> str:
    if isinstance(value, DiceRoll):
        return str(value).replace("-", "−")
    if isinstance(value, Size):
        return value.word
    if value is None:
        return "none"
    if isinstance(value, tuple):
        return ", ".join(map(_show, value))
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, int | float):
        return f"{value:g}".replace("-", "−")
    return str(value)
