"""Rebake everything, or only what is named: `scenery`, `sounds`, `title` or sheets of figures."""

import argparse
from collections.abc import Callable
from functools import partial

from assets.bake.figures.sheets import write_sheet
from assets.bake.figures.subjects import SUBJECTS
from assets.bake.scenery.sheets import bake_scenery
from assets.bake.sound.takes import bake_sounds
from assets.bake.title import bake_title
from game.paths import ASSETS
from game.view.figures.sheets import SPRITES

JOBS: dict[str, Callable[[], None]] = {
    "scenery": partial(bake_scenery, ASSETS / "scenery"),
    "sounds": partial(bake_sounds, ASSETS / "sounds"),
    **{name: partial(write_sheet, name, subject, SPRITES) for name, subject in SUBJECTS.items()},
    "title": bake_title,  # last, since it is a picture of all the rest
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m assets.bake", description=__doc__)
    parser.add_argument("names", nargs="*", help=", ".join(JOBS))
    names = parser.parse_args().names or list(JOBS)
    if unknown := [name for name in names if name not in JOBS]:
        parser.error(f"nothing is called {unknown[0]}")
    for done, name in enumerate(names, 1):
        print(f"{done}/{len(names)} {name}", flush=True)
        JOBS[name]()


if __name__ == "__main__":
    main()
