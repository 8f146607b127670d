"""A match with its past: any tick can be watched again, or taken up afresh.

Watching uses the recording. Taking command goes back to the last checkpoint and fights on from
there with the orders that were given, which comes to exactly the same state.
"""

from game.battle.clock import TICKS_PER_SECOND
from game.battle.events import Event
from game.battle.orders import Command, Refusal
from game.match import Match
from game.storage.moments import moments_in
from game.storage.recording import Recording
from game.storage.replays import Replay
from game.storage.saves import Save

_BETWEEN_CHECKPOINTS = 5 * TICKS_PER_SECOND
_MEMORY = 48 * 2**20
"""For the checkpoints' tables. Their components take about as much again."""
_FEWEST = 3


class Timeline:
    """Step the match and give it orders only through this."""

    def __init__(
        self, match: Match, rewindable: bool = True, history: Recording | None = None
    ) -> None:
        self.match, self.rewindable = match, rewindable
        self.frame = match.frame()
        self.recording = history or Recording(match.level, self.frame.cast)
        self.recording.end_with(self.frame)
        self._checkpoints = [Save.of(match)] if rewindable else []
        self._orders: dict[int, list[tuple[Command, bool]]] = {}

    @classmethod
    def resume(cls, save: Save) -> "Timeline":
        return cls(save.resume(), save.rewindable, save.history)

    @property
    def commandable(self) -> range:
        """The ticks at which command can be taken: none before the battle was last loaded."""
        if not self._checkpoints:
            return range(0)
        return range(self._checkpoints[0].snapshot.tick, self.frame.tick + 1)

    def give(self, order: Command, queued: bool = False) -> Refusal | None:
        self._orders.setdefault(self.frame.tick, []).append((order, queued))
        refusal = self.match.give(order, queued)
        self._refresh()
        return refusal

    def step(self) -> list[Event]:
        events = self.match.step()
        before, self.frame = self.frame, self.match.frame()
        self.recording.add(self.frame, events)
        self.recording.mark(moments_in(before, self.frame, events))
        if self.rewindable and self.frame.tick % _BETWEEN_CHECKPOINTS == 0:
            self._checkpoints.append(Save.of(self.match))
            self._thin_out()
        return events

    def take_command(self, tick: int) -> None:
        """Make `match` the battle as it was when it left that tick, and forget what came after."""
        if tick not in self.commandable:
            raise ValueError(f"Command cannot be taken at tick {tick}.")
        self._checkpoints = [each for each in self._checkpoints if each.snapshot.tick <= tick]
        self._orders = {when: orders for when, orders in self._orders.items() if when <= tick}
        match = self._checkpoints[-1].resume()
        for now in range(match.battle.tick, tick + 1):
            for order, queued in self._orders.get(now, ()):
                match.give(order, queued)
            if now < tick:
                match.step()
        self.match = match
        self._refresh()

    def save(self) -> Save:
        """It shares the recording, so write it before the next step."""
        return Save.of(self.match)._replace(rewindable=self.rewindable, history=self.recording)

    def replay(self) -> Replay:
        return Replay(self.recording, self.match.seed, self.match.player)

    def _refresh(self) -> None:
        self.frame = self.match.frame()
        self.recording.end_with(self.frame)

    def _thin_out(self) -> None:
        """Leave checkpoints the further apart the older they are."""
        kept, now = self._checkpoints, self.frame.tick
        while len(kept) > _FEWEST and sum(each.snapshot.bodies.nbytes for each in kept) > _MEMORY:
            ticks = [each.snapshot.tick for each in kept]
            gaps = [(b - a) / (now - a) ** 0.5 for a, b in zip(ticks, ticks[2:], strict=False)]
            del kept[1 + gaps.index(min(gaps))]
