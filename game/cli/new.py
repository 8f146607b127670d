"""`unhorsed new`: write a level to start from."""

from pathlib import Path
from typing import Annotated

import typer

from game.content.spelling import printable


def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The file, with or without .json.")],
    own: Annotated[
        bool, typer.Option("--own", help="Put it in your own folder, for the game to list.")
    ] = False,
) -> None:
    """Write a commented starter level. It never replaces a file."""
    from game.content.library import own_folder
    from game.editing.starter import file_for, starter
    from game.files import write_whole

    if not Path(name).name.removesuffix(".json").strip(". "):
        raise typer.BadParameter("give the level a name", param_hint="NAME")
    try:
        path = (own_folder() if own else Path()) / file_for(name)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="NAME") from error
    try:
        if path.exists():
            raise FileExistsError(0, "there is a file of that name already")
        write_whole(path, starter(path).encode())
    except OSError as error:
        typer.echo(printable(f"{path}: cannot be written: {error.strerror}"), err=True)
        raise typer.Exit(1) from error
    typed = f'"{path}"' if " " in str(path) else path
    typer.echo(printable(f"Wrote {path}. Try: unhorsed play {typed} --watch"))
