"""`unhorsed record`: save a picture or a clip of a battle."""

import math
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.opening import blaming_the_save, check_same_terms, open_battle
from game.cli.options import (
    LevelArgument,
    SeedOption,
    books_to_compare,
    finite_seconds,
    pixels_of,
)

if TYPE_CHECKING:
    from game.content.level import Level
    from game.content.rulebook import Rulebook
    from game.storage.replays import Replay
    from game.storage.saves import Save

_USUAL_SIZE, _USUAL_SECONDS = (1280, 720), 6
_MOST_CLIP_PIXELS = 600_000_000
"""A clip is held in memory while it is written, at a byte for each pixel of each picture."""


def record(
    level: LevelArgument,
    out: Annotated[
        Path,
        typer.Option("--out", "-o", metavar="OUT", dir_okay=False, help="A .png or a .gif file."),
    ],
    rules: Annotated[
        list[str] | None,
        typer.Option(
            metavar="BOOK",
            help="Fight under this rulebook; for a gallery scene, give two to four to compare.",
        ),
    ] = None,
    seed: SeedOption = None,
    at: Annotated[
        float | None,
        typer.Option(
            metavar="SECONDS",
            min=0,
            max=86_400,
            callback=finite_seconds,
            help="The moment to show, or to begin a clip at; by default, the first clash.",
        ),
    ] = None,
    seconds: Annotated[
        float | None,
        typer.Option(
            metavar="N",
            min=0.1,
            max=60,
            callback=finite_seconds,
            help="A clip's length; by default 6, or the whole of a gallery scene.",
        ),
    ] = None,
    size: Annotated[
        str | None,
        typer.Option(
            metavar="WxH", help="In pixels; by default 1280x720, or 960x540 for a scene's clip."
        ),
    ] = None,
) -> None:
    """Save a picture or a clip of a level, a save or a replay, with no display."""
    pixels = None if size is None else pixels_of(size)
    kind = out.suffix.lower()
    if kind not in (".png", ".gif"):
        raise typer.BadParameter("it must end in .png or .gif", param_hint="--out")
    if not out.parent.is_dir():
        raise typer.BadParameter(f"there is no folder {out.parent}", param_hint="--out")
    books = books_to_compare(rules)
    source = _source(level, books[0].name if books else None, seed)

    os.environ["SDL_VIDEODRIVER"] = "dummy"
    from game.content.level import Level

    with blaming_the_save(level):
        try:
            if isinstance(source, Level):
                _record_scene(source, books, out, at, seconds, pixels)
            elif len(books) > 1:
                raise typer.BadParameter("only a gallery scene takes several", param_hint="--rules")
            else:
                _record_battle(source, out, at, seconds or _USUAL_SECONDS, pixels or _USUAL_SIZE)
        except OSError as error:
            raise typer.BadParameter(f"cannot write it: {error}", param_hint="--out") from error


def _record_battle(
    source: "Save | Replay", out: Path, at: float | None, seconds: float, pixels: tuple[int, int]
) -> None:
    from game.battle.clock import TICKS_PER_SECOND
    from game.screens.recording import Recorder

    if out.suffix.lower() == ".gif":
        _refuse_if_too_large(pixels, seconds * TICKS_PER_SECOND)
        Recorder(source, pixels).save_clip(out, at, seconds)
    else:
        Recorder(source, pixels).save_picture(out, at)


def _record_scene(
    level: "Level",
    books: "list[Rulebook]",
    out: Path,
    at: float | None,
    seconds: float | None,
    pixels: tuple[int, int] | None,
) -> None:
    from game.screens.gallery.film import SIZE
    from game.screens.gallery.recording import SceneRecorder

    def tracked(pictures: range) -> Iterator[int]:
        _refuse_if_too_large(pixels or SIZE, len(pictures))
        with typer.progressbar(pictures, label="Filming", file=sys.stderr) as bar:
            yield from bar

    if out.suffix.lower() == ".gif":
        SceneRecorder(level, books, pixels or SIZE, at).save_clip(out, seconds, tracked)
    else:
        SceneRecorder(level, books, pixels or _USUAL_SIZE, at).save_picture(out)


def _refuse_if_too_large(pixels: tuple[int, int], pictures: float) -> None:
    if math.prod(pixels) * pictures > _MOST_CLIP_PIXELS:
        raise typer.BadParameter("that clip is too large; lower --seconds or --size")


def _source(name: str, rules: str | None, seed: int | None) -> "Save | Replay | Level":
    """A gallery scene stays a level, under its own book, by which other books are timed."""
    from game.match import Match
    from game.storage.archive import Kind, kind_of
    from game.storage.replays import read_replay
    from game.storage.saves import Save

    if kind_of(Path(name)) is Kind.REPLAY:
        replay = read_replay(Path(name))
        check_same_terms(replay.recording.level, replay.seed, rules, seed)
        return replay
    level, its_seed, save = open_battle(name, None, seed)
    if save:
        check_same_terms(level, its_seed, rules, None)
        return save
    if level.scene:
        return level.model_copy(update={"seed": its_seed})
    return Save.of(Match(level.under(rules), its_seed, None))._replace(player=level.player_side)
