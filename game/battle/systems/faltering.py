"""Wounded fliers, whose riders must check each round to stay on."""

from game.battle.clock import ROUND
from game.battle.components import Faltering
from game.battle.consequences import conclude_test
from game.battle.events import Happening
from game.battle.situation import fighter_of
from game.battle.systems.system import System
from game.battle.vocabulary import NOBODY
from game.rules.falls import is_flier_failing, ride_wounded_flier

_LOOKS_AGAIN = 5  # ticks


class FalteringFliers(System):
    def process(self) -> None:
        state = self.state
        for flier in state.due(Faltering):
            row, flier.due = state.body.rider[flier.row], state.tick + _LOOKS_AGAIN
            if row != NOBODY and is_flier_failing(rider := fighter_of(state, row)):
                flier.due = state.tick + ROUND
                result = ride_wounded_flier(rider, state.book, state.dice)
                conclude_test(state, Happening.STAY_ON, row, result)
