"""Objectives: how far each side has come with what it set out to do."""

import numpy as np

from game.battle import conditions, links
from game.battle.clock import CENSUS, TICK, TICKS_PER_SECOND
from game.battle.frame import NEVER, Progress, Standing
from game.battle.headcounts import (
    Rows,
    are_beaten,
    count_inside,
    have_come_on,
    inside,
    losses,
    rows_of,
    strength,
    unbroken,
)
from game.battle.state import State
from game.battle.systems.system import System
from game.battle.vocabulary import NOBODY, Flag, Status
from game.content.story import Goal, Objective

_TIMED = (Goal.HOLD, Goal.SURVIVE)


class Objectives(System):
    def is_needed(self) -> bool:
        return bool(self.state.progress)

    def process(self) -> None:
        if self.state.tick % CENSUS == 0 and not self.state.outcome:
            review_objectives(self.state)


def review_objectives(state: State) -> None:
    for number, (side, objective) in enumerate(state.objectives):
        before = progress = state.progress[number]
        if (
            before.standing is Standing.HIDDEN
            and conditions.moment(state, objective.since) != NEVER
        ):
            progress = Progress(Standing.OPEN, state.tick)
        if progress.standing is Standing.OPEN:
            progress = _advanced(state, side, objective, progress)
        clock_runs = objective.deadline or (objective.goal in _TIMED and progress != before)
        if progress.standing != before.standing or (
            progress.standing is Standing.OPEN and clock_runs and not objective.optional
        ):
            state.last_blood = state.tick
        state.progress[number] = progress


def settle_objectives(state: State, winner: int | None) -> None:
    """At the end, a winner has done all that he had to, and kept what he had to keep."""
    for number, (side, objective) in enumerate(state.objectives):
        progress = state.progress[number]
        if progress.standing is Standing.OPEN and objective.goal is Goal.CAPTURE and side == winner:
            progress = _advanced(state, side, objective.model_copy(update={"zone": None}), progress)
        if progress.standing is Standing.OPEN:
            kept = objective.goal in (Goal.PROTECT, Goal.SURVIVE) or not objective.optional
            standing = Standing.MET if side == winner and kept else Standing.FAILED
            progress = progress._replace(standing=standing, since=state.tick)
        state.progress[number] = progress


def _advanced(state: State, side: int, objective: Objective, progress: Progress) -> Progress:
    done, needed, hopeless = _measure(state, side, objective, progress)
    if objective.fails and conditions.holds(state, objective.fails, state.armies[side]):
        return Progress(Standing.FAILED, state.tick, done, needed)
    late = (
        objective.deadline and state.tick >= progress.since + objective.deadline * TICKS_PER_SECOND
    )
    if objective.goal is Goal.PROTECT:
        failed, met = hopeless, bool(late) and not hopeless
    else:
        failed, met = hopeless or bool(late), done >= needed
    if met or failed:
        return Progress(Standing.MET if met else Standing.FAILED, state.tick, done, needed)
    return progress._replace(done=done, needed=needed)


def _measure(
    state: State, side: int, objective: Objective, progress: Progress
) -> tuple[float, float, bool]:
    """How much is done, how much is needed, and whether it can no longer be."""
    own, foes = state.armies[side], state.foes_of(side)
    squads = state.labelled.get(objective.who, foes if objective.goal is Goal.ROUT else own)
    count, seconds, zone = objective.count or 1, objective.seconds or 0, objective.zone or ""
    lost = losses(state, squads)
    left = strength(state, squads) - lost
    match objective.goal:
        case Goal.ROUT:
            return sum(are_beaten(state, [n]) for n in squads), len(squads), False
        case Goal.HOLD:
            ours, theirs = (unbroken(state, rows_of(state, each)) for each in (squads, foes))
            held = count_inside(state, ours, zone) > count_inside(state, theirs, zone)
            return progress.done + held * min(state.tick, CENSUS) * TICK, seconds, not left
        case Goal.REACH | Goal.ESCORT:
            there = count_inside(state, unbroken(state, rows_of(state, squads)), zone)
            return there, count, left < count
        case Goal.SURVIVE:
            return (state.tick - progress.since) / TICKS_PER_SECOND, seconds, not left
        case Goal.CAPTURE:
            taken, to_be_had = _captures(state, side, objective)
            return taken, count, to_be_had < count and have_come_on(state, foes)
        case Goal.PROTECT:
            allowed = lost + left - 1 if objective.losses is None else objective.losses
            return lost, allowed, lost > allowed
        case Goal.TASK:
            assert objective.when
            if counted := conditions.tally(state, objective.when, own):
                return *counted, False
            return int(conditions.holds(state, objective.when, own)), 1, False


def _captures(state: State, side: int, objective: Objective) -> tuple[int, int]:
    """How many mounts are safely taken, and how many are taken or still could be."""
    table = state.body.table
    prizes = table["is_mount"] & (table["livery"] != side) & (table["hit_points"] > 0)
    if objective.who:
        prizes &= np.isin(table["squad"], state.labelled_with_herds[objective.who])
    ours, gone = table["side"] == side, table["status"] == Status.FLED
    held = np.flatnonzero(prizes & ours & ~gone)
    if objective.zone:
        held = inside(state, held, objective.zone)
        _pen(state, held)
    return len(held) + int((prizes & ours & gone).sum()), int((prizes & (ours | ~gone)).sum())


def _pen(state: State, mounts: Rows) -> None:
    """Led mounts are tied up where they were to be brought, which frees hands to fetch more."""
    for mount in mounts.tolist():
        if state.body.rope[mount] != NOBODY:
            links.unlead(state, mount)
            state.flag(mount, Flag.TETHERED)
