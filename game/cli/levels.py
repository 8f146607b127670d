"""`unhorsed levels`: list the shipped battles."""

import json
from typing import TYPE_CHECKING

import typer

from game.cli.options import JsonOption
from game.content.spelling import printable

if TYPE_CHECKING:
    from game.content.listing import Listing


def levels(as_json: JsonOption = False) -> None:
    """List the shipped battles and, without --json, your own."""
    from game.content.library import own_folder
    from game.content.listing import own_levels, shipped_levels

    listings = shipped_levels()
    if as_json:
        typer.echo(json.dumps([{"name": each.name, "title": each.title} for each in listings]))
        return
    own = own_levels()
    width = max((len(each.name) for each in listings + own), default=0)
    for each in listings:
        _show(each, width)
    typer.echo()
    typer.echo(printable(f"Your own levels{'' if own else ' go'} in {own_folder()}"))
    for each in own:
        _show(each, width)


def _show(listing: "Listing", width: int) -> None:
    about = listing.title if listing.level else f"(broken: {listing.faults[0]})"
    typer.echo(printable(f"{listing.name:<{width}}  {about}"))
