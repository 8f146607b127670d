"""Runs a battle, or the recording of one, against the wall clock at any speed or not at all."""

from collections.abc import Sequence

from game.battle.clock import TICK
from game.battle.events import Event
from game.battle.frame import Frame
from game.storage.replays import Replay
from game.storage.timeline import Timeline

SPEEDS = (0.25, 0.5, 1, 2, 4)


class Playback:
    def __init__(self, source: Timeline | Replay) -> None:
        self.is_replay = isinstance(source, Replay)
        self.recording = recording = source.recording
        self.paused = True
        self.speed: float = 1
        self._source = source
        self._last = recording.frame(recording.ticks[-1]) if self.is_replay else self.timeline.frame
        self.frame = self.previous = recording.frame(0) if self.is_replay else self._last
        self._owed = 0.0

    @property
    def timeline(self) -> Timeline:
        """A replay has none."""
        assert isinstance(self._source, Timeline)
        return self._source

    @property
    def replay(self) -> Replay:
        """The battle so far."""
        return self._source if isinstance(self._source, Replay) else self._source.replay()

    @property
    def present(self) -> Frame:
        """The latest frame that there is."""
        return self._last if self.is_replay else self.timeline.frame

    @property
    def is_live(self) -> bool:
        """Whether what is shown is the battle itself, which takes orders."""
        return not self.is_replay and self.frame.tick == self.present.tick

    @property
    def blend(self) -> float:
        """How far from `previous` to `frame` the picture should be."""
        return min(self._owed / TICK, 1)

    def epoch(self, ticks: int) -> tuple[bool, int]:
        """A key for costly answers. It changes every so many ticks, or with each in a pause."""
        return self.paused, self.frame.tick // (1 if self.paused else ticks)

    def change_speed(self, steps: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + steps, len(SPEEDS) - 1))]

    def let_pass(self, seconds: float) -> None:
        if not self.paused:
            self._owed += seconds * self.speed

    def tick_is_due(self) -> bool:
        return not self.paused and self._owed >= TICK

    def step(self) -> Sequence[Event]:
        """Move on by one tick. If it is paused, the picture shows the end of it.

        Watching stops at the present, so that the battle never goes on unawares.
        """
        self.previous = before = self.frame
        if self.is_live:
            events: Sequence[Event] = self.timeline.step()
            self.frame = self.present
        else:
            self.frame = self._frame_at(before.tick + 1)
            events = self.recording.events_at(before.tick + 1)
            self.paused |= self.frame is self.present
        self._owed = TICK if self.paused else self._owed - TICK
        return events

    def seek(self, tick: int) -> None:
        self.frame = self.previous = self._frame_at(tick)
        self.paused |= self.frame is self.present
        self._owed = 0

    def show_latest(self) -> None:
        self._owed = TICK

    def refresh(self) -> None:
        """Show an order that has just been given."""
        self.frame = self.present

    def _frame_at(self, tick: int) -> Frame:
        if max(tick, self.recording.ticks[0]) >= self.present.tick:
            return self.present
        return self.recording.frame(tick)
