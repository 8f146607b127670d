"""`unhorsed`, `unhorsed play` and `unhorsed replay`: open the window."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.opening import open_battle
from game.cli.options import LevelArgument, RulesOption, SeedOption

if TYPE_CHECKING:
    from game.screens.window import Window


def title(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        open_at_title().run()


def play(
    level: LevelArgument,
    rules: RulesOption = None,
    seed: SeedOption = None,
    watch: Annotated[
        bool, typer.Option("--watch", help="Begin again each time that the file is saved.")
    ] = False,
) -> None:
    """Fight one battle, or carry on a saved one."""
    from game.content.library import find_level
    from game.content.loading import load_level
    from game.screens.reloading import Reloader
    from game.screens.routes import to_battle, to_saved_battle

    chosen, seed, save = open_battle(level, rules, seed)
    if save and watch:
        raise typer.BadParameter("a saved battle has no level file to watch", param_hint="--watch")
    window = open_at_title()
    app = window.app
    if save:
        app.open(to_saved_battle(app, save))
    else:
        written = load_level(level) if rules else chosen
        app.open(Reloader(app, find_level(level), written, watch=watch, book=rules))
        app.open(to_battle(app, chosen, seed, chosen.player_side, trial=watch))
    window.run()


def replay(file: Annotated[Path, typer.Argument(metavar="FILE", help="A replay.")]) -> None:
    """Watch a recorded battle."""
    from game.screens.routes import to_replay
    from game.storage.replays import read_replay

    recorded = read_replay(file)
    window = open_at_title()
    window.app.open(to_replay(window.app, recorded))
    window.run()


def open_at_title() -> "Window":
    from game.screens.menus.title import Title
    from game.screens.settings import usual_path
    from game.screens.window import NoDisplayError, Window

    try:
        window = Window(usual_path())
    except NoDisplayError as error:
        typer.echo(
            f"Cannot open a window: {error}. `unhorsed simulate` and `unhorsed record` need none.",
            err=True,
        )
        raise typer.Exit(2) from error
    window.app.open(Title(window.app))
    return window
