"""`unhorsed simulate`."""

import json
import math
import os
from collections import Counter
from collections.abc import Iterator
from statistics import fmean
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.options import JsonOption, LevelArgument, RulesOption, SeedOption

if TYPE_CHECKING:
    from game.batch import Run
    from game.content.level import Level

_MOST_RULES_SHOWN = 12


def _finite(seconds: float | None) -> float | None:
    if seconds is not None and not math.isfinite(seconds):
        raise typer.BadParameter("give a number of seconds")
    return seconds


def simulate(
    level_name: LevelArgument,
    rules: RulesOption = None,
    runs: Annotated[
        int, typer.Option(metavar="N", min=1, max=100_000, help="Fight it N times, on N seeds.")
    ] = 1,
    seed: SeedOption = None,
    seconds: Annotated[
        float | None,
        typer.Option(metavar="N", min=0, callback=_finite, help="Stop at this much play time."),
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=61, help="Processes to use; by default, every core."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Fight a level with the computer on every side and no window."""
    from game.content.loading import load_level

    level = load_level(level_name).under(rules)

    from rich.console import Console
    from rich.progress import track

    from game.batch import fight_many

    first, console = level.seed if seed is None else seed, Console(stderr=True)
    fights = fight_many(level, range(first, first + runs), seconds, jobs or os.cpu_count() or 1)
    quiet = not console.is_terminal
    done = list(track(fights, "Fighting", runs, console=console, transient=True, disable=quiet))
    if as_json:
        typer.echo(json.dumps({"runs": [run._asdict() for run in done]}))
    else:
        typer.echo("\n".join(_report(level, done)))


def _report(level: "Level", runs: list["Run"]) -> Iterator[str]:
    seeds = f"seed {runs[0].seed}" if len(runs) == 1 else f"seeds {runs[0].seed} to {runs[-1].seed}"
    yield f"{level.name}, under {level.rules.name}, {seeds}"
    wins = Counter(run.winner for run in runs)
    for side in level.sides:
        standing = fmean(run.standing[side.name] for run in runs)
        began = sum(squad.count for squad in side.squads if squad.troop)
        won = f"won {wins[side.name]} of {len(runs)}"
        yield f"  {side.name}: {won}, with {round(standing, 1):g} of {began} standing"
    if wins[None]:
        yield f"  Undecided: {wins[None]}"
    yield f"  Lasted {fmean(run.seconds for run in runs):.1f} seconds"
    counts = sum((Counter(run.rules) for run in runs), Counter[str]())
    if counts:
        yield "Rules that took effect most often, per battle:"
    for rule, count in counts.most_common(_MOST_RULES_SHOWN):
        yield f"  {round(count / len(runs), 1):>7g}  {rule}"
