"""A match with its past: any tick can be watched again, or taken up afresh.

Watching uses the recording. Taking command goes back to the last checkpoint and fights on from
there with the orders that were given, which comes to exactly the same state.
"""

from game.battle.clock import TICKS_PER_SECOND
from game.battle.events import Event
from game.battle.orders import Command, Refusal
from game.match import Match
from game.storage.luck import Luck, counted
from game.storage.moments import moments_in
from game.storage.recording import Recording
from game.storage.replays import Replay
from game.storage.saves import Save

_BETWEEN_CHECKPOINTS = 5 * TICKS_PER_SECOND
_MEMORY = 48 * 2**20
"""For the checkpoints' tables. Their components take about as much again."""
_FEWEST = 3
_SAVED_HISTORY = 16 * 2**20


class Timeline:
    """Step the match and give it orders only through this."""

    def __init__(
        self, match: Match, rewindable: bool = True, commission: str = "", past: Save | None = None
    ) -> None:
        """`past` is the save that the match was resumed from."""
        self.match, self.rewindable, self.commission = match, rewindable, commission
        self.frame = match.frame()
        self.luck = (past and past.luck) or (Luck(),) * len(match.level.sides)
        """By side, until the battle is decided."""
        self.recording = (past and past.history) or Recording(match.level, self.frame.cast)
        self.recording.end_with(self.frame)
        self._checkpoints = [self._checkpoint()]
        self._orders: dict[int, list[tuple[Command, bool]]] = {}

    @classmethod
    def resume(cls, save: Save) -> "Timeline":
        """It takes over the save's history, and adds to it."""
        return cls(save.resume(), save.rewindable, save.commission, save)

    @property
    def commandable(self) -> range:
        """The ticks at which command can be taken: none before the battle was last loaded."""
        first = self._checkpoints[0].snapshot.tick
        return range(first, self.frame.tick + 1) if self.rewindable else range(0)

    def give(self, order: Command, queued: bool = False) -> Refusal | None:
        refusal = self.match.give(order, queued)
        self._orders.setdefault(self.frame.tick, []).append((order, queued))
        self._refresh()
        return refusal

    def step(self) -> list[Event]:
        events = self.match.step()
        before, self.frame = self.frame, self.match.frame()
        self.recording.add(self.frame, events)
        self.recording.mark(moments_in(before, self.frame, events))
        if not before.outcome:
            self.luck = counted(self.luck, self.frame, events)
        if self.frame.tick % _BETWEEN_CHECKPOINTS == 0:
            self._checkpoints.append(self._checkpoint())
            self._thin_out()
        return events

    def take_command(self, tick: int) -> None:
        """Make `match` the battle as it was when it left that tick, and forget what came after."""
        if tick not in self.commandable:
            raise ValueError(f"Command cannot be taken at tick {tick}.")
        self._go_back_to(tick)

    def recover(self) -> None:
        """Undo a step or an order that an error has left half done."""
        self._go_back_to(self.frame.tick)

    def save(self) -> Save:
        return self._checkpoint()._replace(history=self.recording.ending(_SAVED_HISTORY))

    def replay(self) -> Replay:
        return Replay(self.recording, self.match.seed, self.match.player)

    def _checkpoint(self) -> Save:
        save = Save.of(self.match)
        return save._replace(rewindable=self.rewindable, commission=self.commission, luck=self.luck)

    def _go_back_to(self, tick: int) -> None:
        self._checkpoints = [each for each in self._checkpoints if each.snapshot.tick <= tick]
        self._orders = {when: orders for when, orders in self._orders.items() if when <= tick}
        match, undecided = self._checkpoints[-1].resume(), []
        for now in range(match.battle.tick, tick + 1):
            for order, queued in self._orders.get(now, ()):
                match.give(order, queued)
            if now < tick:
                was_decided, events = match.battle.outcome, match.step()
                undecided += [] if was_decided else events
        self.match = match
        self._refresh()
        self.luck = counted(self._checkpoints[-1].luck, self.frame, undecided)

    def _refresh(self) -> None:
        self.frame = self.match.frame()
        self.recording.end_with(self.frame)

    def _thin_out(self) -> None:
        """Leave checkpoints the further apart the older they are."""
        kept, now = self._checkpoints, self.frame.tick
        if not self.rewindable:
            del kept[:-1]
        while len(kept) > _FEWEST and sum(each.snapshot.bodies.nbytes for each in kept) > _MEMORY:
            ticks = [each.snapshot.tick for each in kept]
            gaps = [(b - a) / (now - a) ** 0.5 for a, b in zip(ticks, ticks[2:], strict=False)]
            del kept[1 + gaps.index(min(gaps))]
