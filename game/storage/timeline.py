"""A match with its past: any tick can be watched again, or taken up afresh.

Watching uses the recording. Taking command goes back to the last checkpoint and fights on from
there with the orders that were given, which comes to exactly the same state.
"""

import math

from game.battle.clock import TICKS_PER_SECOND
from game.battle.events import Event
from game.battle.orders import Command, Refusal
from game.match import Match
from game.storage.luck import Luck, luck_after
from game.storage.moments import moments_in
from game.storage.recording import Recording
from game.storage.replays import Replay
from game.storage.saves import MOST_EARLIER, Given, Save

_BETWEEN_CHECKPOINTS = 5 * TICKS_PER_SECOND
_MEMORY = 48 * 2**20
"""For the checkpoints' tables. Their components take about as much again."""
_FEWEST = 3
_SAVED_HISTORY, _SAVED_TABLES = 16 * 2**20, 8 * 2**20
_MOST_TO_REFIGHT = 60 * TICKS_PER_SECOND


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
        earlier = [each for each in past.earlier if each.player == match.player] if past else []
        self._orders = list(past.orders) if past and earlier else []
        """Those given since the last checkpoint."""
        self._checkpoints = earlier
        self._add_checkpoint()

    @classmethod
    def resume(cls, save: Save) -> "Timeline":
        """It takes over the save's history, and adds to it."""
        return cls(save.resume(), save.rewindable, save.commission, save)

    @property
    def commandable(self) -> range:
        """The ticks at which command can be taken. A save may not reach back to the first."""
        first = self._checkpoints[0].snapshot.tick
        return range(first, self.frame.tick + 1) if self.rewindable else range(0)

    def give(self, order: Command, queued: bool = False) -> Refusal | None:
        refusal = self.match.give(order, queued)
        self._orders.append(Given(self.frame.tick, order, queued))
        self._refresh()
        return refusal

    def step(self) -> list[Event]:
        events = self.match.step()
        before, self.frame = self.frame, self.match.frame()
        self.recording.add(self.frame, events)
        self.recording.mark(moments_in(before, self.frame, events))
        if not before.outcome:
            self.luck = luck_after(self.luck, self.frame, events)
        if self.frame.tick % _BETWEEN_CHECKPOINTS == 0:
            self._add_checkpoint()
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
        """It holds the end of the recording, and a few checkpoints to rewind by."""
        kept = [*(self._checkpoints if self.rewindable else ()), self._checkpoint()]
        most = min(MOST_EARLIER, _SAVED_TABLES // max(1, kept[-1].snapshot.bodies.nbytes))
        while len(kept) > most + 1:
            ticks = [each.snapshot.tick for each in kept]
            gaps = [after - before for before, after in zip(ticks, ticks[2:], strict=False)]
            close = min(gaps, default=math.inf) <= _MOST_TO_REFIGHT
            _drop(kept, 1 + gaps.index(min(gaps)) if close else 0)
        history = self.recording.ending(_SAVED_HISTORY)
        return kept[-1]._replace(earlier=tuple(kept[:-1]), history=history)

    def replay(self) -> Replay:
        return Replay(self.recording, self.match.seed, self.match.player)

    def _checkpoint(self) -> Save:
        return Save.of(self.match)._replace(
            rewindable=self.rewindable,
            commission=self.commission,
            luck=self.luck,
            orders=tuple(self._orders),
        )

    def _add_checkpoint(self) -> None:
        """The older they are, the further apart they are left."""
        kept, now = self._checkpoints, self.frame.tick
        kept.append(self._checkpoint())
        self._orders = []
        if not self.rewindable:
            del kept[:-1]
        while len(kept) > _FEWEST and sum(each.snapshot.bodies.nbytes for each in kept) > _MEMORY:
            ticks = [each.snapshot.tick for each in kept]
            gaps = [(b - a) / (1 + now - a) ** 0.5 for a, b in zip(ticks, ticks[2:], strict=False)]
            _drop(kept, 1 + gaps.index(min(gaps)))

    def _go_back_to(self, tick: int) -> None:
        kept = [each for each in self._checkpoints if each.snapshot.tick <= tick]
        later = self._checkpoints[len(kept) :]
        orders = [
            each for each in (later[0].orders if later else self._orders) if each.tick <= tick
        ]
        match, undecided = kept[-1].resume(), list[Event]()

        def fight_until(end: int) -> None:
            while match.battle.tick < end:
                was_decided, events = match.battle.outcome, match.step()
                if not was_decided:
                    undecided.extend(events)

        for given in orders:
            fight_until(given.tick)
            match.give(given.order, given.queued)
        fight_until(tick)
        self.match, self._checkpoints, self._orders = match, kept, orders
        self._refresh()
        self.luck = luck_after(kept[-1].luck, self.frame, undecided)

    def _refresh(self) -> None:
        self.frame = self.match.frame()
        self.recording.end_with(self.frame)


def _drop(checkpoints: list[Save], place: int) -> None:
    """The one after it takes over its orders."""
    dropped, after = checkpoints.pop(place), checkpoints[place]
    checkpoints[place] = after._replace(orders=dropped.orders + after.orders if place else ())
