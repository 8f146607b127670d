"""Lance breakage: a rider whose lance shatters draws his next weapon, until he finds another."""

from game.battle.arms import arm, usable
from game.battle.clock import TICKS_PER_SECOND
from game.battle.components import Lanceless, Shattering, Weapon
from game.battle.events import Happening
from game.battle.kernels.geometry import separation
from game.battle.systems.system import System
from game.battle.vocabulary import NOBODY, Flag
from game.content.field import PropKind
from game.rules.ids import Rule

BAGGAGE_REACH = 7.0  # metres


class LanceBreakage(System):
    def process(self) -> None:
        for shattering in self.state.due(Shattering):
            self._shatter(shattering.row)
        for lanceless in self.state.due(Lanceless):
            lanceless.due += TICKS_PER_SECOND // 2
            self._look_for_baggage(lanceless.row)

    def _shatter(self, row: int) -> None:
        state = self.state
        state.detach(row, Shattering)
        in_hand = state.body.weapon[row]
        place = next(place for place, index, _ in usable(state, row) if index == in_hand)
        state.get(row, Weapon).shattered.append(place)
        arm(state, row)
        state.flag(row, Flag.LANCELESS, state.body.lance[row] == NOBODY)
        state.tell(Happening.LANCE_BROKE, row)
        if any(prop.kind is PropKind.BAGGAGE for prop in state.level.field.props):
            state.attach(row, Lanceless(row, state.tick))

    def _look_for_baggage(self, row: int) -> None:
        state = self.state
        here = state.body.x[row], state.body.y[row]
        baggage = (prop.at for prop in state.level.field.props if prop.kind is PropKind.BAGGAGE)
        if state.is_active(row) and any(separation(here, at) < BAGGAGE_REACH for at in baggage):
            state.detach(row, Lanceless)
            state.flag(row, Flag.LANCELESS, on=False)
            state.get(row, Weapon).shattered.clear()
            arm(state, row)
            state.dice.note(Rule.LANCE_BREAKAGE)
            state.tell(Happening.REARMED, row)
