"""Morale: squads that scatter, break and rally."""

from game.battle.clock import CENSUS, ROUND
from game.battle.components import Morale
from game.battle.duties import begin
from game.battle.errands import head_for_home
from game.battle.events import Happening
from game.battle.orders import Halt
from game.battle.parties import middle
from game.battle.situation import fighter_of, quarter, separation_of
from game.battle.state import State
from game.battle.systems.system import System
from game.battle.vocabulary import NOBODY, Flag
from game.rules import nerve

_RALLIES_EVERY = 2 * ROUND
_PAST_RALLYING = 1 / 3
"""The share of its number below which a broken squad does not stop."""


class SquadMorale(System):
    def process(self) -> None:
        state = self.state
        if state.tick % CENSUS:
            return
        for squad, fighting in enumerate(state.squad.fighting):
            if not fighting:
                continue
            morale = state.morale(squad)
            if morale.routed:
                _try_to_rally(state, morale)
            elif _is_tested(state, morale, fighting) and (left := _survivors(state, squad)):
                firm = nerve.holds_firm(fighter_of(state, left[0]), state.dice)
                state.tell(Happening.MORALE, left[0], success=firm)
                if not firm:
                    _rout(state, morale)


def shock(state: State, row: int, charger: int) -> None:
    """A charge has ridden into the squad of this fighter on foot."""
    body, squad = state.body, state.body.squad[row]
    morale, rounds = state.morale(squad), state.book.charge_shock.rounds
    if morale.routed or morale.scattered_until or state.tick - morale.shocked_at < 2 * ROUND:
        return
    party = state.party_of(row)
    standing = [each for each in party.fighters if state.is_present(each)]
    if not standing or party.mounted:
        return
    morale.shocked_at = state.tick
    leader = fighter_of(state, standing[0])
    leader.set = 2 * sum(bool(body.flags[each] & Flag.SET) for each in standing) >= len(standing)
    comes_from = quarter(*party.facing, -body.heading_x[charger], -body.heading_y[charger])
    stands = nerve.stands_charge(leader, comes_from, state.book, state.dice)
    state.tell(Happening.CHARGE_SHOCK, standing[0], charger, stands, at=row)
    if not stands:
        morale.scattered_until = state.tick + max(rounds * ROUND, 1)
        for each in standing:
            state.flag(each, Flag.SCATTERED)


def _is_tested(state: State, morale: Morale, fighting: int) -> bool:
    """By losses, by the fall of its leader or by having been scattered."""
    tested = False
    if 0 < morale.scattered_until <= state.tick:
        morale.scattered_until, tested = 0, True
        _flag_all(state, morale.squad, Flag.SCATTERED, on=False)
    if fighting < morale.left:
        members = state.members(morale.squad)
        tested |= nerve.losses_test_morale(len(members), morale.left, fighting, state.book)
        morale.left = fighting
        if not morale.leader_fell:
            leader = next(row for row in members if state.body.flags[row] & Flag.LEADER)
            morale.leader_fell = not state.is_present(leader)
            tested |= morale.leader_fell
    return tested


def _survivors(state: State, squad: int) -> list[int]:
    """The first of them rolls for the squad."""
    return [row for row in state.members(squad) if state.is_present(row)]


def _rout(state: State, morale: Morale) -> None:
    morale.routed, morale.scattered_until = True, 0
    morale.rally_at = state.tick + _RALLIES_EVERY
    _flag_all(state, morale.squad, Flag.SCATTERED, on=False)
    _flag_all(state, morale.squad, Flag.ROUTED, on=True)
    for party in state.parties.values():
        if party.squad == morale.squad:
            party.orders.clear()
            begin(state, party)
            head_for_home(state, party)


def _try_to_rally(state: State, morale: Morale) -> None:
    body, squad = state.body, morale.squad
    if state.tick < morale.rally_at or state.outcome:
        return
    fighters = _survivors(state, squad)
    if len(fighters) < _PAST_RALLYING * state.squad.count[squad] or any(
        body.threat[row] != NOBODY
        and separation_of(state, row, body.threat[row]) < state.book.rout.clear
        for row in fighters
    ):
        return
    morale.rally_at = state.tick + _RALLIES_EVERY
    rallied = nerve.rallies(fighter_of(state, fighters[0]), state.book, state.dice)
    state.tell(Happening.RALLY, fighters[0], success=rallied)
    if not rallied:
        return
    morale.routed, morale.left = False, len(fighters)
    _flag_all(state, squad, Flag.ROUTED, on=False)
    for party in state.parties.values():
        if party.squad == squad and party.fighters:
            party.orders = [Halt(party.fighters)]
            begin(state, party)
            x, y = middle(state, party.fighters)
            party.at, party.formed = (x, y), 0
            party.facing = -party.facing[0], -party.facing[1]


def _flag_all(state: State, squad: int, flag: Flag, on: bool) -> None:
    for row in _survivors(state, squad):
        state.flag(row, flag, on)
