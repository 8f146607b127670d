"""`unhorsed levels`: list the shipped battles."""

import json

import typer

from game.cli.options import JsonOption
from game.content.spelling import printable


def levels(as_json: JsonOption = False) -> None:
    """List the shipped battles."""
    from game.content.loading import shipped_levels

    listings = shipped_levels()
    if as_json:
        typer.echo(json.dumps([{"name": each.name, "title": each.title} for each in listings]))
        return
    width = max((len(each.name) for each in listings), default=0)
    for each in listings:
        about = each.title if each.level else f"(broken: {each.faults[0]})"
        typer.echo(printable(f"{each.name:<{width}}  {about}"))
