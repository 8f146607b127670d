"""Victory: the last side with anyone left to fight holds the field."""

from game.battle import links
from game.battle.clock import ROUND, TICKS_PER_SECOND
from game.battle.duties import separation
from game.battle.frame import Outcome
from game.battle.systems.leaving import give_in
from game.battle.systems.senses import CENSUS
from game.battle.systems.system import System
from game.battle.vocabulary import NOBODY, Status

_LAST_CHANCE = 5 * ROUND // 3
"""Ticks for which an army may be wholly in flight and still not have lost."""
_STAND_OFF = 180
"""Seconds with no blood drawn that make a draw, besides the time to walk across the field."""
_WALKING = 2.0


class Victory(System):
    def process(self) -> None:
        state = self.state
        if state.outcome or state.tick % CENSUS:
            return
        present, unbroken = set(), set()
        for squad, fighting in enumerate(state.squad.fighting):
            if fighting:
                present.add(state.squad.side[squad])
                if not state.morale(squad).routed:
                    unbroken.add(state.squad.side[squad])
        if len(unbroken) > 1 or not self._has_enemies():
            state.contested_at = state.tick
            if state.tick - state.last_blood > self._patience():
                state.outcome = Outcome(None, "Neither side could, or would, harm the other.")
        elif present == unbroken or state.tick - state.contested_at > _LAST_CHANCE:
            self._decide(unbroken, fled=present != unbroken)

    def _has_enemies(self) -> bool:
        armies = (side for side in self.state.level.sides if any(s.troop for s in side.squads))
        return sum(1 for _ in armies) > 1

    def _patience(self) -> float:
        across = separation((0, 0), self.state.level.field.size)
        return (_STAND_OFF + across / _WALKING) * TICKS_PER_SECOND

    def _decide(self, unbroken: set[int], fled: bool) -> None:
        state, body = self.state, self.state.body
        if not unbroken:
            state.outcome = Outcome(None, "No side is left to hold the field.")
            return
        (winner,) = unbroken
        why = "has fled the field" if fled else "has nobody left to fight"
        losers = [name for side, name in enumerate(state.cast.sides) if side != winner]
        state.outcome = Outcome(winner, f"{losers[0] if len(losers) == 1 else 'The enemy'} {why}.")
        victors = (row for row in range(len(body)) if body.side[row] == winner)
        victor = next((n for n in victors if state.is_present(n) and not body.is_mount[n]), NOBODY)
        for row in range(len(body) if victor != NOBODY else 0):
            if links.is_loose(state, row) and body.rope[row] == NOBODY:
                links.claim(state, row, victor)
            elif body.status[row] == Status.PINNED and body.side[row] != winner:
                give_in(state, row, victor)
