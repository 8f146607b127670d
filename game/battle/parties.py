"""Who is in which party: forming, splitting and joining them."""

from dataclasses import replace

from game.battle.orders import Point
from game.battle.party import Party
from game.battle.state import State
from game.battle.vocabulary import Flag


def split_off(state: State, party: Party, fighters: tuple[int, ...]) -> Party:
    """Make some of a party's fighters a party of their own, with a copy of its orders."""
    if len(fighters) == len(party.fighters):
        return party
    leaving = set(fighters)
    party.fighters = tuple(row for row in party.fighters if row not in leaving)
    new = replace(party, id=state.parties_formed, fighters=(), orders=list(party.orders))
    new.route, new.formed = list(party.route), 0
    enrol(state, new)
    join(state, new, fighters)
    return new


def enrol(state: State, party: Party) -> None:
    state.parties[party.id] = party
    state.parties_formed += 1


def join(state: State, party: Party, fighters: tuple[int, ...]) -> None:
    party.fighters = tuple(sorted(party.fighters + fighters))
    for row in fighters:
        state.body.party[row] = party.id
        state.flag(row, Flag.REGROUPING, on=party.regroups_until > 0)


def middle(state: State, fighters: tuple[int, ...]) -> Point:
    xs, ys, count = state.body.x, state.body.y, len(fighters)
    x = y = 0.0
    for row in fighters:  # sum() rounds differently from one Python to the next
        x, y = x + xs[row], y + ys[row]
    return x / count, y / count
