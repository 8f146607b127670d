"""`unhorsed simulate`."""

import json
import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.opening import blaming_the_save, open_battle
from game.cli.options import (
    EVERY_BOOK,
    JsonOption,
    LevelArgument,
    SeedOption,
    book_or_all,
    finite_seconds,
)
from game.content.faults import ContentError
from game.content.spelling import printable

if TYPE_CHECKING:
    from game.batch import Run
    from game.content.level import Level
    from game.storage.saves import Save

_MOST_JOBS = 61
"""The most processes that Windows can wait on."""


def _in_a_folder(path: Path | None) -> Path | None:
    if path and not os.path.isdir(path.parent):  # noqa: PTH112
        raise typer.BadParameter(f"there is no folder {path.parent}")
    return path


def _file_option(purpose: str) -> object:
    return typer.Option(metavar="FILE", dir_okay=False, callback=_in_a_folder, help=purpose)


def simulate(
    level_name: LevelArgument,
    rules: Annotated[
        str | None,
        typer.Option(
            metavar="BOOK",
            callback=book_or_all,
            help="Fight under this rulebook instead of the level's own; `all` compares the seven.",
        ),
    ] = None,
    runs: Annotated[
        int, typer.Option(metavar="N", min=1, max=100_000, help="Fight it N times, on N seeds.")
    ] = 1,
    seed: SeedOption = None,
    seconds: Annotated[
        float | None,
        typer.Option(
            metavar="N", min=0, callback=finite_seconds, help="Stop at this much play time."
        ),
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=_MOST_JOBS, help="Processes to use; by default, every core."
        ),
    ] = None,
    save: Annotated[Path | None, _file_option("Save the battle as it then stands.")] = None,
    replay: Annotated[Path | None, _file_option("Save a recording of it.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Fight a level, or carry on a saved battle, with the computer on every side and no window."""
    from game.cli.balance import report

    if (save or replay) and (runs > 1 or rules == EVERY_BOOK):
        hint = "--runs" if runs > 1 else "--rules"
        raise typer.BadParameter("--save and --replay keep one battle", param_hint=hint)
    if rules == EVERY_BOOK:
        _compare_books(level_name, runs, seed, seconds, jobs, as_json)
        return
    if save and replay and os.path.realpath(save) == os.path.realpath(replay):
        raise typer.BadParameter("it is the same file as for --save", param_hint="--replay")
    level, first, start = open_battle(level_name, rules, seed)
    if not start:
        _mention_faults(level_name)
    with blaming_the_save(level_name):
        if save or replay:
            done = [_fight_and_keep(level, first, seconds, start, save, replay)]
        else:
            done = _fight_all(level, range(first, first + runs), seconds, jobs, start)
    if as_json:
        typer.echo(json.dumps({"runs": [run._asdict() for run in done]}))
    else:
        typer.echo("\n".join(report(level, done)))
        if written := " and ".join(str(path) for path in (save, replay) if path):
            typer.echo(f"\nWrote {printable(written)}.")


def _mention_faults(name: str) -> None:
    """Nobody should balance a level round a rule or a weapon that does nothing."""
    from game.content.loading import lesser_faults

    if faults := lesser_faults(name):
        typer.echo(f"{ContentError(faults)}\nIt is fought all the same.\n", err=True)


def _compare_books(
    name: str, runs: int, seed: int | None, seconds: float | None, jobs: int | None, as_json: bool
) -> None:
    from game.cli.balance import comparison
    from game.content.rulebook import Rulebook

    level, first, start = open_battle(name, None, seed)
    if start:
        raise typer.BadParameter("a saved battle keeps its rulebook", param_hint="--rules")
    _mention_faults(name)
    books = {
        book: _fight_all(level.under(book), range(first, first + runs), seconds, jobs, None)
        for book in Rulebook.library()
    }
    if as_json:
        done = [{"book": book, **run._asdict()} for book in books for run in books[book]]
        typer.echo(json.dumps({"runs": done}))
    else:
        typer.echo("\n".join(comparison(level, books)))


def _fight_all(
    level: "Level", seeds: range, seconds: float | None, jobs: int | None, start: "Save | None"
) -> list["Run"]:
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import track

    from game.batch import fight_many

    fights = fight_many(level, seeds, seconds, jobs or min(os.cpu_count() or 1, _MOST_JOBS), start)
    console = Console(stderr=True)
    quiet = not console.is_terminal
    doing = f"Fighting under {escape(level.rules.name)}"
    return list(track(fights, doing, len(seeds), console=console, transient=True, disable=quiet))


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
    # The computer has only stood in for the player, whose battle it still is.
    player = start.player if start else level.player_side
    rewindable, commission = (start.rewindable, start.commission) if start else (True, "")
    if save:
        kept = timeline.save()._replace(player=player, rewindable=rewindable, commission=commission)
        write_save(save, kept)
    if replay:
        write_replay(replay, timeline.replay()._replace(player=player))
    return run
