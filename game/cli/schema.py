"""`unhorsed schema`: describe the level format to an editor."""

import typer


def schema() -> None:
    """Print the JSON Schema of a level, for completion and help in a text editor."""
    from game.content.schema import schema_text

    typer.echo(schema_text())
