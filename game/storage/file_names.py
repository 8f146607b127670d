"""Names for the files that the game writes."""

import re
from datetime import datetime

from game.content.spelling import printable

LONGEST_NAME = 60
_UNFIT = re.compile(r'[<>:"/\\|?*]')
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(?=$|\.)", re.IGNORECASE)


def dated(name: str) -> str:
    """A name that ends in the date and time."""
    return file_name(f"{name[: LONGEST_NAME - 20]} {datetime.now():%Y-%m-%d %H.%M.%S}")


def file_name(name: str) -> str:
    """A name that every system allows, and that leads to no other folder."""
    stem = " ".join(_UNFIT.sub(" ", printable(name)).split())[:LONGEST_NAME].strip(". ")
    return f"_{stem}" if _DEVICES.match(stem) else stem or "Unnamed"
