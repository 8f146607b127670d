"""The odds of an attack that has yet to be ordered. Nothing here changes the battle."""

from math import sqrt

from game.battle.abilities import OUT_OF_THE_BATTLE, attacker, why_not_attack_body
from game.battle.arms import fit_to_shoot, sidearm
from game.battle.kernels.geometry import ahead
from game.battle.kernels.motion import SKIMMING, stopping_distance
from game.battle.kernels.task_courses import ROPE_IN_HAND
from game.battle.orders import Manner, Refusal
from game.battle.situation import (
    aims_at_mount,
    approach_of,
    gap_of,
    separation_of,
    target_of,
)
from game.battle.state import State
from game.content.drill import Stance
from game.rules.odds import Odds, odds
from game.rules.situation import MOUNT_PACE, Fighter, Range, Steed, Target, range_band

_CROWD = 5
"""How many helpers can get at one rider from one side."""
_NEAR_ENOUGH_TO_HELP = 5.0  # metres
_REINING_IN = 0.4
"""The share of a lasso's range that a rider has left to pull up in when he throws."""


def forecast(state: State, row: int, manner: Manner, target_row: int) -> Odds | Refusal:
    """The odds of a fighter's attack on a body as it stands, once he has come to grips."""
    body, target_row = state.body, state.rider_or_self(target_row)
    if not (state.is_fighter(row) and state.is_present(target_row)):
        return OUT_OF_THE_BATTLE
    if refusal := why_not_attack_body(state, row, manner, target_row):
        return refusal
    if manner is Manner.MELEE and _must_swoop(state, row):
        manner = Manner.CHARGE
    actor, target = attacker(state, row, manner), target_of(state, target_row)
    assert actor, "with no weapon for it he would have refused"
    actor.prone, band = False, Range.SHORT
    if manner is Manner.SHOOT:
        fit_to_shoot(state, actor)
        band = _band(state, row, range_band(actor.weapon, separation_of(state, row, target_row)))
    elif body.must_dismount[row]:
        actor.mount = None
        if manner is Manner.MELEE:
            actor.weapon = state.cast.weapons[sidearm(state, row)]
    elif actor.mount:
        reach = body.lasso_range[row] if manner is Manner.LASSO else body.reach[row]
        actor.mount.moved |= gap_of(state, row, target_row) > reach
        _ride_in(actor, manner, target)
        if manner is Manner.LASSO:
            actor.mount.speed = _speed_at_the_throw(state, row, target_row, actor.mount)
    approach = approach_of(state, row, target_row, aims_at_mount(state, actor, target), band)
    helpers = [actor.size] * _helpers(state, actor) if manner is Manner.PULL_DOWN else []
    answer = odds(manner.action(state.book), actor, target, state.book, approach, helpers)
    return answer if isinstance(answer, Odds) else Refusal(*answer)


def _band(state: State, row: int, now: Range | None) -> Range:
    """One who holds his place shoots from it if he can. Others close to medium range first."""
    holds = state.party_of(row).drill.stance is Stance.HOLD
    return now if now is Range.SHORT or (holds and now is not None) else Range.MEDIUM


def _must_swoop(state: State, row: int) -> bool:
    body, mount = state.body, state.body.mount[row]
    return body.can_charge[row] and body.flies[mount] and not body.hovers[mount]


def _ride_in(rider: Fighter, manner: Manner, target: Target) -> None:
    """Give his mount the speed and height at which it will come to grips."""
    steed = rider.steed
    if manner in (Manner.CHARGE, Manner.RIDE_DOWN):
        rider.charging, steed.moved = True, True
        steed.speed = steed.kind.movement
    elif manner is not Manner.MELEE:
        return
    aloft = steed.kind.flies and (manner is Manner.CHARGE or steed.kind.hovers)
    steed.altitude = max(target.altitude, SKIMMING) if aloft else 0


def _speed_at_the_throw(state: State, row: int, target: int, steed: Steed) -> float:
    """He lets fly as he comes into range, reining in unless his man is riding away."""
    body = state.body
    to_go = gap_of(state, row, target) - ROPE_IN_HAND * body.lasso_range[row]
    if to_go <= 0:
        return steed.speed
    receding = -body.speed[target] * ahead(body.table[target], body.table[row])
    spare = min(to_go, _REINING_IN * body.lasso_range[row]) + stopping_distance(max(receding, 0.0))
    return min(sqrt(spare / stopping_distance(1.0)) / MOUNT_PACE, steed.kind.movement)


def _helpers(state: State, actor: Fighter) -> int:
    mates = filter(state.is_present, state.party_of(actor.body).fighters)
    near = sum(separation_of(state, actor.body, row) < _NEAR_ENOUGH_TO_HELP for row in mates)
    return min(near - 1, _CROWD)
