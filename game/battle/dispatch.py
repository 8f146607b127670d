"""Handing an order to the parties whose fighters it names."""

from dataclasses import replace
from itertools import groupby
from math import fsum, isfinite

import numpy as np

from game.battle.abilities import why_not_obey
from game.battle.duties import assign_duties, begin, layout_of
from game.battle.formations import Places
from game.battle.kernels.geometry import direction
from game.battle.kernels.routes import renew_budget
from game.battle.orders import (
    Aid,
    Attack,
    Drill,
    Move,
    Order,
    Point,
    Refusal,
    SetDrill,
    SetWeapons,
)
from game.battle.parties import join, middle, split_off
from game.battle.party import Party
from game.battle.state import State
from game.battle.systems.marching import review
from game.battle.vocabulary import NOBODY

Group = tuple[int, ...]
"""Fighters of one squad, who all ride or are all on foot."""
_BETWEEN_SQUADS = 4.0  # metres


def refusal(state: State, side: int, order: Order) -> Refusal | None:
    if malformed := _why_malformed(state, side, order):
        return malformed
    first = None
    for row in order.fighters:
        if not (reason := why_not_obey(state, row, order)):
            return None
        first = first or reason
    return first


def give(state: State, side: int, order: Order, queued: bool) -> Refusal | None:
    """Those who can obey do, with their squad mates. The rest carry on as they were."""
    if refused := refusal(state, side, order):
        return refused
    if isinstance(order, Attack | Aid):
        order = replace(order, target=state.rider_or_self(order.target))
    groups = _groups(state, order)
    if isinstance(order, Move):
        shares: list[Order] = [*_side_by_side(state, groups, order, queued)]
    else:
        shares = [replace(order, fighters=group) for group in groups]
    renew_budget(state.search)
    for share in shares:
        parties = _parties_of(state, share.fighters)
        if isinstance(share, SetDrill):
            _change_drill(state, parties, share)
            continue
        for party in parties if queued else [_merged(state, parties)]:
            if not queued:
                party.orders.clear()
            party.orders.append(share)
            if len(party.orders) == 1:
                begin(state, party)
                review(state, party)
    return None


def places(state: State, move: Move) -> Places:
    """Where the fighters would stand at the end of a march."""
    found = [np.empty((0, 2))]
    for share in _side_by_side(state, _groups(state, move), move, queued=False):
        party = state.party_of(share.fighters[0])
        facing = share.facing or _way(middle(state, share.fighters), share.to)
        formation = layout_of(state, party, len(share.fighters), share.width)
        found.append(formation.on_field(share.to, facing))
    return np.concatenate(found)


def _why_malformed(state: State, side: int, order: Order) -> Refusal | None:
    body = state.body
    named = [getattr(order, key, None) for key in ("target", "mount")]
    if any(row is not None and not 0 <= row < len(body) for row in (*order.fighters, *named)):
        return Refusal("There is no such body.")
    if not order.fighters or any(body.is_mount[n] or body.side[n] != side for n in order.fighters):
        return Refusal("Orders are for a side's own fighters.")
    numbers = (*order.to, order.width or 0) if isinstance(order, Move) else ()
    facing = order.facing if isinstance(order, Move | SetWeapons) else None
    if not all(map(isfinite, (*numbers, *(facing or ())))):
        return Refusal("There is no such place.")
    return None


def _groups(state: State, order: Order) -> list[Group]:
    body = state.body

    def kind(row: int) -> tuple[int, bool]:
        return body.squad[row], body.mount[row] != NOBODY

    present = sorted(filter(state.is_fighter, sorted(set(order.fighters))), key=kind)
    groups = [tuple(map(int, rows)) for _, rows in groupby(present, kind)]
    return [each for each in groups if any(not why_not_obey(state, row, order) for row in each)]


def _parties_of(state: State, group: Group) -> list[Party]:
    """Parties made up of just these fighters, split off from any others."""
    party_of = state.body.party.__getitem__
    parties = []
    for number, rows in groupby(sorted(group, key=party_of), party_of):
        party = state.parties[number]
        party.fighters = tuple(filter(state.is_present, party.fighters))
        parties.append(split_off(state, party, tuple(rows)))
    for party in parties:
        party.mounted = state.body.mount[group[0]] != NOBODY
    return parties


def _merged(state: State, parties: list[Party]) -> Party:
    first, *others = sorted(parties, key=lambda party: -len(party.fighters))
    for other in others:
        join(state, first, other.fighters)
        del state.parties[other.id]
    return first


def _change_drill(state: State, parties: list[Party], order: SetDrill) -> None:
    changes = {key: value for key in Drill._fields if (value := getattr(order, key)) is not None}
    for party in parties:
        party.drill = party.drill._replace(**changes)
        if order.formation:
            party.formed, party.width = 0, None
        assign_duties(state, party)


def _side_by_side(state: State, groups: list[Group], move: Move, queued: bool) -> list[Move]:
    """A march for each group, from left to right as they stand now, so that none cross."""
    starts = {group: _start(state, group, queued) for group in groups}
    if not starts:
        return []
    given = direction(*map(float, move.facing))[:2] if move.facing else None
    everyone = tuple(row for group in groups for row in group)
    facing = given or _way(middle(state, everyone), move.to)
    groups = sorted(
        groups, key=lambda each: starts[each][1] * facing[0] - starts[each][0] * facing[1]
    )
    room = move.width and max(move.width - _BETWEEN_SQUADS * (len(groups) - 1), 0.1)
    widths = [room and float(room) * len(group) / len(everyone) for group in groups]
    frontages = [
        layout_of(state, state.party_of(group[0]), len(group), width).frontage + _BETWEEN_SQUADS
        for group, width in zip(groups, widths, strict=True)
    ]
    left, moves = -fsum(frontages) / 2, []
    for group, width, frontage in zip(groups, widths, frontages, strict=True):
        right, left = left + frontage / 2, left + frontage
        to = float(move.to[0] - facing[1] * right), float(move.to[1] + facing[0] * right)
        moves.append(Move(group, to, given, width, move.through_stakes))
    return moves


def _start(state: State, group: Group, queued: bool) -> Point:
    """Where they will be when they set out."""
    marches = [each for each in state.party_of(group[0]).orders if isinstance(each, Move)]
    return marches[-1].to if queued and marches else middle(state, group)


def _way(start: Point, end: Point) -> Point:
    return direction(float(end[0] - start[0]), float(end[1] - start[1]))[:2]
