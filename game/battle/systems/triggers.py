"""Triggers: a level's messages, reinforcements and alarms, and the deeds that may set them off."""

from game.battle.clock import CENSUS
from game.battle.conditions import DEEDS, holds
from game.battle.events import Happening
from game.battle.frame import NEVER
from game.battle.muster import bring_on
from game.battle.state import State
from game.battle.systems.alarms import raise_alarm
from game.battle.systems.system import System
from game.battle.vocabulary import NOBODY
from game.content.conditions import Deed
from game.content.story import Trigger

_BY_ACTOR = {
    Happening.STRIKE: Deed.STRIKE,
    Happening.SET_BLOW: Deed.STRIKE,
    Happening.CHARGE: Deed.CHARGE,
    Happening.TRAMPLE: Deed.TRAMPLE,
    Happening.SLAM: Deed.TRAMPLE,
    Happening.SHOT: Deed.SHOOT,
    Happening.LASSO: Deed.LASSO,
    Happening.TACKLE: Deed.TACKLE,
    Happening.PULL_DOWN: Deed.PULL_DOWN,
    Happening.MOUNTED: Deed.MOUNT,
    Happening.DISMOUNTED: Deed.DISMOUNT,
}
_BY_CAUSE = {
    Happening.UNHORSED: Deed.UNHORSE,
    Happening.SLAIN: Deed.SLAY,
    Happening.CAUGHT: Deed.CATCH,
}


class Triggers(System):
    def is_needed(self) -> bool:
        state = self.state
        return bool(state.fired or state.progress or any(each.orders for each in state.squads))

    def process(self) -> None:
        state, body = self.state, self.state.body
        for event in state.events:
            if deed := _BY_ACTOR.get(event.what):
                self._credit(event.actor, deed)
            elif (deed := _BY_CAUSE.get(event.what)) and event.target != NOBODY:
                foe = body.side[event.actor] != body.side[event.target]
                if deed is Deed.CATCH or (foe and not body.is_mount[event.actor]):
                    self._credit(event.target, deed)
        if state.tick % CENSUS == 0 and not state.outcome:
            fire_triggers(state)

    def _credit(self, row: int, deed: Deed) -> None:
        state = self.state
        squad = state.body.squad[state.rider_or_self(row)]
        state.squad.table["deeds"][squad, DEEDS.index(deed)] += 1


def fire_triggers(state: State) -> None:
    """One that another sets off fires with it, whichever is written first."""
    own, before = state.armies[state.level.player_side or 0], None
    while before != state.fired:
        before = list(state.fired)
        for number, trigger in enumerate(state.level.triggers):
            if before[number] == NEVER and (not trigger.when or holds(state, trigger.when, own)):
                state.fired[number] = state.last_blood = state.tick
                _fire(state, trigger)


def _fire(state: State, trigger: Trigger) -> None:
    squads = {squad for name in trigger.bring for squad in state.labelled[name]}
    if arrivals := sorted(squad for squad in squads if not state.squad.count[squad]):
        bring_on(state, arrivals)
    if trigger.alarm and (side := state.cast.sides.index(trigger.alarm)) in state.sleeping:
        own = (row for row in range(len(state.body)) if state.body.livery[row] == side)
        crier = max(own, key=state.is_fighter)
        raise_alarm(state, side, crier)
