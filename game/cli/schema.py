"""`unhorsed schema`: describe the format of a level or a campaign to an editor."""

from typing import Annotated

import typer


def schema(
    campaign: Annotated[
        bool, typer.Option("--campaign", help="That of a campaign.json instead.")
    ] = False,
) -> None:
    """Print the JSON Schema of a level, for completion and help in a text editor."""
    from game.content.schema import campaign_schema, level_schema, schema_text

    typer.echo(schema_text(campaign_schema() if campaign else level_schema()))
