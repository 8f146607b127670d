"""`unhorsed odds`: the exact odds of the situations in a file."""

import json
from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import JsonOption, books_named
from game.content.spelling import printable


def odds(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A JSON list of situations.", readable=False)
    ],
    rules: Annotated[
        list[str] | None,
        typer.Option(
            metavar="BOOK", help="Answer under this book; give several, or `all`, to compare them."
        ),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Work out the exact odds of some situations."""
    from game.content.reading import read
    from game.rules.answers import as_data, as_table, heading, side_by_side
    from game.rules.question import Question

    books = books_named(rules)
    situations = [
        [question.model_copy(update={"rules": book}) for book in books] or [question]
        for question in read(file, list[Question])
    ]
    if as_json:
        typer.echo(json.dumps([as_data(each) for questions in situations for each in questions]))
        return
    for number, questions in enumerate(situations, 1):
        lines = side_by_side(questions) if len(books) > 1 else as_table(questions[0])
        table = (f"   {line}".rstrip() for line in lines)
        for line in (f"{number}. {heading(questions[0])}", *table, ""):
            typer.echo(printable(line))
