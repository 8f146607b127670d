"""Charges: the set weapons that meet them, the rider's blow, and the ride through."""

from game.battle.blows import meet, strike, take_turn
from game.battle.bodies import Phase
from game.battle.clock import ROUND
from game.battle.consequences import conclude
from game.battle.events import Happening
from game.battle.kernels.contacts import rides_through
from game.battle.kernels.geometry import FAR, FRONT, LONGEST_REACH, ahead, gap, is_foe
from game.battle.kernels.motion import AIRBORNE
from game.battle.kernels.neighbours import Grid, gather, rider_or_self
from game.battle.reining import lose_speed
from game.battle.situation import aims_at_mount, approach_of, fighter_of
from game.battle.state import State
from game.battle.systems.morale import shock
from game.battle.systems.system import System
from game.battle.table import Record, Table
from game.battle.vocabulary import NOBODY, Flag, Status
from game.compiled import kernel
from game.rules import hooves, melee
from game.rules.ids import Rule

_SET_BLOW, _ARRIVAL, _ANSWERED_ARRIVAL, _TRAMPLING = range(4)
_RIDING_THROUGH = 28  # ticks
_BETWEEN_CHARGES = 2 * ROUND
_TOUCHING = 0.3  # metres
_IN_THE_WAY = 0.85  # the cosine within which he strikes a man he was not sent at


class Charges(System):
    def process(self) -> None:
        state, body = self.state, self.state.body
        for kind, rider, foe in _contacts(body.table, state.grid, state.tick):
            if not (body.flags[rider] & Flag.CHARGING and state.is_present(foe)):
                continue
            can_answer = state.is_active(foe) and body.ready_at[foe] <= state.tick
            if kind == _SET_BLOW:
                if can_answer and body.flags[foe] & Flag.SET:
                    strike(state, foe, rider)
            elif kind == _TRAMPLING:
                _trample(state, rider, foe)
            elif body.charge_at[rider] <= state.tick:
                _arrive(state, rider, foe, kind == _ANSWERED_ARRIVAL and can_answer)


def _arrive(state: State, rider: int, foe: int, answered: bool) -> None:
    body = state.body
    swooping = body.z[rider] > AIRBORNE
    if swooping and body.flags[foe] & Flag.BRACED and state.party_of(rider).drill.pull_up:
        _ride_on(state, rider)
        body.charge_at[rider] = state.tick + _BETWEEN_CHARGES
        body.z[body.mount[rider]] += 1.5
        state.dice.note(Rule.BRACE_AGAINST_SWOOP)
        state.tell(Happening.PULLED_UP, rider, foe)
    elif answered:
        meet(state, rider, _charge, foe, _charge if body.flags[foe] & Flag.CHARGING else strike)
    else:
        _charge(state, rider, foe)


def _charge(state: State, row: int, mark: int) -> None:
    body, book, dice = state.body, state.book, state.dice
    if not body.flags[row] & Flag.CHARGING:
        return
    weapon = body.hand_weapon[row] if body.lance[row] == NOBODY else body.lance[row]
    rider, target = fighter_of(state, row, weapon), fighter_of(state, mark)
    approach = approach_of(state, row, mark, aims_at_mount(state, rider, target))
    take_turn(state, row)
    _ride_on(state, row)
    body.charge_at[row], body.weapon[row] = state.tick + _BETWEEN_CHARGES, weapon
    body.passed_by[mark], body.passed_at[mark] = row, state.tick
    if body.rides_down[row] and not hooves.why_not_knock_down(rider, target, book):
        what, result = Happening.SLAM, hooves.knock_down(rider, target, approach, book, dice)
    elif body.rides_down[row] and not hooves.why_not_trample(rider, target, book):
        what, result = Happening.TRAMPLE, hooves.trample(rider, target, approach, book, dice)
    elif not melee.why_not_charge(rider, book):
        what, result = Happening.CHARGE, melee.charge(rider, target, approach, book, dice)
    else:
        return
    conclude(state, what, row, mark, result)
    if target.on_foot and result.made:
        shock(state, mark, row)


