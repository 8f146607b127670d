"""Victory: by objectives, or else to the last side with anyone left to fight."""

from game.battle import links
from game.battle.clock import CENSUS, FOR_EVER, ROUND, TICKS_PER_SECOND
from game.battle.frame import Outcome, Standing
from game.battle.headcounts import have_come_on, is_fighting, rows_of
from game.battle.kernels.geometry import separation
from game.battle.state import State
from game.battle.systems.leaving import give_in
from game.battle.systems.objectives import settle_objectives
from game.battle.systems.system import System
from game.battle.vocabulary import NOBODY, Status
from game.content.story import Goal

_LAST_CHANCE = 5 * ROUND // 3
"""Ticks for which an army may be wholly in flight and still not have lost."""
_STAND_OFF = 180
"""Seconds in which nothing happens that make a draw, besides the time to walk across the field."""
_WALKING = 2.0  # metres a second


class Victory(System):
    def process(self) -> None:
        state = self.state
        if state.outcome and not state.level.scene:
            state.body.table["ready_at"] = FOR_EVER  # it is over, and nobody begins an attack
        if state.outcome or state.tick % CENSUS:
            return
        if outcome := _by_objectives(state) or _by_arms(state) or _by_the_clock(state):
            state.outcome = outcome
            settle_objectives(state, outcome.winner)


def _by_the_clock(state: State) -> Outcome | None:
    scene = state.level.scene
    over = scene and state.tick >= scene.seconds * TICKS_PER_SECOND
    return Outcome(None, "The scene is over.") if over else None


def _by_objectives(state: State) -> Outcome | None:
    for side, name in enumerate(state.cast.sides if state.progress else ()):
        aims = [
            (objective, progress)
            for (owner, objective), progress in zip(state.objectives, state.progress, strict=True)
            if owner == side and not objective.optional
        ]
        for objective, progress in aims:
            if progress.standing is Standing.FAILED:
                reason = f"{name} fell short: “{objective.text}”."
                return Outcome(_strongest_foe(state, side), reason)
        tasks = [(each, progress) for each, progress in aims if each.goal is not Goal.PROTECT]
        if tasks and all(progress.standing is Standing.MET for _, progress in tasks):
            last, _ = max(tasks, key=lambda task: task[1].since)
            if not any(is_fighting(state, squad) for squad in state.foes_of(side)):
                _take_the_spoils(state, side)
            return Outcome(side, f"{name} carried the day: “{last.text}”.")
    return None


def _strongest_foe(state: State, side: int) -> int | None:
    foes = (other for other, army in enumerate(state.armies) if army and other != side)
    fighting = state.squad.fighting
    return max(foes, key=lambda foe: sum(fighting[n] for n in state.armies[foe]), default=None)


def _by_arms(state: State) -> Outcome | None:
    armies = {side: army for side, army in enumerate(state.armies) if army}
    present = {side for side in armies if any(state.squad.fighting[n] for n in armies[side])}
    unbroken = {side for side in present if any(is_fighting(state, n) for n in armies[side])}
    expected = {side for side in armies if _is_expected(state, side)}
    if len(unbroken | expected) > 1 or len(armies) < 2 or expected > unbroken:
        state.contested_at = state.tick
        across = separation((0, 0), state.level.field.size)
        if state.tick - state.last_blood > (_STAND_OFF + across / _WALKING) * TICKS_PER_SECOND:
            return Outcome(None, "Neither side could, or would, harm the other.")
        return None
    if present != unbroken and state.tick - state.contested_at <= _LAST_CHANCE:
        return None
    # If all have broken, the field falls to those who have the most left on it.
    left = {side: _strength_left(state, side) for side in unbroken or present}
    winners = [side for side in left if left[side] == max(left.values())]
    if len(winners) != 1:
        return Outcome(None, "No side is left to hold the field.")
    (winner,) = winners
    _take_the_spoils(state, winner)
    why = "had nobody left to fight" if present == {winner} else "had nobody left who would fight"
    losers = [name for side, name in enumerate(state.cast.sides) if side != winner]
    return Outcome(winner, f"{losers[0] if len(losers) == 1 else 'The enemy'} {why}.")


def _strength_left(state: State, side: int) -> tuple[int, int]:
    """Its fighters on the field, and their hit points."""
    rows = list(filter(state.is_present, rows_of(state, state.armies[side]).tolist()))
    return len(rows), sum(state.body.hit_points[row] for row in rows)


def _is_expected(state: State, side: int) -> bool:
    """Whether reserves keep a side in the battle. A beaten player is not kept waiting for his."""
    army = state.armies[side]
    begun = any(state.squad.count[squad] for squad in army)
    return not have_come_on(state, army) and not (begun and side == state.level.player_side)


def _take_the_spoils(state: State, winner: int) -> None:
    body = state.body
    victors = (row for row in range(len(body)) if body.side[row] == winner)
    victor = next(filter(state.is_fighter, victors), NOBODY)
    if victor == NOBODY:
        return
    for row in range(len(body)):
        if links.is_loose(state, row) and body.rope[row] == NOBODY:
            links.claim(state, row, victor)
        elif body.status[row] == Status.PINNED and body.side[row] != winner:
            give_in(state, row, victor)
