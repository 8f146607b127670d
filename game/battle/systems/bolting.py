"""Bolting: mounts that run away with their riders, and those that buck a stranger off."""

from game.battle import links
from game.battle.arms import arm
from game.battle.clock import ROUND
from game.battle.components import Bolting, Bucking
from game.battle.consequences import conclude_test
from game.battle.events import Happening
from game.battle.kernels.motion import PENNED
from game.battle.situation import fighter_of, separation_of, steed_of
from game.battle.systems.hooves import HOOF_REACH, rear_at
from game.battle.systems.startling import calm
from game.battle.systems.system import System
from game.battle.vocabulary import NOBODY, Flag, Pose
from game.rules import nerve
from game.rules.ids import Rule

_OUT_OF_DANGER = 15.0  # metres from the nearest foe


class BoltingMounts(System):
    def process(self) -> None:
        for bolt in self.state.due(Bolting):
            if bolt.rounds:
                self._run_on(bolt)
            else:
                self._break_away(bolt.row)
            bolt.due, bolt.rounds = self.state.tick + ROUND, bolt.rounds + 1
        for bucking in self.state.due(Bucking):
            self._buck(bucking)

    def _break_away(self, mount: int) -> None:
        state, body = self.state, self.state.body
        rider = body.rider[mount]
        links.unlead(state, mount)
        body.think_at[mount], body.stays_until[mount] = state.tick, 0
        if not body.fleeing[mount]:
            state.dice.note(Rule.BOLTING)
        state.tell(Happening.BOLTED, mount, rider)
        if rider != NOBODY and not body.fleeing[mount]:
            result = nerve.stay_on(fighter_of(state, rider), state.book, state.dice)
            conclude_test(state, Happening.STAY_ON, rider, result)

    def _run_on(self, bolt: Bolting) -> None:
        state, body, mount = self.state, self.state.body, bolt.row
        rider = body.rider[mount]
        if rider == NOBODY or bolt.rounds >= state.book.bolting.rounds:
            over = True
        elif body.fleeing[mount]:
            threat = body.threat[rider]
            over = threat == NOBODY or separation_of(state, mount, threat) > _OUT_OF_DANGER
        else:
            over = nerve.regains_control(fighter_of(state, rider), state.dice)
            state.tell(Happening.REGAIN_CONTROL, rider, success=over)
        if over:
            self._come_to_hand(mount)
        elif state.tick - body.moved_at[mount] > PENNED:
            near = state.around(mount, HOOF_REACH)
            if near and state.breed(mount).attacks:
                rear_at(state, mount, near[bolt.rounds % len(near)])  # as it wheels, each in turn

    def _come_to_hand(self, mount: int) -> None:
        state, body = self.state, self.state.body
        state.detach(mount, Bolting)
        state.flag(mount, Flag.BOLTING, on=False)
        if not body.fleeing[mount]:  # one that only fled is as nervous as before
            calm(state, mount)
            if nerve.is_shy_after_bolting(steed_of(state, mount), state.book):
                state.flag(mount, Flag.SHY)
        if body.rider[mount] == NOBODY:
            body.runs_until[mount] = state.tick + ROUND
        else:
            arm(state, body.rider[mount])

    def _buck(self, bucking: Bucking) -> None:
        """It bucks for a while before each check, so that the fall comes out of a buck."""
        state, mount = self.state, bucking.row
        rider = state.body.rider[mount]
        if state.body.pose[mount] == Pose.BUCK:
            result = nerve.buck(fighter_of(state, rider), state.book, state.dice)
            conclude_test(state, Happening.STAY_ON, rider, result)
        if state.body.rider[mount] == rider:
            bucking.due = state.body.stays_until[mount] = state.tick + ROUND
            state.pose(mount, Pose.BUCK, ROUND + 1)
