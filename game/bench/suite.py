"""Every target, and the trial that measures it."""

import math
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from statistics import median
from typing import NamedTuple

from game.bench import trials
from game.bench.armies import SHAPES
from game.bench.trials import Figures, Size

_SIMULATION = {100: 15, 500: 50, 2000: 200, 10_000: 1000}
_CPU = "CPU ms a second"


class Target(NamedTuple):
    figure: str
    """Which of a trial's figures it is for."""
    what: str
    limit: float
    unit: str
    is_least: bool = False


class Result(NamedTuple):
    what: str
    value: float | None
    """None if this system cannot measure it."""
    target: float
    unit: str
    met: bool


def _suite(
    size: Size, seconds: float
) -> Iterator[tuple[Callable[[], Figures], *tuple[Target, ...]]]:
    frames = partial(trials.frames, size, seconds)
    for fighters, limit in _SIMULATION.items():
        what = f"simulating {fighters:,} fighters"
        yield partial(trials.simulation, fighters), Target("cpu", what, limit, _CPU)
    for name, shape in SHAPES.items():
        target = Target("cpu", f"simulating 2,000: {name}", 2 * _SIMULATION[2000], _CPU)
        yield partial(trials.simulation, 2000, shape), target
    what = "a battle of 20 with no window"
    yield trials.small_battles, Target("speed", what, 200, "times real time", is_least=True)
    yield (
        partial(frames, 2000),
        Target("mean", "2,000 in view: mean frame", 16.7, "ms"),
        Target("p99", "2,000 in view: p99 frame", 25, "ms"),
        Target("opening", "2,000 in view: to the first frame", 4, "s"),
        Target("memory", "2,000 in view: peak memory", 1000, "MB"),
    )
    for name in ("all cavalry", "all archers", "woods and walls", "darkness", "fliers"):
        target = Target("mean", f"2,000 in view: {name}, mean frame", 33.3, "ms")
        yield partial(frames, 2000, SHAPES[name]), target
    yield (
        partial(frames, 500, SHAPES["single fighters"]),
        Target("mean", "500 single fighters in view: mean frame", 33.3, "ms"),
    )
    yield partial(frames, 5000), Target("mean", "5,000 in view: mean frame", 33.3, "ms")
    yield (
        partial(trials.roaming, size, seconds),
        Target("p99", "200, panning and zooming: p99 frame", 16.7, "ms"),
        Target("max", "200, panning and zooming: worst frame", 50, "ms"),
    )
    yield (
        partial(trials.order_across_a_maze, size, seconds),
        Target("max", "500 sent across a maze: worst frame", 33, "ms"),
    )
    yield (
        partial(trials.skirmish, size, seconds),
        Target("opening", "a skirmish: to the first frame", 1.5, "s"),
        Target("memory", "a skirmish: peak memory", 500, "MB"),
        Target("idle", "a skirmish, paused", 10, "% of a core"),
    )
    yield (
        trials.storage,
        *(Target(each, f"200: {each}", 0.3, "s") for each in ("save", "load", "jump")),
    )
    yield partial(trials.launch, False), Target("seconds", "to the title screen", 1.5, "s")
    yield partial(trials.launch, True), Target("seconds", "the same, on a first launch", 2, "s")
    yield (
        trials.commands,
        Target("help", "--help", 0.7, "s"),
        Target("odds", "odds on one situation", 0.7, "s"),
        Target("check", "check on an ordinary level", 2, "s"),
    )


def results(size: Size, seconds: float, runs: int) -> Iterator[Result]:
    """Medians. Each run has a process to itself, so that none gains or suffers by another."""
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for trial, *targets in _suite(size, seconds):
            figures = [pool.submit(trial).result() for _ in range(runs)]
            for figure, what, limit, unit, is_least in targets:
                value = median(each[figure] for each in figures)
                met = value >= limit if is_least else value <= limit
                yield Result(what, None if math.isnan(value) else round(value, 3), limit, unit, met)
