"""The `unhorsed` command.

Each command imports what it needs when it runs, so that `--help` and the small ones start at once.
"""

import io
import os
import sys

import typer

from game.cli.bench import bench
from game.cli.check import check
from game.cli.demo import demo
from game.cli.edit import edit
from game.cli.levels import levels
from game.cli.new import new
from game.cli.odds import odds
from game.cli.play import play, replay, title
from game.cli.record import record
from game.cli.schema import schema
from game.cli.simulate import simulate
from game.content.faults import ContentError

app = typer.Typer(
    help="A skirmish game about mounted combat. With no command, it opens the title screen.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(title)
app.command()(play)
app.command()(demo)
app.command()(replay)
app.command()(record)
app.command()(simulate)
app.command()(levels)
app.command()(new)
app.command()(edit)
app.command()(check)
app.command()(schema)
app.command()(odds)
app.command()(bench)


def main(arguments: list[str] | None = None) -> None:
    """Run a command, and exit with 0 on success, 1 for a faulty file or 2 for a wrong call."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name may be in any script
    try:
        app(arguments, prog_name="unhorsed")
    except ContentError as error:
        typer.echo(str(error), err=True)
        sys.exit(1)
