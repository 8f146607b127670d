"""What is wrong with some data, in a modder's terms and before it is traced to a line."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails, InitErrorDetails, PydanticCustomError

from game.content.spelling import quote

T = TypeVar("T")

Steps = tuple[str | int, ...]
"""The keys and indices that lead from the top of a file to a value."""


class Kind(Enum):
    VALUE = auto()
    KEY = auto()  # the key is at fault, not its value
    MISSING = auto()
    LOOP = auto()
    CONSEQUENCE = auto()  # of another problem, and not worth reporting beside it


@dataclass(frozen=True, slots=True)
class Problem:
    message: str
    steps: Steps = ()
    kind: Kind = Kind.VALUE
    word: str = ""
    choices: Collection[str] = ()
    """What `word` should have been. Guessing is slow, so it waits until the problem is shown."""

    def __str__(self) -> str:
        return self.message

    def under(self, *steps: str | int) -> "Problem":
        return replace(self, steps=(*steps, *self.steps))


def refusal(*problems: Problem) -> ValidationError:
    """The error for a validator to raise. Each problem's steps start at the value in hand."""
    details = [
        InitErrorDetails(
            type=PydanticCustomError("problem", "{problem}", {"problem": problem}),
            loc=problem.steps,
            input=None,
        )
        for problem in problems
    ]
    return ValidationError.from_exception_data("content", details)


def alongside(problems: list[Problem], build: Callable[[], T]) -> T:
    """What `build` returns; but if there are `problems`, raise them along with any of its own."""
    if not problems:
        return build()
    try:
        build()
    except ValidationError as error:
        problems = problems + problems_in(error)
    raise refusal(*problems)


def unknown(noun: str, word: object, choices: Iterable[str], steps: Steps = ()) -> Problem:
    return Problem(f"no {noun} {quote(word)}", steps, word=str(word), choices=tuple(choices))


def missing(*keys: str) -> Problem:
    """The problem that an object has none of `keys`."""
    return Problem(" or ".join(map(quote, keys)) + " is missing", keys[:1], Kind.MISSING, "", keys)


def repeated(key: str) -> Problem:
    return Problem(f"{quote(key)} is given twice; keep one", (key,), Kind.KEY)


def one_of(what: str, given: set[str], *keys: str, mend: str = "") -> list[Problem]:
    """The problem, if there is one, that an object has none of `keys`, or several."""
    present = [key for key in keys if key in given]
    if not present:
        return [missing(*keys)]
    message = f"{what} takes only one of {' or '.join(map(quote, present))}{mend and '; '}{mend}"
    return [Problem(message, (key,), Kind.KEY) for key in present[1:]]


def stray_keys(what: str, given: set[str], *allowed: str) -> list[Problem]:
    strays = sorted(given.difference(allowed))
    return [Problem(f"{what} takes no {quote(key)}", (key,), Kind.KEY) for key in strays]


def misfits(
    what: str, given: set[str], needed: tuple[str, ...], allowed: tuple[str, ...]
) -> list[Problem]:
    """The problems that an object lacks keys that its kind needs, or has some that it does not."""
    lacking = [missing(key) for key in needed if key not in given]
    return lacking + stray_keys(what, given, *needed, *allowed)


def problems_in(error: ValidationError) -> list[Problem]:
    return [_reword(details) for details in error.errors(include_url=False)]


_WORDING = {
    "int_type": "must be a whole number, not {value}",
    "int_parsing": "must be a whole number, not {value}",
    "int_from_float": "must be a whole number, not {value}",
    "int_parsing_size": "is far too large a number",
    "float_type": "must be a number, not {value}",
    "float_parsing": "must be a number, such as 12 or 2.5, not {value}",
    "finite_number": "must be a finite number",
    "greater_than": "must be more than {gt:g}, not {value}",
    "greater_than_equal": "must be at least {ge:,}, not {value}",
    "less_than": "must be less than {lt:g}, not {value}",
    "less_than_equal": "must be at most {le:,}, not {value}",
    "bool_type": "must be true or false, not {value}",
    "bool_parsing": "must be true or false, not {value}",
    "string_type": "must be text in double quotes, not {value}",
    "string_unicode": "holds half of a character; check its \\u escapes",
    "string_too_short": "must not be empty",
    "string_too_long": "must be at most {max_length:,} characters long",
    "list_type": "must be a list in [square brackets], not {value}",
    "tuple_type": "must be a list in [square brackets], not {value}",
    "frozen_set_type": "must be a list in [square brackets], not {value}",
    "dict_type": "must be an object in {{curly brackets}}, not {value}",
    "model_type": "must be an object in {{curly brackets}}, not {value}",
    "too_short": "must hold at least {min_length:,}",
    "too_long": "must hold at most {max_length:,}",
    "form": "must be written as {form}",
    "value_error": "is wrong: {error}",
}


def _reword(details: ErrorDetails) -> Problem:
    error, context, value = details["type"], details.get("ctx", {}), details["input"]
    steps = tuple(step for step in details["loc"] if step != "[key]")
    if error == "problem":
        problem: Problem = context["problem"]
        return replace(problem, steps=steps)
    if error == "missing" and isinstance(steps[-1], str):
        return missing(steps[-1]).under(*steps[:-1])
    if error in ("enum", "literal_error"):
        choices = re.findall(r"'([^']*)'", context["expected"])
        message = f"{subject(steps)} cannot be {quote(value)}"
        return Problem(message, steps, word=str(value), choices=choices)
    # A list that is long enough is "too short" to pydantic once its faulty entries are dropped.
    spurious = error == "too_short" and len(value) >= context["min_length"]
    kind = Kind.CONSEQUENCE if spurious or error == "default_factory_not_called" else Kind.VALUE
    wording = _WORDING.get(error, "is wrong: {reason}")
    complaint = wording.format_map({"value": quote(value), "reason": details["msg"], **context})
    return Problem(f"{subject(steps)} {complaint}", steps, kind)


def subject(steps: Steps) -> str:
    """What a message calls the value at the end of these steps."""
    if not steps:
        return "this"
    if isinstance(steps[-1], str):
        return quote(steps[-1])
    return f"entry {steps[-1] + 1} of {subject(steps[:-1])}" if steps[:-1] else "this entry"
