"""What LEVEL stands for: a level to begin, or a saved battle to carry on."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from game.content.faults import ContentError

if TYPE_CHECKING:
    from game.content.level import Level
    from game.storage.saves import Save


def open_battle(
    name: str, rules: str | None, seed: int | None
) -> tuple["Level", int, "Save | None"]:
    """The level, the seed and, if `name` is a saved battle, the save. Raises ContentError."""
    from game.content.loading import load_level
    from game.storage.archive import is_stored

    if not is_stored(Path(name)):
        level = load_level(name).under(rules)
        return level, level.seed if seed is None else seed, None

    from game.storage.saves import read_save

    save = read_save(Path(name))
    check_same_terms(save.level, save.seed, rules, seed)
    return save.level, save.seed, save


def check_same_terms(level: "Level", its_seed: int, rules: str | None, seed: int | None) -> None:
    """A battle that has begun keeps its rulebook and its dice."""
    if rules not in (None, level.rules.name):
        message = f"this battle was begun under {level.rules.name}, and keeps its rulebook"
        raise typer.BadParameter(message, param_hint="--rules")
    if seed not in (None, its_seed):
        typer.echo(f"This battle keeps its dice: its seed is {its_seed}.", err=True)


@contextmanager
def blaming_the_save(name: str) -> Iterator[None]:
    """An edited save can pass every check and still break the battle. That is a faulty file."""
    from game.storage.archive import is_stored
    from game.storage.errors import StorageError

    stored = is_stored(Path(name))
    try:
        yield
    except (ContentError, typer.BadParameter):
        raise
    except Exception as error:
        if not stored:
            raise
        reason = f"cannot be carried on, and may be damaged ({type(error).__name__}: {error})"
        raise StorageError(Path(name), reason) from error
