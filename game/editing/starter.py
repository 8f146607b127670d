"""The levels that a modder starts from."""

from pathlib import Path

from game.content.library import is_level_name
from game.content.model import LONGEST_NAME
from game.content.schema import SCHEMA_FILE
from game.content.spelling import printable, titled
from game.editing.sheet import Sheet
from game.paths import ASSETS

_BLANK = """{
  "$schema": "",
  "name": "",
  "field": {
    "size": [160, 100]
  },
  "sides": [
    {"name": "Red", "player": true, "squads": []},
    {"name": "Blue", "squads": []}
  ]
}
"""


def file_for(name: str) -> Path:
    """Raises ValueError, for a name under which the game would not find the level."""
    path = Path(name if name.lower().endswith(".json") else f"{name}.json")
    if not is_level_name(path.name):
        raise ValueError(
            f"{printable(path.name)} would not be listed as a level; give another name"
        )
    return path


def starter(path: Path) -> str:
    """A small battle, with comments that explain it."""
    return _entitled((ASSETS / "starter.jsonc").read_text("utf-8"), path)


def blank(path: Path) -> str:
    """Bare ground, and two sides with nobody on them."""
    return _entitled(_BLANK, path)


def _entitled(text: str, path: Path) -> str:
    sheet = Sheet(text)
    sheet.put(("$schema",), SCHEMA_FILE.resolve().as_uri())
    sheet.put(("name",), (titled(printable(path.stem)) or path.stem)[:LONGEST_NAME])
    return sheet.text
