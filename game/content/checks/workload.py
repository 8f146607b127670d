"""A bound on the work that a level's conditions and objectives give a battle."""

from collections.abc import Iterator, Sequence

from game.content.checks.plot import Plot
from game.content.field import MOST_DETAIL
from game.content.problems import Problem, Steps

MOST_WORK = 200_000
"""A unit takes about a microsecond, and the work falls due twice in a second of play."""
_A_TEST = 10
_AN_EDGE = 20
_FIGHTERS_TO_A_UNIT = 50


def overwork(plot: Plot) -> list[Problem]:
    """The problem, if there is one, at the place where the work passes its limit."""
    field = plot.level.field
    if sum(field.detail_of(zone.shape) for zone in plot.level.zones.values()) > MOST_DETAIL:
        message = "the zones are too intricate; use fewer, or give large ones fewer points"
        return [Problem(message, ("zones",))]
    total = 0
    for steps, work in _jobs(plot):
        total += work
        if total > MOST_WORK:
            mend = "use fewer, name fewer squads in each, or give their zones fewer points"
            return [Problem(f"the conditions and objectives are too much work; {mend}", steps)]
    return []


def _jobs(plot: Plot) -> Iterator[tuple[Steps, int]]:
    def counting(squads: Sequence[int], zone: str | None) -> int:
        fighters = plot.strength(squads) // _FIGHTERS_TO_A_UNIT
        edges = len(plot.level.zones[zone].shape.spine) - 1 if zone else 0
        return _A_TEST + len(squads) + fighters + edges * (_AN_EDGE + fighters)

    for steps, objective, _, _ in plot.objectives:
        yield steps, counting(range(len(plot.squads)), objective.zone)
    for steps, test, squads in plot.tests():
        if test.near:
            yield steps, counting(squads, None) + len(squads) * len(plot.labelled[test.near])
        elif test.beaten:
            yield steps, counting(plot.labelled[test.beaten], None)
        else:
            counts_heads = test.inside or test.losses or test.did
            yield steps, counting(squads if counts_heads else (), test.inside)
