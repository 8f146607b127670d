"""`unhorsed check`: find the faults in levels."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.opening import open_battle
from game.content.faults import ContentError
from game.content.spelling import printable

if TYPE_CHECKING:
    from game.content.level import Level


def check(
    levels: Annotated[
        list[str],
        typer.Argument(metavar="LEVEL...", help="Levels, campaigns or saves, by path or by name."),
    ],
) -> None:
    """Report every fault in some levels, with its line and a likely mend."""
    faulty = False
    for name in levels:
        try:
            typer.echo(printable(f"{name} is fine: {_checked(name)}"))
        except ContentError as error:
            typer.echo(str(error))
            faulty = True
    if faulty:
        raise typer.Exit(1)


def _checked(name: str) -> str:
    """A few words about what is sound. Raises ContentError."""
    from game.content.library import find_campaign, find_level
    from game.content.loading import check_level
    from game.content.reading import Document
    from game.editing.anatomy import unused_definitions
    from game.storage.archive import is_stored

    if campaign := find_campaign(name):
        from game.content.campaign_loading import check_campaign

        return check_campaign(campaign).summary
    if is_stored(Path(name)):
        return _muster(open_battle(name, None, None)[0])
    muster = _muster(check_level(name))
    unused = ", ".join(unused_definitions(Document(find_level(name)).data))
    return f"{muster}; but nothing uses {unused}" if unused else muster


def _muster(level: "Level") -> str:
    muster = " against ".join(f"{side.name} ({side.fighters:,})" for side in level.sides)
    return f"{level.name}, {muster}"
