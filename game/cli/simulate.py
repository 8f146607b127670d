"""`unhorsed simulate`."""

import json
import math
import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.opening import distrusting, open_battle
from game.cli.options import JsonOption, LevelArgument, RulesOption, SeedOption

if TYPE_CHECKING:
    from game.batch import Run
    from game.content.level import Level
    from game.storage.saves import Save

_MOST_RULES_SHOWN = 12


def _finite(seconds: float | None) -> float | None:
    if seconds is not None and not math.isfinite(seconds):
        raise typer.BadParameter("give a number of seconds")
    return seconds


def _in_a_folder(path: Path | None) -> Path | None:
    if path and not os.path.isdir(path.parent):  # noqa: PTH112
        raise typer.BadParameter(f"there is no folder {path.parent}")
    return path


def _file_option(purpose: str) -> object:
    return typer.Option(metavar="FILE", dir_okay=False, callback=_in_a_folder, help=purpose)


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
    save: Annotated[Path | None, _file_option("Save the battle as it then stands.")] = None,
    replay: Annotated[Path | None, _file_option("Save a recording of it.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Fight a level, or carry on a saved battle, with the computer on every side and no window."""
    if (save or replay) and runs > 1:
        raise typer.BadParameter("--save and --replay keep one battle", param_hint="--runs")
    if save and replay and os.path.realpath(save) == os.path.realpath(replay):
        raise typer.BadParameter("it is the same file as for --save", param_hint="--replay")
    level, first, start = open_battle(level_name, rules, seed)
    with distrusting(level_name):
        if save or replay:
            done = [_fight_and_keep(level, first, seconds, start, save, replay)]
        else:
            done = _fight_all(level, range(first, first + runs), seconds, jobs, start)
    if as_json:
        typer.echo(json.dumps({"runs": [run._asdict() for run in done]}))
    else:
        typer.echo("\n".join(_report(level, done)))


def _fight_all(
    level: "Level", seeds: range, seconds: float | None, jobs: int | None, start: "Save | None"
) -> list["Run"]:
    from rich.console import Console
    from rich.progress import track

    from game.batch import fight_many

    fights = fight_many(level, seeds, seconds, jobs or os.cpu_count() or 1, start)
    console = Console(stderr=True)
    quiet = not console.is_terminal
    return list(
        track(fights, "Fighting", len(seeds), console=console, transient=True, disable=quiet)
    )


def _fight_and_keep(
    level: "Level",
    seed: int,
    seconds: float | None,
    start: "Save | None",
    save: Path | None,
    replay: Path | None,
) -> "Run":
    from game.batch import fight_and_record
    from game.storage.archive import check_replaceable
    from game.storage.replays import write_replay
    from game.storage.saves import write_save

    for path in filter(None, (save, replay)):
        check_replaceable(path)  # before a long battle, as well as after it
    run, timeline = fight_and_record(level, seed, seconds, start)
    player = start.player if start else level.player_side
    timeline.rewindable = not start or start.rewindable
    timeline.commission = start.commission if start else ""
    if save:
        write_save(save, timeline.save()._replace(player=player))
    if replay:
        write_replay(replay, timeline.replay()._replace(player=player))
    return run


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