def _ride_on(state: State, row: int) -> None:
    body = state.body
    if body.phase[row] != Phase.RIDE_THROUGH or body.phase_until[row] <= state.tick:
        body.phase[row], body.phase_until[row] = Phase.RIDE_THROUGH, state.tick + _RIDING_THROUGH
        body.think_at[row] = state.tick


def _trample(state: State, row: int, mark: int) -> None:
    body, book = state.body, state.book
    body.trampled_at[mark] = state.tick
    rider, foe = fighter_of(state, row), fighter_of(state, mark)
    if book.trample.variant != "ride-through" or hooves.why_not_trample(rider, foe, book):
        return  # the mount shoves him aside on its way to the man it was sent at
    mount = rider.steed.body
    if not foe.prone:
        _ride_on(state, row)
        lose_speed(state, mount, book.trample.slowing)
    approach = approach_of(state, row, mark, False)
    result = hooves.trample(rider, foe, approach, book, state.dice)
    conclude(state, Happening.TRAMPLE, row, mark, result)
    shock(state, mark, row)


@kernel
def _contacts(bodies: Table, grid: Grid, tick: int) -> list[tuple[int, int, int]]:
    """What each charging rider meets this tick: its kind, the rider and the foe."""
    contacts = []
    for row in range(len(bodies)):
        me = bodies[row]
        if me.mount == NOBODY or not me.flags & Flag.CHARGING:
            continue
        mount, loaded = bodies[me.mount], _is_loaded(me, tick)
        mark, least = NOBODY, FAR
        count = gather(grid, bodies, me.x, me.y, me.radius + max(LONGEST_REACH, me.charge_reach))
        for index in range(count):
            other = rider_or_self(bodies, grid.found[index])
            foe = bodies[other]
            if not is_foe(me, foe) or foe.grip != NOBODY:
                continue
            space = gap(me, foe)
            reach = _TOUCHING if me.rides_down and foe.mount == NOBODY else me.charge_reach
            wanted = other == me.target and ahead(me, foe) > 0.2
            in_the_way = foe.status == Status.ACTIVE and ahead(me, foe) > _IN_THE_WAY
            if loaded and space <= reach and (wanted or in_the_way) and space < least:
                mark, least = other, space
            elif foe.flags & Flag.SET and _can_strike(foe, me, tick):
                # The man he is riding at waits for their blows to meet.
                if not (loaded and other == me.target):
                    contacts.append((_SET_BLOW, row, other))
            elif space < _TOUCHING and _can_trample(mount, foe, tick):
                contacts.append((_TRAMPLING, row, other))
        if mark != NOBODY:
            foe = bodies[mark]
            jousting = foe.flags & Flag.CHARGING and _is_loaded(foe, tick) and ahead(foe, me) > 0
            waiting = foe.flags & (Flag.SET | Flag.BRACED) and foe.ready_at <= tick
            answers = jousting or (waiting and (foe.flags & Flag.BRACED or ahead(foe, me) >= FRONT))
            contacts.append((_ANSWERED_ARRIVAL if answers else _ARRIVAL, row, mark))
    return contacts


@kernel
def _is_loaded(me: Record, tick: int) -> bool:
    """Whether a charging rider has his blow still to make."""
    return bool(me.status == Status.ACTIVE and tick >= me.charge_at and tick >= me.ready_at)


@kernel
def _can_trample(mount: Record, foe: Record, tick: int) -> bool:
    underfoot = foe.mount == NOBODY and mount.z <= AIRBORNE and rides_through(mount, foe)
    return bool(underfoot and tick - foe.trampled_at > ROUND)


@kernel
def _can_strike(me: Record, rider: Record, tick: int) -> bool:
    return bool(me.ready_at <= tick and gap(me, rider) <= me.reach and ahead(me, rider) >= FRONT)
