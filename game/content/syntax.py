"""Broken JSON, explained by the slip that most likely broke it."""

import re
import unicodedata
from typing import NamedTuple

from jsonyx import JSONSyntaxError

_WORDING = {
    "Expecting value": 'expected a value: "text" in straight double quotes, a number, true, '
    "false, null, a [list] or an {object}",
    "Expecting key": 'expected a "key" in straight double quotes, or a closing }',
    "Unquoted keys are not allowed": "put this key in double quotes",
    "Expecting colon": "expected a colon after the key",
    "Expecting comma": "expected a comma or a closing bracket; text and dice go in double quotes",
    "Missing commas are not allowed": "a comma is missing here",
    "Expecting end of file": "this is after the last closing bracket; move it inside, "
    "or take out a bracket that closes too soon",
    "Unterminated string": "this text needs a closing double quote on the same line; "
    "for a new line in it, write \\n",
    "Unterminated comment": "this comment is never closed; add */",
    "Invalid backslash escape": "a backslash in text must be doubled: \\\\",
    "Unescaped control character": "text cannot hold a tab or other control character; use \\t",
}
_HABITS = {
    r"(?i:true|false|null|none)\b(?!\s*:)": "write true, false or null, in small letters",
    r"['\u2018-\u201e]": "text goes in straight double quotes",
    r"\(": "a list goes in [square brackets]",
    r"#": "a comment begins with //",
    r",": "there is a comma too many here, or a value is missing",
    r'(?<=")\w': 'a double quote inside text is written \\"',
    r"(?<=\d,)\d|[.+]\d|(?<=\b0)\d": "write numbers like 5, 0.5 or 1200",
    r"```": "take out this line, which is no part of the JSON",
    r"\\rtf": "this is rich text; save the file as plain text",
}
"""What people write from habit, by a pattern that matches where the parser stops."""
_CLOSERS = {"{": "}", "[": "]"}
_TOKEN = re.compile(
    r'(?P<comment>//[^\n]*|/\*.*?(?:\*/|\Z))|(?P<text>"(?:\\.|[^"\\\n])*+)(?P<quote>")?'
    r"|\n(?P<indent>[ \t]*)|[\[\]{}]",
    re.DOTALL,
)
_LONGEST_SEARCHED = 2**20


class Slip(NamedTuple):
    message: str
    line: int
    column: int


class _Token(NamedTuple):
    """A bracket, or the quote that opens some text."""

    mark: str
    offset: int
    indent: int
    """Of its line."""
    begins_line: bool


def explain(error: JSONSyntaxError, text: str) -> Slip:
    message = _WORDING.get(error.msg, error.msg[:1].lower() + error.msg[1:])
    line_start = len(text) - len(text.split("\n", (error.lineno or 1) - 1)[-1])
    offset = line_start + error.colno - 1
    if error.msg.startswith("Expecting"):
        message = _habit(text, offset) or message
    if len(text) < _LONGEST_SEARCHED and error.msg != "Unterminated comment":
        message, offset = _unpaired(text, offset) or (message, offset)
    return Slip(message, _line_of(text, offset), offset - text.rfind("\n", 0, offset))


def _habit(text: str, offset: int) -> str | None:
    stray = text[offset : offset + 1]
    if not stray.isprintable():
        name = unicodedata.name(stray, "control character").lower()
        return f"there is an invisible {name} here; take it out"
    return next((_HABITS[each] for each in _HABITS if re.compile(each).match(text, offset)), None)


def _unpaired(text: str, stopped: int) -> tuple[str, int] | None:
    """The parser stops far from a quote or a bracket that has lost its partner."""
    tokens, indent, margin = [], 0, 0
    for found in _TOKEN.finditer(text):
        if found["indent"] is not None:
            indent, margin = len(found["indent"]), found.end()
        elif found["text"] and not found["quote"]:
            amid_line = margin <= stopped < found.start()
            return ("a double quote is missing on this line", stopped) if amid_line else None
        elif not found["comment"]:
            tokens.append(_Token(found[0][0], found.start(), indent, found.start() == margin))
    return _unpaired_bracket(text, tokens)


def _unpaired_bracket(text: str, tokens: list[_Token]) -> tuple[str, int] | None:
    marks = "".join(token.mark for token in tokens)
    unclosed = {each for each in _CLOSERS if marks.count(each) > marks.count(_CLOSERS[each])}
    opened: list[_Token] = []
    for token in tokens:
        closes = token.mark in _CLOSERS.values()
        if opened:
            last = opened[-1]
            clashes = closes and token.mark != _CLOSERS[last.mark]
            if last.mark in unclosed and (clashes or _lies_outside(token, last, closes)):
                mend = f"add a {_CLOSERS[last.mark]} before this"
                return f"{_describe(text, last)} is still open; {mend}", token.offset
            if clashes:
                mend = "take it out, or add the bracket that it was meant to close"
                return (
                    f"this {token.mark} cannot close {_describe(text, last)}; {mend}",
                    token.offset,
                )
        if token.mark in _CLOSERS:
            opened.append(token)
        elif closes:
            del opened[-1:]
    if not opened:
        return None
    last = opened[-1]
    return f"this {last.mark} is never closed; add a {_CLOSERS[last.mark]}", last.offset


def _lies_outside(token: _Token, opener: _Token, closes: bool) -> bool:
    """Going by the indentation, which shows where the writer thought that the bracket ended."""
    outdented = token.indent < opener.indent or (token.indent == opener.indent > 0 and not closes)
    return token.begins_line and outdented


def _describe(text: str, opener: _Token) -> str:
    return f"the {opener.mark} on line {_line_of(text, opener.offset)}"


def _line_of(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
