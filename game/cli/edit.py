"""`unhorsed edit`: open the level editor."""

import os
from pathlib import Path
from typing import Annotated

import typer

from game.cli.play import open_at_title


def edit(
    level: Annotated[
        str | None,
        typer.Argument(metavar="[LEVEL]", help="A level, or a new file that ends in .json."),
    ] = None,
) -> None:
    """Draw a level. A shipped one that is opened by its name is saved as a copy."""
    from game.content.library import find_level
    from game.editing.draft import Draft
    from game.paths import LEVELS
    from game.screens.routes import to_editor

    draft, by_name = None, False
    if level and level.lower().endswith(".json") and not os.path.lexists(level):
        draft = Draft.blank(Path(level))
    elif level:
        draft = Draft(find_level(level))
        by_name = draft.path != Path(level) and draft.path.is_relative_to(LEVELS)
    window = open_at_title()
    window.app.open(to_editor(window.app, draft, needs_name=by_name))
    window.run()
