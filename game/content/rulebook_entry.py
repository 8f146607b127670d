"""What every entry of a rulebook has: whose rule it is, and a summary."""

from string import Template
from typing import Annotated

from pydantic import AfterValidator, Field

from game.content.measures import DiceRoll
from game.content.model import Model, Name, Number, Prose, Whole
from game.content.spelling import Word

Bonus = Annotated[Whole, Field(ge=-20, le=20)]
Count = Annotated[Whole, Field(ge=0, le=100)]
Divisor = Annotated[Whole, Field(ge=1, le=100)]
Natural = Annotated[Whole, Field(ge=1, le=20)]
Measure = Annotated[Number, Field(ge=0, le=1000)]
Share = Annotated[Number, Field(ge=0, le=1)]


def _adds_only(dice: DiceRoll) -> DiceRoll:
    if dice.bonus < 0:
        raise ValueError("dice that are rolled many times over cannot take anything off")
    return dice


RepeatedDice = Annotated[DiceRoll, AfterValidator(_adds_only)]

NOTHING = DiceRoll(0, 1)
"""No dice: as a fall, it leaves a man prone but unhurt."""


class Origin(Word):
    OWN = "own"
    BORROWED = "borrowed"
    HOUSE = "house"


class Ruling(Model):
    """One book's way with one rule."""

    source: Origin = Origin.HOUSE
    """Whether it is the book's own, borrowed from another, or a house ruling."""
    lender: Name | None = Field(default=None, alias="from")
    """The shipped book that supplies every field that this entry leaves out."""
    credit: Name | None = None
    """The book it comes from, where that is not one of those shipped."""
    house: tuple[Name, ...] = Field(default=(), max_length=40)
    """The fields whose values are house numbers. Those that a level changes are added."""
    summary: Prose = ""
    """The rule in a sentence or two. `$field` stands for the value of that field."""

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
    if isinstance(value, tuple):
        return ", ".join(map(_show, value))
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, int | float):
        return f"{value:g}".replace("-", "−")
    return str(value)
