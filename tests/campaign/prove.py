"""Show that each campaign battle asks for a plan, and that its own plan is a sound one.

python -m tests.campaign.prove [--seeds N] [--books] [LEVEL...]
"""

import argparse
import sys
from enum import StrEnum
from statistics import median
from typing import NamedTuple

from game.batch import fight
from game.content.drill import Behaviour
from game.content.loading import find_level, load_level
from game.content.rulebook import Rulebook
from game.paths import LEVELS

BATTLES = sorted(LEVELS.glob("campaign/[0-9]*.json"))
TUTORIALS = sorted(LEVELS.glob("tutorial/*.json"))
SKIRMISHES = sorted(LEVELS.glob("*.json"))
LONGEST = 600
"""Seconds of play after which a battle counts as undecided."""
FORGIVING = BATTLES[:3]
"""The battles that a blind rush may win."""
USUALLY, NEARLY_ALWAYS = 0.7, 0.95


class Captain(StrEnum):
    """A way of leading the player's side."""

    IDLE = "doing nothing"
    RASH = "a blind rush"
    SOUND = "the plan"


class Tally(NamedTuple):
    won: int
    lost: int
    seconds: list[float]


def led_by(level, captain):
    """Only a sound captain keeps the level's orders, and spends its hours on stakes."""
    if captain is Captain.SOUND:
        return level
    behaviour = Behaviour.WAIT if captain is Captain.IDLE else Behaviour.ASSAULT
    sides = list(level.sides)
    side = sides[level.player_side]
    squads = (
        each.model_copy(update={"orders": (), "behaviour": behaviour}) for each in side.squads
    )
    sides[level.player_side] = side.model_copy(update={"squads": tuple(squads), "hours": 0})
    return level.model_copy(update={"sides": tuple(sides)})


def tally(level, seeds):
    runs = [fight(level, seed, LONGEST) for seed in seeds]
    winners = [run.winner for run in runs if run.winner]
    won = winners.count(level.sides[level.player_side].name)
    return Tally(won, len(winners) - won, [run.seconds for run in runs])


def try_captains(path, seeds):
    """The cells of a battle's row, and whether it passes."""
    level = load_level(path)
    idle, rash, sound = (tally(led_by(level, captain), seeds) for captain in Captain)
    times = (_clock(pick(sound.seconds)) for pick in (median, min, max))
    cells = [level.name, idle.lost, rash.lost, sound.won, "{} ({}–{})".format(*times)]
    usually = USUALLY * len(seeds)
    rush_fails = path in FORGIVING or rash.lost >= usually
    return cells, idle.lost == len(seeds) and rush_fails and sound.won >= usually


def try_books(path, seeds):
    """The cells of a level's row, and whether it passes."""
    level = load_level(path)
    tallies = [tally(level.under(book), seeds) for book in Rulebook.library()]
    cells = [level.name, *(f"{each.won + each.lost} ({each.won})" for each in tallies)]
    return cells, all(each.won + each.lost >= NEARLY_ALWAYS * len(seeds) for each in tallies)


def _clock(seconds):
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def _print_row(cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def main(arguments=None):
    """Print a Markdown table, and return the exit status."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("levels", nargs="*", metavar="LEVEL", help="by default, all of them")
    parser.add_argument("--seeds", type=int, default=20, metavar="N", help="fight on seeds 1 to N")
    parser.add_argument("--books", action="store_true", help="count decided runs under each book")
    options = parser.parse_args(arguments)
    if options.seeds < 1:
        parser.error("--seeds must be at least 1")
    if options.books:
        trial, shipped = try_books, TUTORIALS + BATTLES + SKIRMISHES
        heads = ["level", *(f"`{book}`" for book in Rulebook.library())]
    else:
        trial, shipped = try_captains, BATTLES
        heads = ["battle", "doing nothing loses", "a rush loses", "the plan wins", "the plan takes"]
    paths = [find_level(name).resolve() for name in options.levels] or shipped
    _print_row(heads)
    _print_row(["---"] * len(heads))
    unproven = []
    for path in paths:
        cells, passes = trial(path, range(1, options.seeds + 1))
        _print_row(cells)
        if not passes:
            unproven.append(path.stem)
    if unproven:
        print("Not proven:", ", ".join(unproven), file=sys.stderr)
    return int(bool(unproven))


if __name__ == "__main__":
    sys.exit(main())
