"""Sizes and dice, which files write as words."""

import re
from enum import IntEnum
from typing import NamedTuple

from pydantic import GetCoreSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from game.content.problems import Problem, refusal, unknown
from game.content.spelling import fold, quote

MOST_DICE = 20
MOST_FACES = 100
LARGEST_BONUS = 100

_DICE = re.compile(r"(?:(\d{0,9})d(\d{1,9})(?=[+-]|$))?([+-]?\d{1,9})?", re.ASCII)


class Size(IntEnum):
    SMALL = 0
    MEDIUM = 1
    LARGE = 2
    HUGE = 3

    @property
    def word(self) -> str:
        return self.name.lower()

    @classmethod
    def parse(cls, value: object) -> "Size":
        if isinstance(value, Size):
            return value
        for size in cls:
            if size.word == fold(str(value)):
                return size
        raise refusal(unknown("size", value, (size.word for size in cls)))

    @classmethod
    def __get_pydantic_core_schema__(cls, _: type, __: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            cls.parse,
            json_schema_input_schema=core_schema.literal_schema([size.word for size in cls]),
            serialization=core_schema.plain_serializer_function_ser_schema(lambda size: size.word),
        )


class DiceRoll(NamedTuple):
    """`count` dice of `sides` sides, plus `bonus`. With no dice it is a fixed number."""

    count: int  # type: ignore[assignment]
    sides: int
    bonus: int = 0

    @property
    def mean(self) -> float:
        return self.count * (self.sides + 1) / 2 + self.bonus

    def __str__(self) -> str:
        if not self.count:
            return str(self.bonus)
        return f"{self.count}d{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")

    @classmethod
    def parse(cls, value: object) -> "DiceRoll":
        """Read `2d6+1`, `1D6 + 1`, `d8` or a plain number."""
        if isinstance(value, DiceRoll):
            return value
        text = re.sub(r"\s*([d+-])\s*", r"\1", str(value)[:80].strip().lower().replace("−", "-"))
        match = _DICE.fullmatch(text.removesuffix(".0"))
        if not match or not match[0]:
            raise refusal(Problem(f'{quote(value)} is not dice; write them like "1d6" or "2d4+1"'))
        count, sides, bonus = match.groups()
        roll = cls(int(count or 1) if sides else 0, int(sides or 1), int(bonus or 0))
        if sides and not (1 <= roll.count <= MOST_DICE and 1 <= roll.sides <= MOST_FACES):
            limits = f"1 to {MOST_DICE} dice of 1 to {MOST_FACES} sides"
            raise refusal(Problem(f"{quote(value)} cannot be rolled; use {limits}"))
        if abs(roll.bonus) > LARGEST_BONUS:
            raise refusal(Problem(f"{quote(value)} may add or take at most {LARGEST_BONUS}"))
        return roll

    @classmethod
    def __get_pydantic_core_schema__(cls, _: type, __: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            cls.parse,
            serialization=core_schema.plain_serializer_function_ser_schema(str),
        )

    @classmethod
    def __get_pydantic_json_schema__(cls, _: CoreSchema, __: object) -> JsonSchemaValue:
        return {"title": "dice", "type": "string", "examples": ["1d6", "2d4+1"]}
