"""`unhorsed bench`."""

import json
from typing import Annotated

import typer

from game.cli.opening import blaming_the_save, open_battle
from game.cli.options import JsonOption, finite_seconds, pixels_of


def bench(
    level: Annotated[
        str | None,
        typer.Argument(metavar="[LEVEL]", help="A level or a save; with none, the whole suite."),
    ] = None,
    size: Annotated[str, typer.Option(metavar="WxH", help="In pixels.")] = "1920x1080",
    seconds: Annotated[
        float,
        typer.Option(
            metavar="N", min=0.1, max=3600, callback=finite_seconds, help="How much play."
        ),
    ] = 20,
    runs: Annotated[
        int, typer.Option(metavar="N", min=1, max=99, help="Give the suite's medians of N runs.")
    ] = 1,
    as_json: JsonOption = False,
) -> None:
    """Time the real game loop. It needs no display, but uses one if there is one."""
    if level is None:
        _run_the_suite(pixels_of(size), seconds, runs, as_json)
    elif runs > 1:
        raise typer.BadParameter("it is for the whole suite; leave out LEVEL", param_hint="--runs")
    else:
        with blaming_the_save(level):
            _time_a_level(level, pixels_of(size), seconds, as_json)


def _time_a_level(name: str, size: tuple[int, int], seconds: float, as_json: bool) -> None:
    level, seed, save = open_battle(name, None, None)

    from game.bench.rig import rig_of
    from game.match import Match

    with rig_of(size) as rig:
        match = save._replace(player=None).resume() if save else Match(level, seed, None)
        frame = rig.watch(rig.open(match), seconds)
    fighters = sum(squad.count for _, squad in level.squads if squad.troop)
    if as_json:
        frame_ms = {key: round(value, 3) for key, value in frame._asdict().items()}
        typer.echo(json.dumps({"fighters": fighters, "size": size, "frame_ms": frame_ms}))
    else:
        times = ", ".join(f"{key} {value:.1f}" for key, value in frame._asdict().items())
        typer.echo(f"{fighters:,} fighters at {size[0]}x{size[1]}, ms a frame: {times}")


def _run_the_suite(size: tuple[int, int], seconds: float, runs: int, as_json: bool) -> None:
    from game.bench.suite import results

    found = []
    for result in results(size, seconds, runs):
        found.append(result._asdict())
        value = "unknown" if result.value is None else f"{result.value:.4g}"
        verdict = "" if result.met else "  MISSED"
        line = f"{result.what:<46}{value:>8} {result.unit} (target {result.target:g}){verdict}"
        typer.echo(line, err=as_json)
    if as_json:
        typer.echo(json.dumps({"results": found}))
