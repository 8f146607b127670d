"""One body and another as the rules would see them now, for those who explain a battle."""

from typing import NamedTuple

from game.battle.components import Clinging, Leaping
from game.battle.situation import (
    aims_at_mount,
    approach_of,
    run_up_needed,
    separation_of,
    steed_of,
    target_of,
)
from game.battle.state import State
from game.battle.systems.crowding import GRASP
from game.battle.vocabulary import NOBODY, Flag
from game.rules.situation import Approach, Fighter, Range, Target, range_band


class Encounter(NamedTuple):
    subject: Target
    approach: Approach
    """To the other."""
    distance: float
    reach: float
    """Of his blow, in metres from the middle of his body."""
    run_up: float
    """What a charge of his needs; 0 for a man on foot."""
    foes: int
    """How many are close about him."""


def encounter_of(state: State, row: int, other: int) -> Encounter:
    body, subject, distance = state.body, target_of(state, row), separation_of(state, row, other)
    at_mount, band = False, Range.SHORT
    if isinstance(subject, Fighter):
        if leap := state.find(row, Leaping):
            subject.mount = steed_of(state, leap.from_mount)
        if hold := state.find(row, Clinging):
            subject.grip_bonus = hold.grip
        at_mount = aims_at_mount(state, subject, target_of(state, other))
        band = range_band(subject.weapon, distance) or band
    reach = body.charge_reach[row] if body.flags[row] & Flag.CHARGING else body.reach[row]
    near = (n for n in state.around(row, GRASP) if body.side[n] != body.side[row])
    return Encounter(
        subject,
        approach_of(state, row, other, at_mount, band),
        distance,
        body.radius[row] + reach,
        0 if body.mount[row] == NOBODY else run_up_needed(state, row),
        sum(map(state.is_active, near)),
    )
