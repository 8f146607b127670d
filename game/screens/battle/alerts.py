"""Notices trouble for the player's squads, and says when it should pause the battle."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.battle.clock import ROUND
from game.battle.events import Event, Happening
from game.battle.frame import Frame, rider_or_self
from game.battle.orders import Point
from game.battle.vocabulary import NOBODY, Flag, Task
from game.screens.battle import roll_call
from game.screens.settings import Alarm, Settings

COOLDOWN = 5 * ROUND
"""Ticks before the same trouble for the same squad is raised again."""
_BREATHER = ROUND
"""Ticks of play that are sure to follow a pause."""
_SHOWN_FOR = 2 * ROUND

_WORDING = {
    Alarm.CHARGED: "a charge is coming",
    Alarm.UNHORSED: "a rider is unhorsed",
    Alarm.BOLTED: "a mount has bolted",
    Alarm.BROKEN: "the squad has broken",
    Alarm.SHOT: "standing idle under fire",
    Alarm.SPENT: "running out of shots",
}


class Alert(NamedTuple):
    tick: int
    text: str
    where: Point


class Alerts:
    def __init__(self, player: int | None, settings: Settings) -> None:
        self.latest: Alert | None = None
        self.muted: set[int] = set()
        """The squads whose troubles never pause the battle."""
        self._player = player
        self._settings = settings
        self._raised: dict[tuple[Alarm, int], int] = {}
        self._paused_at = -_BREATHER

    def showing(self, frame: Frame) -> Alert | None:
        latest = self.latest
        return latest if latest and 0 <= frame.tick - latest.tick < _SHOWN_FOR else None

    def forget(self) -> None:
        """After a rewind, the same troubles may come again."""
        self.latest, self._raised, self._paused_at = None, {}, -_BREATHER

    def watch(self, before: Frame, frame: Frame, events: Sequence[Event]) -> bool:
        """Take in one tick. Returns whether to pause."""
        if self._player is None or frame.outcome:
            return False
        for alarm, body in _troubles(before, frame, events):
            number = int(frame.bodies["squad"][body])
            if frame.bodies["side"][body] != self._player or frame.bodies["is_mount"][body]:
                continue
            if frame.tick - self._raised.get((alarm, number), -COOLDOWN) < COOLDOWN:
                continue
            self._raised[alarm, number] = frame.tick
            pauses = (
                alarm in self._settings.auto_pause
                and number not in self.muted
                and frame.tick - self._paused_at >= _BREATHER
            )
            text = f"{frame.squads[number].name}: {_WORDING[alarm]}"
            self.latest = Alert(frame.tick, text, roll_call.place(frame, body))
            if pauses:
                self._paused_at = frame.tick
                return True
        return False


def _troubles(before: Frame, frame: Frame, events: Sequence[Event]) -> Iterator[tuple[Alarm, int]]:
    """Each trouble of this tick, with the fighter it befell."""
    for number, (was, squad) in enumerate(zip(before.squads, frame.squads, strict=True)):
        if squad.routed and not was.routed and len(left := roll_call.members(frame, number)):
            yield Alarm.BROKEN, int(left[0])
    for event in events:
        if event.what is Happening.UNHORSED:
            yield Alarm.UNHORSED, event.actor
        elif event.what is Happening.OUT_OF_ARROWS:
            yield Alarm.SPENT, event.actor
        elif event.what is Happening.BOLTED:
            yield Alarm.BOLTED, rider_or_self(before.bodies, event.actor)
        elif event.what is Happening.MISSILE_LANDS and event.target != NOBODY:
            struck = rider_or_self(before.bodies, event.target)
            sides = frame.bodies["side"]
            if sides[event.actor] != sides[struck] and _is_idle(before, struck):
                yield Alarm.SHOT, struck
    known = len(before.bodies)
    began = frame.bodies["flags"][:known] & ~before.bodies["flags"] & Flag.CHARGING
    for target in frame.bodies["target"][np.flatnonzero(began)].tolist():
        if target != NOBODY:
            yield Alarm.CHARGED, rider_or_self(frame.bodies, target)


def _is_idle(frame: Frame, fighter: int) -> bool:
    """Whether he has nothing to do, nor has most of his squad, and none of it is fighting."""
    bodies = frame.bodies
    if bodies["task"][fighter] != Task.HOLD:
        return False
    squad = roll_call.members(frame, int(bodies["squad"][fighter]))
    holding = np.count_nonzero(bodies["task"][squad] == Task.HOLD)
    return bool(2 * holding > len(squad) and (bodies["target"][squad] == NOBODY).all())
