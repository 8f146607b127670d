"""The big moments of a battle, which mark its timeline."""

from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from game.battle.events import Event, Happening
from game.battle.frame import Frame, Standing
from game.battle.vocabulary import NOBODY


class Turn(StrEnum):
    """A kind of moment, from the least to the greatest."""

    CHARGE = auto()
    BOLTING = auto()
    ROPING = auto()
    UNHORSING = auto()
    ARRIVAL = auto()
    ROUT = auto()
    OBJECTIVE = auto()
    END = auto()


class Moment(NamedTuple):
    tick: int
    turn: Turn
    squad: int = NOBODY
    """The one that it befell, or that charged."""


_TURNS = {
    Happening.CHARGE: Turn.CHARGE,
    Happening.BOLTED: Turn.BOLTING,
    Happening.ROPED: Turn.ROPING,
    Happening.UNHORSED: Turn.UNHORSING,
}


def moments_in(before: Frame, frame: Frame, events: Iterable[Event]) -> Iterator[Moment]:
    for event in events:
        if turn := _TURNS.get(event.what):
            yield Moment(frame.tick, turn, int(frame.bodies["squad"][event.actor]))
    for number, (was, squad) in enumerate(zip(before.squads, frame.squads, strict=True)):
        if squad.routed and not was.routed:
            yield Moment(frame.tick, Turn.ROUT, number)
        if squad.members and not was.members:
            yield Moment(frame.tick, Turn.ARRIVAL, number)
    if frame.outcome and not before.outcome:
        yield Moment(frame.tick, Turn.END)
    elif any(
        now.standing is not then.standing and now.standing in (Standing.MET, Standing.FAILED)
        for then, now in zip(before.progress, frame.progress, strict=True)
    ):
        yield Moment(frame.tick, Turn.OBJECTIVE)
