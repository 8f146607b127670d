"""A battle, as the rest of the game has it: orders go in, and frames and events come out."""

import weakref
from itertools import count

import esper

from game.battle import deployment, dispatch, snapshot, tallies, works
from game.battle.abilities import OUT_OF_THE_BATTLE, why_not_attack
from game.battle.charge_path import charge_path
from game.battle.components import Weapon
from game.battle.encounter import Encounter, encounter_of
from game.battle.events import Event
from game.battle.forecasts import forecast
from game.battle.formations import Places
from game.battle.frame import Cast, Frame, Outcome
from game.battle.muster import muster
from game.battle.numbering import cast_of
from game.battle.obvious_orders import obvious_orders
from game.battle.orders import Command, Deploy, Manner, Move, Order, Preparation, Refusal
from game.battle.snapshot import Snapshot
from game.battle.state import State
from game.battle.systems.objectives import review_objectives
from game.battle.systems.schedule import SCHEDULE
from game.battle.systems.scripts import follow_scripts
from game.battle.systems.triggers import fire_triggers
from game.battle.take_frame import frame_of
from game.content.level import Level
from game.rules.odds import Odds
from game.rules.seeded import SeededDice

_numbers = count()
_abandoned: list[str] = []
"""The esper worlds of battles that are gone."""


class Battle:
    def __init__(
        self, level: Level, seed: int, start: Snapshot | None = None, player: int | None = None
    ) -> None:
        """Muster a level's armies or, with `start`, carry on from a snapshot of the same battle.

        The squads of the `player`'s side are mustered without their scripted orders.
        """
        self._world = f"battle {next(_numbers)}"
        weakref.finalize(self, _abandoned.append, self._world)
        self._kept = State(level, seed, start.cast if start else cast_of(level))
        state = self._state
        while _abandoned:
            esper.delete_world(_abandoned.pop())
        if start:
            snapshot.restore(state, start)
        else:
            muster(state, player)
            works.lay_given_traps(state)
            fire_triggers(state)
            review_objectives(state)
            follow_scripts(state)
        for system in (kind(state) for kind in SCHEDULE):
            if system.is_needed():
                esper.add_processor(system)

    @property
    def _state(self) -> State:
        """esper has one current world for the whole process, so every way in switches to ours."""
        if esper.current_world != self._world:
            esper.switch_world(self._world)
        return self._kept

    @property
    def tick(self) -> int:
        return self._kept.tick

    @property
    def cast(self) -> Cast:
        return self._kept.cast

    @property
    def outcome(self) -> Outcome | None:
        return self._kept.outcome

    @property
    def dice(self) -> SeededDice:
        """For staging a roll."""
        return self._kept.dice

    def step(self) -> list[Event]:
        """Run one tick. A battle that has been decided still runs, so that it can be watched."""
        state = self._state
        if state.tick == 0 and any(work.trap is None for work in state.works):
            works.resurvey(state)
            for party in state.parties.values():
                party.route_at = 0
        state.tick += 1
        esper.process()
        events, state.events = state.events, []
        return events

    def frame(self) -> Frame:
        return frame_of(self._state)

    def give(self, side: int, order: Command, queued: bool = False) -> Refusal | None:
        """Give an order on behalf of a side. A queued one waits for those before it."""
        if isinstance(order, Deploy):
            return deployment.deploy(self._state, side, order)
        if isinstance(order, Preparation):
            return works.prepare(self._state, side, order)
        return dispatch.give(self._state, side, order, queued)

    def refusal(self, side: int, order: Command) -> Refusal | None:
        """What `give` would answer."""
        if isinstance(order, Deploy):
            return deployment.refusal(self._state, side, order)
        if isinstance(order, Preparation):
            return works.refusal(self._state, side, order)
        return dispatch.refusal(self._state, side, order)

    def can(self, fighters: tuple[int, ...], manner: Manner) -> Refusal | None:
        """Why none of these fighters could attack in this manner, whatever the target."""
        state, first = self._state, None
        for row in filter(state.is_fighter, fighters):
            if not (refusal := why_not_attack(state, row, manner, None)):
                return None
            first = first or refusal
        return first or OUT_OF_THE_BATTLE

    def obvious_orders(self, side: int, fighters: tuple[int, ...], target: int) -> list[Order]:
        return obvious_orders(self._state, side, fighters, target)

    def forecast(self, actor: int, manner: Manner, target: int) -> Odds | Refusal:
        return forecast(self._state, actor, manner, target)

    def encounter(self, row: int, other: int) -> Encounter:
        return encounter_of(self._state, row, other)

    def places(self, move: Move) -> Places:
        return dispatch.places(self._state, move)

    def charge_path(self, fighter: int, target: int) -> tuple[Places, bool]:
        return charge_path(self._state, fighter, target)

    def standing(self, side: int) -> int:
        return tallies.standing(self._state, side)

    def prizes(self, side: int) -> tallies.Prizes:
        return tallies.prizes(self._state, side)

    def has_broken_lance(self, fighter: int) -> bool:
        """And has fetched no other."""
        return bool(self._state.get(fighter, Weapon).shattered)

    def snapshot(self) -> Snapshot:
        return snapshot.take(self._state)

    def digest(self) -> str:
        return snapshot.digest(self._state)
