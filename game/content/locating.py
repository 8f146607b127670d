"""From the keys and indices that lead to a value, to its line and column."""

import json
import re

import tree_sitter_json
from tree_sitter import Language, Node, Parser

from game.content.problems import Kind, Problem
from game.content.spelling import fold

_COMMENT = rb"//[^\n]*|/\*.*?\*/"
_TOKEN = re.compile(
    b"|".join(
        (
            rb'"(?:\\.|[^"\\])*+"',
            _COMMENT,
            rb"(?P<comma>,)(?=(?:\s|%b)*+[\]}])" % _COMMENT,
            rb"(?P<number>NaN|-?Infinity|(?<=[eE])\+)",
        )
    ),
    re.DOTALL,
)

_Member = tuple[str | int, Node, Node]
"""A key or index, the node to blame for it, and the node of its value."""


class Locator:
    def __init__(self, text: str) -> None:
        self._bytes = text.encode()
        self._tree = Parser(Language(tree_sitter_json.language())).parse(_plain(self._bytes))
        self._members: dict[Node, list[_Member]] = {}

    def place(self, problem: Problem) -> tuple[int, int]:
        """The line and column of a problem, or of the nearest thing round it that is written."""
        root = self._tree.root_node
        blamed = node = next(iter(_values(root)), root)
        for step in problem.steps:
            member = self._member(node, step)
            if member is None:
                break
            _, key, node = member
            blamed = key if problem.kind is Kind.KEY else node
        row, column = blamed.start_point
        before = self._bytes[blamed.start_byte - column : blamed.start_byte]
        return row + 1, len(before.decode()) + 1

    def _member(self, node: Node, step: str | int) -> _Member | None:
        if node not in self._members:
            self._members[node] = _members_of(node)
        members = self._members[node]
        if isinstance(step, int):
            return members[step] if step < len(members) else None
        # Of two equal keys the last is the one in use, and the one to report as repeated.
        exact = (member for member in reversed(members) if member[0] == step)
        loose = (member for member in members if fold(str(member[0])) == fold(step))
        return next(exact, None) or next(loose, None)


def _plain(source: bytes) -> bytes:
    """Overwrite what the grammar would stumble on, leaving every value where it was."""

    def replacement(token: re.Match[bytes]) -> bytes:
        return b" " if token["comma"] else b"1" * len(token[0]) if token["number"] else token[0]

    return _TOKEN.sub(replacement, source)


def _values(node: Node) -> list[Node]:
    return [child for child in node.named_children if child.type != "comment"]


def _members_of(node: Node) -> list[_Member]:
    if node.type == "array":
        return [(index, value, value) for index, value in enumerate(_values(node))]
    pairs = (_values(pair) for pair in _values(node) if pair.type == "pair")
    return [(json.loads(pair[0].text or b'""'), pair[0], pair[-1]) for pair in pairs]
