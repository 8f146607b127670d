"""One fighter's blow at another, and the order in which two that meet are struck."""

from collections.abc import Callable

from game.battle.arms import sidearm
from game.battle.clock import ROUND
from game.battle.consequences import conclude
from game.battle.events import Happening
from game.battle.reining import bring_up_short
from game.battle.situation import aims_at_mount, approach_of, fighter_of
from game.battle.state import State
from game.battle.vocabulary import NOBODY
from game.rules import melee
from game.rules.first_strike import strikes_first
from game.rules.ids import Rule
from game.rules.saddle import only_one_attacks

Blow = Callable[[State, int, int], None]


def strike(state: State, row: int, mark: int) -> None:
    """The blow of his round."""
    take_turn(state, row)
    free_blow(state, row, mark, at_mount=False)


def free_blow(state: State, row: int, mark: int, *, at_mount: bool) -> None:
    """With `at_mount` he has no choice of aim."""
    attacker, target = fighter_of(state, row, state.body.hand_weapon[row]), fighter_of(state, mark)
    if melee.why_not_strike(attacker, state.book):
        return
    approach = approach_of(state, row, mark, at_mount or aims_at_mount(state, attacker, target))
    if attacker.mount and state.body.hand_weapon[row] != sidearm(state, row):
        state.dice.note(Rule.HANDS_FULL)
    result = melee.strike(attacker, target, approach, state.book, state.dice)
    is_set = melee.is_set_against(attacker, target, approach)
    if is_set and (result.hit or result.stray):
        bring_up_short(state, target.steed.body, state.book.set_against_charge.slowing)
    conclude(state, Happening.SET_BLOW if is_set else Happening.STRIKE, row, mark, result)


def take_turn(state: State, row: int, ticks: int = ROUND) -> None:
    """He has made an attack, and must wait for the next."""
    body = state.body
    body.ready_at[row], body.impact_at[row] = state.tick + ticks, state.tick - 1
    if body.mount[row] != NOBODY and only_one_attacks(state.book):
        body.ready_at[body.mount[row]] = state.tick + ROUND


def meet(state: State, one: int, his_blow: Blow, other: int, the_others_blow: Blow) -> None:
    """Whoever is second strikes only if the first has left him able to."""
    first = strikes_first(fighter_of(state, one), fighter_of(state, other), state.book, state.dice)
    state.tell(Happening.FIRST_STRIKE, one, other, first, at=other)
    turns = [(his_blow, one, other), (the_others_blow, other, one)]
    for blow, row, mark in turns if first else reversed(turns):
        if state.is_active(row) and state.is_present(mark):
            blow(state, row, mark)
