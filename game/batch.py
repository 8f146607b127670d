"""Battles fought out by the computer, with no window."""

from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from game.battle.clock import TICKS_PER_SECOND
from game.content.level import Level
from game.match import Match, warm_up


class Run(NamedTuple):
    seed: int
    winner: str | None
    seconds: float
    standing: dict[str, int]
    rules: dict[str, int]
    """How often each took effect."""
    digest: str


def fight(level: Level, seed: int, seconds: float | None = None) -> Run:
    """Until it is decided, or else for so many seconds of play."""
    match = Match(level, seed, None)
    battle, rules = match.battle, Counter[str]()
    while not battle.outcome and (seconds is None or battle.tick < seconds * TICKS_PER_SECOND):
        for event in match.step():
            for rule in event.rules:
                rules[rule] += 1
    names = [side.name for side in level.sides]
    winner = battle.outcome.winner if battle.outcome else None
    return Run(
        seed,
        None if winner is None else names[winner],
        battle.tick / TICKS_PER_SECOND,
        {name: battle.standing(side) for side, name in enumerate(names)},
        {str(rule): rules[rule] for rule in sorted(rules)},
        battle.digest(),
    )


def fight_many(
    level: Level, seeds: Sequence[int], seconds: float | None, jobs: int
) -> Iterator[Run]:
    """In the order of the seeds, however many processes share the work."""
    one = partial(fight, level, seconds=seconds)
    if min(jobs, len(seeds)) == 1:
        yield from map(one, seeds)
        return
    warm_up()  # once, rather than in every process
    with ProcessPoolExecutor(min(jobs, len(seeds))) as pool:
        yield from pool.map(one, seeds)
