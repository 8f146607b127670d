"""Where levels are kept: with the game, and in the user's own folder."""

import os
from pathlib import Path

from game.content.faults import ContentError, Fault
from game.content.spelling import closest, fold, quote
from game.paths import LEVELS, user_folder

SHELVES = (LEVELS / "tutorial", LEVELS, LEVELS / "campaign")
"""The folders of shipped battles, in the order in which they are listed."""
CAMPAIGN_FILE = "campaign.json"


def own_folder() -> Path:
    """It may not exist yet."""
    return user_folder() / "levels"


def is_level_name(name: str) -> bool:
    """Whether a file of this name is taken for a level: not a campaign's, a schema or hidden."""
    is_json = name.lower().endswith(".json") and not name.lower().endswith("schema.json")
    return is_json and not name.startswith(".") and name != CAMPAIGN_FILE


def level_files(folder: Path, *, deep: bool = False) -> list[Path]:
    paths = sorted(folder.glob("**/*" if deep else "*"))
    return [path for path in paths if is_level_name(path.name) and path.is_file()]


def name_of(path: Path) -> str:
    """What to type for a level, such as `tutorial/riding`."""
    home = next((each for each in (LEVELS, own_folder()) if path.is_relative_to(each)), path.parent)
    return path.relative_to(home).with_suffix("").as_posix()


def find_level(name_or_path: str | Path) -> Path:
    """The file at this path, or else the shipped or own level of that name. Raises ContentError."""
    path, name = Path(name_or_path), str(name_or_path)
    # Unlike Path.exists, this answers no for a path that is too long or forbidden.
    exists = os.path.exists(path)  # noqa: PTH110
    if exists and not path.is_dir():
        return path
    files = [*level_files(LEVELS, deep=True), *level_files(own_folder(), deep=True)]
    for file in files:
        if fold(name_of(file)) == fold(name):
            return file
    trouble = "this is a folder, not a level" if exists else "no such file or shipped level"
    guess = _guess(name, files)
    mend = f"did you mean {quote(guess)}?" if guess else "`unhorsed levels` lists the shipped ones"
    raise ContentError([Fault(name, 0, 0, f"{trouble}; {mend}")])


def find_campaign(name: str) -> Path | None:
    """The campaign that a path or a name stands for, by its file or its folder."""
    for home in (Path(), LEVELS, own_folder()):
        for path in (home / name, home / f"{name}.json", home / name / CAMPAIGN_FILE):
            if path.name == CAMPAIGN_FILE and os.path.isfile(path):  # noqa: PTH113
                return path
    return None


def _guess(name: str, files: list[Path]) -> str | None:
    if os.path.isfile(f"{name}.json"):  # noqa: PTH113
        return f"{name}.json"
    names = {key: name_of(file) for file in files for key in (file.stem, name_of(file))}
    return names.get(closest(name, names) or "")
