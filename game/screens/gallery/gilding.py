"""Which words of a ruling set it apart from those beside it."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache

_AKIN = 0.4
"""Rulings less alike than this share words only by chance."""
_PHRASE = 2
"""So does a run of fewer words."""


@lru_cache(maxsize=32)
def own_words(ruling: str, others: tuple[str, ...]) -> list[bool]:
    """For each word, whether no other ruling has it there. Those that read the same are one."""
    words = _bare(ruling)
    rivals = {_bare(other) for other in others} - {words}
    shared = {place for rival in rivals for place in _shared(words, rival)}
    return [bool(rivals) and place not in shared for place in range(len(words))]


def _shared(words: tuple[str, ...], rival: tuple[str, ...]) -> Iterator[int]:
    # Always matched in one order, so that both sides find the same phrases.
    first, second = sorted((words, rival))
    likeness = SequenceMatcher(None, first, second, autojunk=False)
    if likeness.ratio() >= _AKIN:
        for block in likeness.get_matching_blocks():
            if block.size >= _PHRASE:
                start = block.a if words == first else block.b
                yield from range(start, start + block.size)


def _bare(ruling: str) -> tuple[str, ...]:
    """Its words, which a stop or a capital does not make different."""
    return tuple(word.strip(".,;:").lower() for word in ruling.split())
