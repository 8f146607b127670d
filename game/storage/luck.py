"""How each side's attack rolls have fallen, against how they should have."""

from collections.abc import Iterable
from typing import NamedTuple

from game.battle.events import Event
from game.battle.frame import Frame
from game.battle.vocabulary import NOBODY
from game.rules.dice import Purpose


class Luck(NamedTuple):
    attacks: int = 0
    expected: float = 0
    hits: int = 0


def luck_after(before: tuple[Luck, ...], frame: Frame, events: Iterable[Event]) -> tuple[Luck, ...]:
    """By side, with these events as well."""
    luck, liveries = list(before), frame.bodies["livery"]
    for event in events:
        for roll in event.rolls:
            if roll.purpose is Purpose.ATTACK and (side := liveries[roll.who]) != NOBODY:
                attacks, expected, hits = luck[side]
                luck[side] = Luck(attacks + 1, expected + roll.chance, hits + roll.passed)
    return tuple(luck)
