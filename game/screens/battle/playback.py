"""Runs a match against the wall clock, at any speed or not at all."""

from game.battle.clock import TICK
from game.battle.events import Event
from game.match import Match

SPEEDS = (0.25, 0.5, 1, 2, 4)


class Playback:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.paused = True
        self.speed: float = 1
        self.frame = self.previous = match.frame()
        self._owed = 0.0

    @property
    def blend(self) -> float:
        """How far from `previous` to `frame` the picture should be."""
        return min(self._owed / TICK, 1)

    def change_speed(self, steps: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + steps, len(SPEEDS) - 1))]

    def let_pass(self, seconds: float) -> None:
        if not self.paused:
            self._owed += seconds * self.speed

    def tick_is_due(self) -> bool:
        return not self.paused and self._owed >= TICK

    def step(self) -> list[Event]:
        """Run one tick. If the battle is paused, the picture shows the end of it."""
        events = self.match.step()
        self.previous, self.frame = self.frame, self.match.frame()
        self._owed = TICK if self.paused else self._owed - TICK
        return events

    def show_latest(self) -> None:
        self._owed = TICK

    def refresh(self) -> None:
        """Show an order that has just been given."""
        self.frame = self.match.frame()
