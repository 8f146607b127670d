"""The levels that a modder starts from."""

from pathlib import Path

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
    return Path(name if name.lower().endswith(".json") else f"{name}.json")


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
