"""The base of every model that is read from a file, and the plain values they share."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    ModelWrapValidatorHandler,
    StringConstraints,
    model_validator,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, PydanticCustomError, PydanticKnownError, core_schema

from game.content.problems import Kind, Problem, alongside, repeated
from game.content.spelling import fold, printable, quote

T = TypeVar("T")

LONGEST_NAME = 80


def _no_truth_value(value: object) -> object:
    if isinstance(value, bool):
        raise PydanticKnownError("float_type")
    return value


Whole = Annotated[int, BeforeValidator(_no_truth_value)]
"""`5`, `5.0` or `"5"`, but not `true`."""
Number = Annotated[float, Field(allow_inf_nan=False), BeforeValidator(_no_truth_value)]
Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NAME),
    BeforeValidator(lambda value: printable(value) if isinstance(value, str) else value),
]
"""One line of text. Here and in prose, control characters become spaces."""
Prose = Annotated[
    str,
    StringConstraints(max_length=4000),
    AfterValidator(lambda text: "\n".join(map(printable, text.splitlines()))),
]


class Model(BaseModel):
    """Frozen data. Its keys may be spelt loosely, but none is ever ignored.

    A field's docstring is its description in the schema and the manual.
    """

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        use_attribute_docstrings=True,
        serialize_by_alias=True,
        defer_build=True,
    )

    @classmethod
    @cache
    def known_keys(cls) -> Mapping[str, str]:
        """The keys that a file may use, by their folded spelling."""
        keys = [field.alias or name for name, field in cls.model_fields.items()]
        return {fold(key): key for key in keys}

    @model_validator(mode="wrap")
    @classmethod
    def _validate(cls, value: object, handler: ModelWrapValidatorHandler[Self]) -> Self:
        return cls.from_value(value, handler)

    @classmethod
    def from_value(cls, value: object, build: ModelWrapValidatorHandler[Self]) -> Self:
        """Build from whatever the file holds, reporting faulty keys along with faulty values."""
        if not isinstance(value, dict):
            return build(value)
        fields, problems = cls._sort_keys(value)
        problems += cls.problems_with_keys({key for key in fields if fields[key] is not None})
        return alongside(problems, lambda: cls.from_fields(fields, build))

    @classmethod
    def from_fields(cls, fields: dict[str, Any], build: ModelWrapValidatorHandler[Self]) -> Self:
        """Build from an object whose keys are known and properly spelt."""
        return build(fields)

    @classmethod
    def problems_with_keys(cls, given: set[str]) -> list[Problem]:
        """What is wrong with having these keys together, whatever their values."""
        return []

    @classmethod
    def _sort_keys(cls, written: dict[str, Any]) -> tuple[dict[str, Any], list[Problem]]:
        known = cls.known_keys()
        fields, problems = {}, []
        for spelt, value in written.items():
            key = known.get(fold(spelt))
            if key is None:
                message = f"unknown key {quote(spelt)}"
                problems.append(Problem(message, (spelt,), Kind.KEY, spelt, known.values()))
            elif key in fields:
                problems.append(repeated(spelt))
            else:
                fields[key] = value
        return fields, problems


@dataclass(frozen=True)
class Exactly:
    """Marks a short list that must have the entries of `form`, such as "[x, y]"."""

    form: str

    def __get_pydantic_core_schema__(self, kind: type, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(self._check, handler(kind))

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        return handler(schema) | {"title": self.form}

    def _check(self, value: object) -> object:
        if not isinstance(value, list | tuple) or len(value) != self.form.count(",") + 1:
            raise PydanticCustomError("form", "must be written as {form}", {"form": self.form})
        return value


@contextmanager
def holding(variable: ContextVar[T], value: T) -> Iterator[None]:
    """Set a variable for a while: how a model tells the models within it about the whole."""
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)
