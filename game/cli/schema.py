"""`unhorsed schema`: describe the level format to an editor."""

import json

import typer


def schema() -> None:
    """Print the JSON Schema of a level, for completion and help in a text editor."""
    from game.content.schema import level_schema

    typer.echo(json.dumps(level_schema(), indent=2))
