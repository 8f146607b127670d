"""Reading a JSON file as a given type, with every fault traced to its line."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar

import jsonyx
from jsonyx import allow
from pydantic import TypeAdapter, ValidationError

from game.content.faults import ContentError, Fault
from game.content.locating import Locator
from game.content.problems import Kind, Problem, Steps, problems_in, repeated
from game.content.suggestions import summarise
from game.content.syntax import explain

T = TypeVar("T")

LARGEST_FILE = 10 * 2**20
MOST_VALUES = 300_000
MOST_OBJECTS = 30_000
DEEPEST_NESTING = 32
MOST_KEYS = 1000
MOST_FAULTS = 100

_TOO_DEEP = f"lists and objects may be nested at most {DEEPEST_NESTING} deep"


def read(path: Path, kind: type[T]) -> T:
    """Read a file as a model, or as any type made of models. Raises ContentError."""
    return Document(path).read_as(kind)


def parse(text: str) -> object:
    """NaN and Infinity get through, to be refused along with any other faults."""
    allowed = allow.COMMENTS | allow.TRAILING_COMMA | allow.NAN_AND_INFINITY
    return jsonyx.loads(text, allow=allowed, hooks={"object": _Object, "int": _whole})


class Document:
    """A JSON file that may hold comments and trailing commas."""

    def __init__(self, path: Path, content: bytes | None = None) -> None:
        """With `content`, the file itself is not opened. Raises ContentError."""
        self.path = path
        self.text = ""
        self.content = self._load() if content is None else content
        self.text = re.sub("\r\n?", "\n", self._decode(self.content))
        self.data = self._parse()

    def read_as(self, kind: type[T], review: Callable[[list[Problem]], list[Problem]] = list) -> T:
        """`review` may reword or add to the problems that the type finds. Raises ContentError."""
        problems = list(_flaws(self.data, ()))
        if all(problem.kind is Kind.KEY for problem in problems):  # else it is past a limit
            try:
                value: T = _adapter(kind).validate_python(self.data)  # type: ignore[arg-type]
            except ValidationError as error:
                problems += review(problems_in(error))
        if problems:
            raise self.error(problems)
        return value

    def error(self, problems: list[Problem]) -> ContentError:
        """The error that reports these problems at their places in this file."""
        causes = [problem for problem in problems if problem.kind is not Kind.CONSEQUENCE]
        causes = causes or problems
        locator = Locator(self.text)
        shown = summarise(causes[:MOST_FAULTS])
        faults = sorted(
            {self._fault(*locator.place(each), each.message, each.steps) for each in shown}
        )
        if unshown := causes[MOST_FAULTS:]:
            message = f"there are {len(unshown):,} more faults; mend those above first"
            faults.append(self._fault(*locator.place(unshown[0]), message))
        return ContentError(faults)

    def _load(self) -> bytes:
        try:
            with self.path.open("rb") as file:
                content = file.read(LARGEST_FILE + 1)
        except OSError as error:
            raise self._refusal(f"cannot be read: {error.strerror}", line=0) from None
        if len(content) > LARGEST_FILE:
            raise self._refusal(f"the file is too large; the most is {LARGEST_FILE >> 20} MB")
        return content

    def _decode(self, content: bytes) -> str:
        if content.startswith(b"PK\x03\x04"):
            raise self._refusal("this is a save, a replay or some other zip file, not JSON", line=0)
        try:
            return content.decode(jsonyx.detect_encoding(content))
        except UnicodeDecodeError as error:
            lines = error.object[: error.start].split(b"\n")
            message = "this is not Unicode text; save the file as UTF-8"
            raise self._refusal(message, len(lines), len(lines[-1]) + 1) from None

    def _parse(self) -> object:
        if not self.text.strip():
            raise self._refusal("the file is empty")
        if sum(map(self.text.count, ",[{")) > MOST_VALUES:
            raise self._refusal(f"the file holds too many values; the most is {MOST_VALUES:,}")
        if self.text.count("{") > MOST_OBJECTS:
            raise self._refusal(f"the file holds too many objects; the most is {MOST_OBJECTS:,}")
        try:
            return parse(self.text)
        except jsonyx.JSONSyntaxError as error:
            raise self._refusal(*explain(error, self.text)) from None
        except RecursionError:
            raise self._refusal(_TOO_DEEP) from None

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")

    def _fault(self, line: int, column: int, message: str, steps: Steps = ()) -> Fault:
        source = self._lines[line - 1] if self.text else ""
        return Fault(str(self.path), line, column, message, source, steps)

    def _refusal(self, message: str, line: int = 1, column: int = 1) -> ContentError:
        return ContentError([self._fault(line, column, message)])


class _Object(dict[str, Any]):
    """A JSON object that remembers the keys it was given more than once."""

    repeats: tuple[str, ...] = ()

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        if len(self) < len(pairs):
            counts = Counter(key for key, _ in pairs)
            self.repeats = tuple(key for key in counts if counts[key] > 1)


def _whole(digits: str) -> int | float:
    # Python refuses to convert thousands of digits; as a float they are merely out of range.
    return int(digits) if len(digits) < 30 else float(digits)


def _flaws(value: object, steps: Steps) -> Iterator[Problem]:
    """Repeated keys, which no model can see, and whatever is too large to show to one."""
    if not isinstance(value, _Object | list):
        return
    if len(steps) >= DEEPEST_NESTING:
        yield Problem(_TOO_DEEP, steps)
        return
    if isinstance(value, _Object):
        if len(value) > MOST_KEYS:
            yield Problem(f"an object may hold at most {MOST_KEYS:,} keys", steps)
            return
        yield from (repeated(key).under(*steps) for key in value.repeats)
    for step, member in value.items() if isinstance(value, _Object) else enumerate(value):
        if isinstance(member, _Object | list):
            yield from _flaws(member, (*steps, step))


_adapter = cache(TypeAdapter)
