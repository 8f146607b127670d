"""Battles fought out by the computer, with no window."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from game.battle.clock import TICKS_PER_SECOND
from game.battle.frame import NEVER, Standing
from game.content.level import Level
from game.match import Match
from game.rehearsal import warm_up
from game.storage.saves import Save
from game.storage.timeline import Timeline


class Run(NamedTuple):
    seed: int
    winner: str | None
    seconds: float
    standing: dict[str, int]
    lost: dict[str, int]
    """Of those who came on to the field."""
    rules: dict[str, int]
    """How often each took effect."""
    digest: str
    ending: str | None = None
    """Why it ended, if it did."""
    objectives: tuple[Standing, ...] = ()
    """How each was left."""
    triggers: tuple[float | None, ...] = ()
    """The second at which each fired, if it did."""


def fight(level: Level, seed: int, seconds: float | None = None, start: Save | None = None) -> Run:
    """Until it is decided, or else until so many seconds from the start of the battle."""
    match = _match(level, seed, start)
    return _fight_on(match, match.step, seconds)


def fight_and_record(
    level: Level, seed: int, seconds: float | None, start: Save | None
) -> tuple[Run, Timeline]:
    match = _match(level, seed, start)
    timeline = Timeline(match, rewindable=False, past=start)
    return _fight_on(match, timeline.step, seconds), timeline


def fight_many(
    level: Level, seeds: Sequence[int], seconds: float | None, jobs: int, start: Save | None = None
) -> Iterator[Run]:
    """In the order of the seeds, however many processes share the work."""
    one = partial(fight, level, seconds=seconds, start=start and start._replace(history=None))
    if min(jobs, len(seeds)) == 1:
        yield from map(one, seeds)
        return
    warm_up()  # once, rather than in every process
    # Forking is unsafe beside the threads of NumPy and the progress bar.
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(min(jobs, len(seeds)), context, _leave_interrupts_to_parent) as pool:
        yield from pool.map(one, seeds)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _match(level: Level, seed: int, start: Save | None) -> Match:
    return start._replace(seed=seed, player=None).resume() if start else Match(level, seed, None)


def _fight_on(match: Match, step: Callable[[], object], seconds: float | None) -> Run:
    level, battle = match.level, match.battle
    while not battle.outcome and (seconds is None or battle.tick < seconds * TICKS_PER_SECOND):
        step()
    names = [side.name for side in level.sides]
    winner = battle.outcome.winner if battle.outcome else None
    standing = {name: battle.standing(side) for side, name in enumerate(names)}
    lost = {name: -count for name, count in standing.items()}
    frame = battle.frame()
    for (side, written), squad in zip(level.squads, frame.squads, strict=True):
        lost[names[side]] += len(squad.members) if written.troop else 0
    return Run(
        match.seed,
        None if winner is None else names[winner],
        battle.tick / TICKS_PER_SECOND,
        standing,
        lost,
        {str(rule): count for rule, count in sorted(match.rule_counts.items())},
        battle.digest(),
        battle.outcome.reason if battle.outcome else None,
        tuple(each.standing for each in frame.progress),
        tuple(None if tick == NEVER else tick / TICKS_PER_SECOND for tick in frame.fired),
    )
