"""`unhorsed demo`: open the rules gallery."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.options import books_to_compare
from game.cli.play import open_at_title
from game.content.spelling import fold, quote, suggest

if TYPE_CHECKING:
    from game.content.level import Level


def demo(
    rule: Annotated[
        str | None,
        typer.Argument(metavar="[RULE]", help="A rule's id, or a scene of your own."),
    ] = None,
    rules: Annotated[
        list[str] | None,
        typer.Option(metavar="BOOK", help="Show it under this book; give two to four to compare."),
    ] = None,
) -> None:
    """Open the rules gallery."""
    from game.screens.routes import to_gallery, to_scene

    books = books_to_compare(rules)
    level = None if rule is None else _scene(rule)
    window = open_at_title()
    window.app.open(to_gallery(window.app, books))
    if level:
        window.app.open(to_scene(window.app, level, books))
    window.run()


def _scene(name: str) -> "Level":
    from game.content.loading import load_level
    from game.rules.ids import Rule

    if fold(name) in map(fold, Rule):
        return load_level(f"gallery/{name}")
    if not (Path(name).suffix or Path(name).parent.name):
        raise typer.BadParameter(
            f"no rule {quote(name)}; {suggest(name, list(Rule))}", param_hint="RULE"
        )
    level = load_level(name)
    if level.scene is None:
        raise typer.BadParameter(
            "this level has no `scene`; `unhorsed play` opens it", param_hint="RULE"
        )
    return level
