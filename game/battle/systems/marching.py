"""Marching: each party looks to its order twice a second, and moves its formation along."""

from game.battle.duties import assign_duties, begin, deal_places, layer_for
from game.battle.errands import head_for_home, run_errand
from game.battle.kernels.geometry import separation
from game.battle.kernels.land import nearest_open
from game.battle.kernels.ranks import Ranks, call_roll, dress
from game.battle.kernels.routes import renew_budget
from game.battle.marches import REVIEW, advance, march, pace_of
from game.battle.orders import Attack, Dismount, Halt, MountUp, Move, Withdraw
from game.battle.parties import join, split_off
from game.battle.party import Party
from game.battle.state import State
from game.battle.systems.system import System
from game.battle.vocabulary import NOBODY

_RUNNING_ON = 6
"""Metres beyond the end of a route, for a party that will not stop there."""


class Marching(System):
    def process(self) -> None:
        state = self.state
        renew_budget(state.search)
        turn = state.tick % REVIEW
        for number in [number for number in state.parties if number % REVIEW == turn]:
            if party := state.parties.get(number):
                review(state, party)


def review(state: State, party: Party) -> None:
    ranks = _ranks_of(state, party)
    if ranks.present < len(party.fighters):
        party.fighters = tuple(filter(state.is_present, party.fighters))
    if not ranks.present:
        del state.parties[party.id]
        return
    if ranks.riding != party.mounted * ranks.present:
        _part_riders_from_foot(state, party)
        return

    if state.morale(party.squad).routed:
        head_for_home(state, party)
        return
    while party.orders and not _carry_on(state, party, ranks):
        if isinstance(party.orders.pop(0), Attack | MountUp | Dismount):
            party.at, party.formed = nearest_open(state.land.region, ranks.x, ranks.y), 0
        begin(state, party)
    if isinstance(party.order, Withdraw):
        return
    if not party.formed or (party.formed != ranks.present and not ranks.engaged):
        deal_places(state, party)
    first, count = state.squad.first[party.squad], state.squad.count[party.squad]
    in_ranks = isinstance(party.order, Attack | Move) and not party.loosed
    dress(
        state.body.table, state.land.clearance, layer_for(party), first, count, party.id,
        party.at, party.facing, pace_of(party, ranks), _onward(party), in_ranks,
    )  # fmt: skip


def _ranks_of(state: State, party: Party) -> Ranks:
    first, count = state.squad.first[party.squad], state.squad.count[party.squad]
    return Ranks._make(call_roll(state.body.table, first, count, party.id))


def _onward(party: Party) -> float:
    """The metres that they have still to go, and need not slow down for."""
    ahead = separation(party.at, party.route[-1]) if party.route else 0.0
    goes_on = len(party.orders) > 1 or (party.route and isinstance(party.order, Attack))
    return ahead + _RUNNING_ON if goes_on else ahead


def _part_riders_from_foot(state: State, party: Party) -> None:
    """Those who have lost or gained a saddle join their like in the squad, or go on alone."""
    mounts = state.body.mount
    changed = tuple(row for row in party.fighters if (mounts[row] != NOBODY) != party.mounted)
    strays = split_off(state, party, changed)
    strays.mounted = not strays.mounted
    if isinstance(strays.order, MountUp | Dismount):
        del strays.orders[0]
    for other in state.parties.values():
        alike = other.squad == strays.squad and other.mounted == strays.mounted
        if alike and other is not strays and other.orders == strays.orders and other.fighters:
            del state.parties[strays.id]
            join(state, other, changed)
            assign_duties(state, other)
            return
    strays.orders.insert(0, Halt(changed))
    begin(state, strays)
    review(state, strays)


def _carry_on(state: State, party: Party, ranks: Ranks) -> bool:
    """Take the order in hand a little further. False when it is done."""
    match order := party.order:
        case Move():
            return march(state, party, ranks, order)
        case Attack():
            return advance(state, party, ranks, order)
        case Halt():
            return False
    return run_errand(state, party)
