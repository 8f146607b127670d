"""From a file to a level, or to all its faults."""

from pathlib import Path

from game.content.checks.arms import futile_arms
from game.content.checks.as_meant import as_meant
from game.content.checks.deadlocks import deadlocks
from game.content.checks.house_rules import futile_rules
from game.content.checks.idle_keys import idle_keys
from game.content.checks.misplaced_keys import with_its_home
from game.content.checks.plot import Plot
from game.content.checks.workload import overwork
from game.content.checks.wrong_squads import wrong_squads
from game.content.faults import ContentError, Fault
from game.content.level import Level
from game.content.library import find_level, own_folder
from game.content.problems import Problem
from game.content.raw_json import Written, lookup
from game.content.reading import MOST_FAULTS, Document


def load_level(name_or_path: str | Path) -> Level:
    """Load a file, or else the level of that name. Raises ContentError."""
    return level_in(Document(find_level(name_or_path)))


def check_level(name_or_path: str | Path) -> Level:
    """Load a level, and also refuse one that would play, but not as it is meant to."""
    return level_in(Document(find_level(name_or_path)), strict=True)


def lesser_faults(name_or_path: str | Path) -> tuple[Fault, ...]:
    """What `check_level` finds in a level that is known to load."""
    try:
        check_level(name_or_path)
    except ContentError as error:
        return error.faults
    return ()


def level_in(document: Document, *, strict: bool = False) -> Level:
    """If `strict`, whatever is futile or out of reach is a fault too. Raises ContentError."""

    def review(problems: list[Problem]) -> list[Problem]:
        if lookup(document.data, "chapters") and not lookup(document.data, "sides"):
            return [Problem(f"this is a campaign, not a level; its folder goes in {own_folder()}")]
        if len(problems) > MOST_FAULTS:
            return problems
        problems = list(map(with_its_home, problems))
        meant = as_meant(document.data, problems)
        further = _problems_of_the_whole(meant, document.data, strict) if meant else []
        blamed = {problem.steps for problem in problems}
        return problems + [problem for problem in further if problem.steps not in blamed]

    level = document.read_as(Level, review)
    if problems := _problems_of_the_whole(level, document.data, strict):
        raise document.error(problems)
    return level


def _problems_of_the_whole(level: Level, data: Written, strict: bool) -> list[Problem]:
    plot = Plot(level)
    if problems := overwork(plot):  # first, since it bounds the work of the other checks too
        return problems
    problems = [*wrong_squads(plot), *deadlocks(plot), *idle_keys(plot)]
    if strict:
        # It needs NumPy, which is slow to import.
        from game.content.checks.reach import out_of_reach

        problems += [*futile_rules(level, data), *futile_arms(level, data), *out_of_reach(plot)]
    return problems
