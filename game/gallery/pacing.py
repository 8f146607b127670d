"""The showing of a scene: time slows, stops for the dice, and goes on."""

import numpy as np

from game.battle.clock import TICK

EVE = -1
"""The tick at which time stops, counted from the moment."""
_OPENING = 0.8
_SLOWING_TICKS, _SLOWEST = 12, 4.5
_TO_ROLL = 0.7
_TO_READ, _TO_READ_A_DIE = 2.2, 0.7


class Pacing:
    """Turns seconds of the showing into ticks from the moment, so that books keep in step."""

    def __init__(self, first: int, last: int, dice: int) -> None:
        before, after = np.arange(min(first, EVE), EVE + 1), np.arange(EVE, max(last, 0) + 1)
        self._ticks = np.concatenate([before[:1], before, after])
        nearness = np.clip(1 - np.abs(self._ticks - EVE) / _SLOWING_TICKS, 0, 1)
        spans = TICK * (1 + (_SLOWEST - 1) * nearness**1.5)
        spans[:2] = 0, _OPENING
        spans[len(before) + 1] = _TO_READ + (dice + 1) * _TO_ROLL + dice * _TO_READ_A_DIE
        self._seconds = spans.cumsum()
        self.stops = float(self._seconds[len(before)])
        self.decided = self.stops + (dice + 1) * _TO_ROLL
        """When every die has fallen."""
        self.resumes = float(self._seconds[len(before) + 1])
        self.length = float(self._seconds[-1])

    def tick_at(self, seconds: float) -> float:
        return float(np.interp(seconds, self._seconds, self._ticks))

    def seconds_at(self, tick: float) -> float:
        return float(np.interp(tick, self._ticks, self._seconds))

    def rolled_at(self, seconds: float) -> float:
        """How many dice have fallen. A fraction is one that is still rolling."""
        return np.inf if seconds >= self.decided else max(seconds - self.stops, 0) / _TO_ROLL

    def stepped(self, seconds: float, way: int) -> float:
        """The time of the next tick either way. The fall of the dice is a step of its own."""
        steps = np.sort(np.append(self._seconds[self._seconds != self.resumes][1:], self.decided))
        if way > 0:
            return float(next(iter(steps[steps > seconds]), self.length))
        return float(next(iter(steps[steps < seconds][::-1]), 0))
