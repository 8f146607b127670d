"""Matching words however people spell them, and guessing at the ones they mistype."""

import difflib
import json
import re
import unicodedata
from collections.abc import Collection
from enum import StrEnum
from functools import lru_cache
from typing import Self

_SEPARATORS = str.maketrans("", "", " _-")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_LONGEST_QUOTE = 40
_LONGEST_LIST = 30
_ALSO_CALLED = {
    "after": ("time", "seconds", "delay"),
    "armour_class": ("ac",),
    "at": ("x", "y", "pos", "position", "location"),
    "based_on": ("extends", "inherits", "parent"),
    "briefing": ("description", "intro"),
    "bring": ("spawn", "reinforcements"),
    "count": ("amount", "quantity", "number", "size"),
    "dark": ("night",),
    "facing": ("angle", "direction", "rotation"),
    "goal": ("type",),
    "hit_points": ("hp", "health"),
    "hold": ("defend",),
    "inside": ("zone", "enters"),
    "kind": ("type",),
    "mount": ("horse",),
    "movement": ("speed",),
    "name": ("title",),
    "reserve": ("reinforcement", "reinforcements"),
    "rout": ("kill", "destroy", "defeat"),
    "say": ("text", "message"),
    "seconds": ("time", "duration"),
    "squads": ("troops", "units"),
    "steppe": ("desert",),
    "terrain": ("type",),
    "triggers": ("events", "reinforcements"),
    "troop": ("unit", "type"),
    "water": ("river", "lake"),
    "woods": ("forest", "trees"),
}
"""What other games call a key or a word. These are only ever suggested."""


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """Reduce a word to what its spellings share: `Armor Class` and `armour_class` fold alike."""
    bare = unicodedata.normalize("NFKC", word).casefold().translate(_SEPARATORS)
    return bare.replace("armor", "armour").replace("behavior", "behaviour")


def closest(word: str, choices: Collection[str], likeness: float = 0.65) -> str | None:
    """The choice that `word` is most likely a slip for, if any is near."""
    folded = {fold(choice): choice for choice in choices}
    if meant := next((each for each in choices if fold(word) in _ALSO_CALLED.get(each, ())), None):
        return meant
    near = difflib.get_close_matches(fold(word[:_LONGEST_QUOTE]), folded, n=1, cutoff=likeness)
    return folded[near[0]] if near else None


def suggest(word: str, choices: Collection[str]) -> str:
    """The end of a message about an unknown word: the nearest choice, or else the choices."""
    if guess := closest(word, choices):
        return f"did you mean {quote(guess)}?"
    listed = [quote(choice) for choice in list(choices)[:_LONGEST_LIST]]
    return "choose from " + ", ".join(listed) + (", …" if len(choices) > len(listed) else "")


def quote(value: object) -> str:
    """A value from a file as a message shows it: short, and on one line."""
    if isinstance(value, dict):
        return "an object"
    if isinstance(value, list | tuple):
        return "a list"
    text = value if isinstance(value, str) and value else json.dumps(value, default=str)
    return f"`{printable(text[:_LONGEST_QUOTE])}{'…' if len(text) > _LONGEST_QUOTE else ''}`"


def titled(name: str) -> str:
    """`horse-archer` is "Horse archer"."""
    words = name.replace("-", " ").replace("_", " ").strip()
    return words[:1].upper() + words[1:]


def printable(text: str) -> str:
    """Blank out whatever a terminal would obey, or could not print."""
    return _UNPRINTABLE.sub(" ", text)


class Word(StrEnum):
    """A fixed choice of words, each accepted under any spelling that folds to it."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        folded = fold(str(value))
        return next((member for member in cls if fold(member) == folded), None)
