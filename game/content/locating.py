"""From the keys and indices that lead to a value, to its line and column."""

import json
import re
from typing import NamedTuple

import tree_sitter_json
from tree_sitter import Language, Node, Parser

from game.content.problems import Kind, Problem
from game.content.spelling import fold

COMMENT = rb"//[^\n]*|/\*.*?\*/"
_TOKEN = re.compile(
    b"|".join(
        (
            rb'"(?:\\.|[^"\\])*+"',
            rb"(?P<blank>(?:(?:%b)\s*+)++|,(?=(?:\s|%b)*+[\]}]))" % (COMMENT, COMMENT),
            rb"(?P<number>NaN|-?Infinity|(?<=[eE])\+)",
        )
    ),
    re.DOTALL,
)
_BLANKED = bytes(byte if byte == ord("\n") else ord(" ") for byte in range(256))


class Member(NamedTuple):
    """An entry of a list, or a key with its value."""

    step: str | int
    first: Node
    """The key, or in a list the value."""
    value: Node


class Locator:
    """The nodes of some well-formed JSON. Their offsets count the bytes of its UTF-8."""

    def __init__(self, text: str) -> None:
        self._bytes = text.encode()
        self._tree = Parser(Language(tree_sitter_json.language())).parse(_plain(self._bytes))
        self._members: dict[Node, list[Member]] = {}
        self.root = next(iter(self._tree.root_node.named_children), self._tree.root_node)

    def place(self, problem: Problem) -> tuple[int, int]:
        """The line and column of a problem, or of the nearest thing round it that is written."""
        blamed = node = self.root
        for step in problem.steps:
            member = self.member(node, step)
            if member is None:
                break
            _, key, node = member
            blamed = key if problem.kind is Kind.KEY else node
        row, column = blamed.start_point
        before = self._bytes[blamed.start_byte - column : blamed.start_byte]
        return row + 1, len(before.decode()) + 1

    def members(self, node: Node) -> list[Member]:
        if node not in self._members:
            self._members[node] = _members_of(node)
        return self._members[node]

    def member(self, node: Node, step: str | int) -> Member | None:
        members = self.members(node)
        if isinstance(step, int):
            return members[step] if step < len(members) else None
        # Of two equal keys the last is the one in use, and the one to report as repeated.
        exact = (member for member in reversed(members) if member.step == step)
        loose = (member for member in members if fold(str(member.step)) == fold(step))
        return next(exact, None) or next(loose, None)


def _plain(source: bytes) -> bytes:
    """Overwrite what the grammar would stumble on, leaving every value where it was."""

    def replacement(token: re.Match[bytes]) -> bytes:
        if token["blank"]:  # comments, or a trailing comma
            return token[0].translate(_BLANKED)
        return b"1" * len(token[0]) if token["number"] else token[0]

    return _TOKEN.sub(replacement, source)


def _members_of(node: Node) -> list[Member]:
    if node.type == "array":
        return [Member(index, value, value) for index, value in enumerate(node.named_children)]
    pairs = (pair.named_children for pair in node.named_children if pair.type == "pair")
    return [Member(json.loads(pair[0].text or b'""'), pair[0], pair[-1]) for pair in pairs]
