"""Where the shipped data lives, and the player's own."""

from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent
# A wheel carries the data inside the package; a checkout keeps it beside the package.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
LEVELS = _DATA / "levels"


def user_folder() -> Path:
    return platformdirs.user_data_path("unhorsed", appauthor=False)
