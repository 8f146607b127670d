"""The text of a level, changed in place. Every byte that a change does not need is left alone."""

import re

from tree_sitter import Node

from game.content.faults import ContentError, Fault
from game.content.level import Level
from game.content.locating import COMMENT, Locator, Member
from game.content.problems import Steps, subject
from game.content.raw_json import Written, lookup
from game.content.reading import parse
from game.editing.tidy import INDENT, WIDTH, flat, is_roster, tidy

_COMMA = re.compile(rb"(?:\s|%b)*+," % COMMENT, re.DOTALL)
_REMARKS = re.compile(rb"(?:[ \t]*(?:%b))*+" % COMMENT, re.DOTALL)
_BLANKS = re.compile(rb"[ \t]*")
_STEP = INDENT.encode()


class Sheet:
    """Its text is well-formed, and its lines end in a bare line feed."""

    def __init__(self, text: str) -> None:
        self._data: Written = None
        self._take(text.encode())

    @property
    def text(self) -> str:
        return self._bytes.decode()

    @property
    def data(self) -> Written:
        if self._data is None:
            self._data = parse(self.text)
        return self._data

    def get(self, steps: Steps) -> Written:
        return lookup(self.data, *steps)

    def put(self, steps: Steps, value: object) -> None:
        """Set a value, making whatever lists and objects it needs to be in.

        Raises ContentError, if to make one would wipe out what is written in its place.
        """
        node = self._locator.root
        for depth, step in enumerate(steps):
            if node.type != ("array" if isinstance(step, int) else "object"):
                if self._locator.members(node):
                    raise _wrong_brackets(steps[:depth], step)
                self._replace(node, _nested(steps[depth:], value))
                return
            if not (member := self._locator.member(node, step)):
                self._add(node, step, _nested(steps[depth + 1 :], value))
                return
            node = member.value
        old = self.get(steps)
        if isinstance(old, list) and isinstance(value, list) and len(old) == len(value):
            for place, each in enumerate(value):  # there may be comments between them
                self.put((*steps, place), each)
        elif flat(old) != flat(value):
            self._replace(node, value)

    def append(self, steps: Steps, value: object) -> Steps:
        """Add to a list, and return the way to the new entry."""
        old = self.get(steps)
        steps = (*steps, len(old) if isinstance(old, list) else 0)
        self.put(steps, value)
        return steps

    def insert_after(self, steps: Steps, value: object) -> None:
        holder, member = self._find(steps)
        self._follow(holder, member, "", value)

    def remove(self, steps: Steps) -> None:
        """The comments round it stay."""
        if not self._has(steps):
            return
        holder, member = self._find(steps)
        siblings, source = self._locator.members(holder), self._bytes
        start, end = member.first.start_byte, member.value.end_byte
        before = source[:start]
        if comma := _COMMA.match(source, end):
            after = source[end : comma.end() - 1] + source[comma.end() :]
        else:
            after = source[end:]
            if place := siblings.index(member):
                cut = self._after_comma(siblings[place - 1])
                before = source[: cut - 1] + source[cut:start]
        after = after.lstrip(b" \t")
        if after[:1] in b"\n]}":
            before = before.rstrip(b" \t")
            if after.startswith(b"\n"):
                before = before.removesuffix(b"\n")
        if before.rstrip() == source[: holder.start_byte + 1] and after.lstrip()[:1] in b"]}":
            before, after = before.rstrip(), after.lstrip()
        self._take(before + after)

    def rename(self, steps: Steps, key: str) -> None:
        self._replace(self._find(steps)[1].first, key)

    def swap(self, steps: Steps, later: Steps) -> None:
        first, second = (self._find(each)[1].value for each in (steps, later))
        source, start, end = self._bytes, first.start_byte, second.end_byte
        parts = ((second.start_byte, end), (first.end_byte, second.start_byte), first.byte_range)
        self._splice(start, end, b"".join(source[a:b] for a, b in parts))

    def _take(self, source: bytes) -> None:
        self._bytes, self._locator = source, Locator(source.decode())
        self._data = None

    def _splice(self, start: int, end: int, new: bytes) -> None:
        self._take(self._bytes[:start] + new + self._bytes[end:])

    def _has(self, steps: Steps) -> bool:
        holder = self.get(steps[:-1])
        if not isinstance(holder, list if isinstance(steps[-1], int) else dict):
            return False
        node = self._find(steps[:-1])[1].value if steps[:-1] else self._locator.root
        return self._locator.member(node, steps[-1]) is not None

    def _find(self, steps: Steps) -> tuple[Node, Member]:
        """Something that is there, after the list or object that holds it."""
        holder = self._find(steps[:-1])[1].value if steps[:-1] else self._locator.root
        member = self._locator.member(holder, steps[-1])
        assert member
        return holder, member

    def _replace(self, node: Node, value: object) -> None:
        text = tidy(value, self._indent(node).decode(), node.start_point.column)
        self._splice(node.start_byte, node.end_byte, text.encode())

    def _add(self, holder: Node, step: str | int, value: object) -> None:
        key = f"{flat(step)}: " if isinstance(step, str) else ""
        members = self._locator.members(holder)
        if holder == self._locator.root:  # a level's own keys are kept in their usual order
            usual = list(Level.known_keys().values())
            later = usual[usual.index(step) :] if step in usual else ()
            members = [each for each in members if each.step not in later] or members
        if members:
            self._follow(holder, members[-1], key, value)
        elif comments := self._bytes[holder.start_byte + 1 : holder.end_byte - 1].rstrip():
            indent = self._indent(holder) + _STEP
            line = b"\n" + indent + _written(key, value, indent, len(indent)) + b"\n" + indent
            self._splice(holder.start_byte + 1, holder.end_byte - 1, comments + line[: -len(_STEP)])
        else:
            self._replace(holder, _nested((step,), value))

    def _follow(self, holder: Node, member: Member, key: str, value: object) -> None:
        """Write after a member and its remarks: on a line of its own, if that is the custom."""
        comma = _COMMA.match(self._bytes, member.value.end_byte)
        end = self._after_comma(member)
        remarks = _REMARKS.match(self._bytes, end)
        assert remarks
        indent, column = self._indent(member.first), end - self._bytes.rfind(b"\n", 0, end)
        leads = [self._begins_line(each.first) for each in self._locator.members(holder)]
        length = len(key + ("[" if is_roster(value) else flat(value)))
        listed = not key and isinstance(value, dict)
        if all(leads) or listed or remarks[0] or column + length + 3 > WIDTH:
            if not self._begins_line(member.first) and not any(leads):
                indent = self._indent(holder) + _STEP
            new = b"\n" + indent + _written(key, value, indent, len(indent))
        else:
            new = b" " + _written(key, value, self._indent(holder), column)
        self._splice(
            end, remarks.end(), remarks[0] + new + b"," if comma else b"," + remarks[0] + new
        )

    def _after_comma(self, member: Member) -> int:
        """Or just after the member, if it has none."""
        comma = _COMMA.match(self._bytes, member.value.end_byte)
        return comma.end() if comma else member.value.end_byte

    def _indent(self, node: Node) -> bytes:
        blanks = _BLANKS.match(self._bytes, node.start_byte - node.start_point.column)
        assert blanks
        return blanks[0]

    def _begins_line(self, node: Node) -> bool:
        return len(self._indent(node)) == node.start_point.column


def _wrong_brackets(holder: Steps, step: str | int) -> ContentError:
    brackets = "square" if isinstance(step, int) else "curly"
    message = f"Not changed: first put {subject(holder)} in {brackets} brackets, in a text editor."
    return ContentError([Fault("", 0, 0, message)])


def _written(key: str, value: object, indent: bytes, column: int) -> bytes:
    return (key + tidy(value, indent.decode(), column + len(key))).encode()


def _nested(steps: Steps, value: object) -> object:
    for step in reversed(steps):
        value = [value] if isinstance(step, int) else {step: value}
    return value
