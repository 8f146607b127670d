"""`unhorsed check`: find the faults in levels."""

from typing import Annotated

import typer

from game.content.faults import ContentError
from game.content.spelling import printable


def check(
    levels: Annotated[
        list[str], typer.Argument(metavar="LEVEL...", help="Level files, or shipped levels' names.")
    ],
) -> None:
    """Report every fault in some levels, with its line and a likely mend."""
    from game.content.loading import check_level

    faulty = False
    for name in levels:
        try:
            level = check_level(name)
        except ContentError as error:
            typer.echo(str(error))
            faulty = True
        else:
            muster = " against ".join(f"{side.name} ({side.fighters:,})" for side in level.sides)
            typer.echo(printable(f"{name} is fine: {level.name}, {muster}"))
    if faulty:
        raise typer.Exit(1)
