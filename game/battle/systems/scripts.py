"""Scripts: the orders and patrols that a level writes for its squads, given as any others are."""

from collections.abc import Iterator

from game.battle import dispatch, orders
from game.battle.clock import CENSUS
from game.battle.conditions import holds
from game.battle.headcounts import have_come_on, rows_of
from game.battle.kernels.geometry import separation
from game.battle.links import is_loose
from game.battle.orders import Drill, Manner, Order
from game.battle.parties import middle
from game.battle.party import Party
from game.battle.state import BEHAVIOURS, State
from game.battle.systems.system import System
from game.battle.vocabulary import NOBODY, Status
from game.content.bearings import unit_vector
from game.content.drill import Gait
from game.content.script import ScriptedOrder, Verb

_MOST_TRIED = 12
"""How many of the nearest targets an order is tried on before it is passed over."""


class Scripts(System):
    def is_needed(self) -> bool:
        return any(squad.orders or squad.patrol for squad in self.state.squads)

    def process(self) -> None:
        if self.state.tick % CENSUS == 0 and not self.state.outcome:
            follow_scripts(self.state)


def follow_scripts(state: State) -> None:
    squad = state.squad
    for number, written in enumerate(state.squads):
        if not (written.orders or written.patrol) or not squad.follows_script[number]:
            continue
        if not (fighters := _heeding(state, number)):
            continue
        if written.patrol:
            _patrol(state, number, fighters)
        while (turn := squad.next_order[number]) < len(written.orders):
            if not _is_due(state, number, written.orders[turn], fighters):
                break
            squad.next_order[number] += 1
            _give(state, number, written.orders[turn], fighters)
        squad.scripted[number] &= bool(_main_party(state, fighters).orders)


def _heeding(state: State, squad: int) -> tuple[int, ...]:
    if state.morale(squad).routed:
        return ()
    return tuple(row for row in state.members(squad) if state.body.status[row] < Status.PINNED)


def _main_party(state: State, fighters: tuple[int, ...]) -> Party:
    return max(map(state.party_of, fighters), key=lambda party: len(party.fighters))


def _is_due(state: State, squad: int, order: ScriptedOrder, fighters: tuple[int, ...]) -> bool:
    if order.target and not any(have_come_on(state, [n]) for n in state.labelled[order.target]):
        return False
    if order.when:
        return holds(state, order.when, [squad])
    return not (state.squad.scripted[squad] and _main_party(state, fighters).orders)


def _give(state: State, number: int, written: ScriptedOrder, fighters: tuple[int, ...]) -> None:
    squad, side = state.squad, state.squad.side[number]
    changes = {key: getattr(written, key) for key in Drill._fields}
    if any(value is not None for value in changes.values()):
        dispatch.give(state, side, orders.SetDrill(fighters, **changes), queued=False)
    if written.behaviour:
        squad.behaviour[number], squad.scripted[number] = BEHAVIOURS.index(written.behaviour), False
    if written.to:
        squad.post_x[number], squad.post_y[number] = written.to
    if written.do:
        tries = _readings(state, side, written, fighters)
        squad.scripted[number] = any(not dispatch.give(state, side, each, False) for each in tries)


def _readings(
    state: State, side: int, written: ScriptedOrder, fighters: tuple[int, ...]
) -> Iterator[Order]:
    """The orders that it could mean, the likeliest first."""
    facing = None if written.facing is None else unit_vector(written.facing)
    match written.do:
        case Verb.MOVE if written.to:
            yield orders.Move(fighters, written.to, facing, None, bool(written.through_stakes))
        case Verb.SET:
            yield orders.SetWeapons(fighters, facing)
        case Verb.DISMOUNT:
            yield orders.Dismount(fighters)
        case Verb.HALT:
            yield orders.Halt(fighters)
        case Verb.WITHDRAW:
            yield orders.Withdraw(fighters)
        case Verb.MOUNT:
            yield from (
                orders.MountUp(fighters, n) for n in _targets(state, side, written, fighters)
            )
        case Verb.AID:
            yield from (orders.Aid(fighters, n) for n in _targets(state, side, written, fighters))
        case verb:
            for target in _targets(state, side, written, fighters):
                yield orders.Attack(fighters, Manner(str(verb)), target)


def _targets(
    state: State, side: int, written: ScriptedOrder, fighters: tuple[int, ...]
) -> list[int]:
    body, here = state.body, middle(state, fighters)
    if written.do is Verb.MOUNT:
        named = state.labelled_with_herds.get(written.target, range(len(state.squads)))
        spare = (row for row in range(len(body)) if is_loose(state, row))
        riding = body.mount[fighters[0]] != NOBODY
        rows = [
            n for n in spare if body.squad[n] in named and not (riding and body.side[n] == side)
        ]
    else:
        members = rows_of(state, state.labelled.get(written.target, state.foes_of(side))).tolist()
        rows = list(filter(state.is_present, members))
    return sorted(rows, key=lambda row: separation(here, (body.x[row], body.y[row])))[:_MOST_TRIED]


def _patrol(state: State, number: int, fighters: tuple[int, ...]) -> None:
    squad, side = state.squad, state.squad.side[number]
    beat: list[Order] = []
    if side in state.sleeping and not _main_party(state, fighters).orders:
        beat = [orders.Move(fighters, place) for place in state.squads[number].patrol]
        beat.insert(0, orders.SetDrill(fighters, gait=Gait.WALK))
    elif side not in state.sleeping and squad.patrolling[number]:
        beat = [orders.SetDrill(fighters, gait=Gait.GALLOP), orders.Halt(fighters)]
    squad.patrolling[number] = side in state.sleeping
    for order in beat:
        dispatch.give(state, side, order, queued=squad.patrolling[number])
