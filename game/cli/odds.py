"""`unhorsed odds`: the exact odds of the situations in a file."""

import json
from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import JsonOption
from game.content.spelling import printable


def odds(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A JSON list of situations.", readable=False)
    ],
    as_json: JsonOption = False,
) -> None:
    """Work out the exact odds of some situations."""
    from game.content.reading import read
    from game.rules.answers import as_data, as_table, heading
    from game.rules.question import Question

    questions = read(file, list[Question])
    if as_json:
        typer.echo(json.dumps([as_data(question) for question in questions]))
        return
    for number, question in enumerate(questions, 1):
        table = (f"   {line}".rstrip() for line in as_table(question))
        for line in (f"{number}. {heading(question)}", *table, ""):
            typer.echo(printable(line))
