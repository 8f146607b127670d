"""`unhorsed` and `unhorsed play`: open the window."""

import os
from typing import TYPE_CHECKING

import typer

from game.cli.options import LevelArgument, RulesOption, SeedOption

if TYPE_CHECKING:
    from game.screens.window import Window

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def title(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        _open_at_title().run()


def play(level: LevelArgument, rules: RulesOption = None, seed: SeedOption = None) -> None:
    """Fight one battle."""
    from game.content.loading import load_level
    from game.screens.routes import to_battle

    chosen = load_level(level).under(rules)
    window = _open_at_title()
    dice = chosen.seed if seed is None else seed
    window.app.open(to_battle(window.app, chosen, dice, chosen.player_side))
    window.run()


def _open_at_title() -> "Window":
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
