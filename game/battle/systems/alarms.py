"""Alarms: sleepers wake when a sentry sees the enemy, or one of their side is attacked."""

import numpy as np

from game.battle.bodies import LIGHTS
from game.battle.clock import ROUND
from game.battle.events import Happening
from game.battle.state import State
from game.battle.systems.system import System
from game.battle.vocabulary import NOBODY, Status
from game.rules.ids import Rule
from game.rules.light import sight

_LOOKS_EVERY = 10  # ticks


class Alarms(System):
    def process(self) -> None:
        state = self.state
        for side in tuple(state.sleeping):
            if (crier := self._attacked(side)) == NOBODY and state.tick % _LOOKS_EVERY == 0:
                crier = self._sentry_who_sees(side)
            if crier != NOBODY:
                raise_alarm(state, side, crier)

    def _attacked(self, side: int) -> int:
        sides = self.state.body.side
        attacks = (
            event.target
            for event in self.state.events
            if event.target != NOBODY and sides[event.target] == side != sides[event.actor]
        )
        return next(attacks, NOBODY)

    def _sentry_who_sees(self, side: int) -> int:
        table = self.state.body.table
        awake = (table["side"] == side) & (table["status"] == Status.ACTIVE)
        sentries = np.flatnonzero(awake & (table["threat"] != NOBODY))
        foes = table["threat"][sentries]
        east, south = (table[axis][foes] - table[axis][sentries] for axis in "xy")
        limits = np.array([sight(light, self.state.book) for light in LIGHTS])[table["light"][foes]]
        seeing = sentries[east * east + south * south <= limits * limits]
        return int(seeing[0]) if len(seeing) else NOBODY


def raise_alarm(state: State, side: int, crier: int) -> None:
    table = state.body.table
    state.sleeping.remove(side)
    state.dice.note(Rule.DARKNESS)
    state.tell(Happening.ALARM, crier)
    table["unaware"][table["livery"] == side] = False
    sleepers = np.flatnonzero((table["side"] == side) & (table["status"] == Status.ASLEEP))
    table["status"][sleepers] = Status.PRONE
    table["status_until"][sleepers] = state.tick + ROUND + sleepers * 17 % ROUND
