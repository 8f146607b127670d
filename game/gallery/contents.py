"""Finding scenes: by chapter, by words, and from what happened in a battle."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from game.battle.events import Event, Happening
from game.content.level import Level
from game.content.loading import load_level
from game.content.rulebook import Rulebook
from game.content.spelling import fold
from game.paths import LEVELS
from game.rules.ids import CHAPTERS, Rule

_ITS_OWN_RULE = {
    Happening.LANCE_BROKE: Rule.LANCE_BREAKAGE,
    Happening.REARMED: Rule.LANCE_BREAKAGE,
    Happening.CHARGE: Rule.CHARGE,
    Happening.SET_BLOW: Rule.SET_AGAINST_CHARGE,
    Happening.PINNED: Rule.PINNED,
    Happening.GOODS_BROKE: Rule.FRAGILE_GOODS,
    Happening.BOLTED: Rule.BOLTING,
    Happening.ROPED: Rule.LASSO,
    Happening.CLINGS: Rule.CLINGING,
    Happening.SEIZED_MOUNT: Rule.SEIZE_MOUNT,
    Happening.CAUGHT: Rule.HORSE_PRIZE,
    Happening.LEFT_FIELD: Rule.ROUT,
}
_ENDING = re.compile(r"(?<=\w{4})(e[ds]?|ing|s)$")
_CONSEQUENCES = (
    Happening.WOUNDED,
    Happening.SLAIN,
    Happening.UNHORSED,
    Happening.KNOCKED_DOWN,
    Happening.DISMOUNTED,
)


@cache
def chapters() -> dict[str, list[Rule]]:
    grouped: dict[str, list[Rule]] = {}
    title = next(iter(CHAPTERS.values()))
    for rule in Rule:
        title = CHAPTERS.get(rule, title)
        grouped.setdefault(title, []).append(rule)
    return grouped


def scene_of(rule: Rule) -> Level:
    return load_level(LEVELS / "gallery" / f"{rule}.json")


def search(query: str) -> list[Rule]:
    """The rules whose name, chapter, scene or wording has every word; names come first."""
    words = [_ENDING.sub("", fold(word)) for word in query.split()]
    found = [rule for rule, text in _texts().items() if all(word in text for word in words)]
    return sorted(found, key=lambda rule: not all(word in fold(rule) for word in words))


def rule_behind(event: Event, earlier: Sequence[Event]) -> Rule | None:
    """The rule that best explains a line of the log. `earlier` are the events before it."""
    if event.what in _ITS_OWN_RULE:
        return _ITS_OWN_RULE[event.what]
    if event.rules:
        return next((roll.rule for roll in event.rolls if roll.rule), event.rules[0])
    if event.what not in _CONSEQUENCES:
        return None
    for cause in reversed(earlier):
        if cause.tick != event.tick:
            break
        if cause.rolls or cause.rules:
            own = (roll.rule for roll in cause.rolls if roll.rule and roll.who == event.actor)
            return next(own, None) or rule_behind(cause, ())
    return None


@cache
def _texts() -> dict[Rule, str]:
    return {
        rule: " ".join(
            fold(word)
            for text in (rule, title, *_shown_in(scene_of(rule)), *_wordings(rule))
            for word in text.split()
        )
        for title, rules in chapters().items()
        for rule in rules
    }


def _wordings(rule: Rule) -> Iterator[str]:
    return (book.summary(rule) for book in Rulebook.shipped().values() if book.has(rule))


def _shown_in(level: Level) -> Iterator[str]:
    """Its caption, who takes part, and what the viewer may choose."""
    assert level.scene
    yield level.scene.caption
    yield from (squad.troop.name for _, squad in level.squads if squad.troop)
    yield from (option for choice in level.scene.choices for option in choice.options)
