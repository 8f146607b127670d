"""Riders and the traps that their side knows of."""

import pytest

from game.battle.clock import TICKS_PER_SECOND
from game.battle.events import Happening
from game.content.drill import Gait
from game.match import Match
from tests.ai.trials import each_second, of, squad, trial

GATE = [
    {"terrain": "wall", "line": [[80, a], [80, b]], "width": 2} for a, b in ((0, 44), (56, 100))
]


def ride_at(ropes, notice, behaviour="auto", features=()):
    """The speeds at which knights meet ropes on their way to charge, and the last frame."""
    level = trial(
        [squad("knight", 5, 15, behaviour=behaviour)],
        [squad("levy", 6, 120, behaviour="wait")],
        blue={"traps": [{"kind": "rope", "line": [[80, a], [80, b]]} for a, b in ropes]},
        rules={"based_on": "dsg", "rope-trap": {"notice_distance": 40, "notice_lit": notice}},
        features=features,
    )
    match, speeds = Match(level, 1, None), []
    for _ in range(60 * TICKS_PER_SECOND):
        frame, events = match.frame(), match.step()
        speeds += [frame.bodies["speed"][each.actor] for each in of(events, Happening.TRAP)]
        if of(events, Happening.CHARGE):
            return speeds, frame
    pytest.fail("They never charged.")


@pytest.mark.parametrize("behaviour", ["auto", "assault"])
@pytest.mark.parametrize("ropes", [[(45, 55)], [(42, 50), (50, 58)]])
def test_riders_go_round_ropes_that_they_have_noticed(ropes, behaviour):
    speeds, _ = ride_at(ropes, 6, behaviour)
    assert not speeds


def test_riders_gallop_into_a_rope_that_they_have_not():
    speeds, _ = ride_at([(45, 55)], 0)
    assert max(speeds) > 6


def test_riders_walk_over_a_rope_with_no_way_round_and_then_ride_on():
    speeds, frame = ride_at([(44, 56)], 6, features=GATE)
    assert 0 < max(speeds) < 3
    assert all(plan.drill.gait is Gait.GALLOP for plan in frame.plans if plan.squad == 0)


def test_riders_whom_the_level_has_walk_are_not_hurried_by_a_trap():
    level = trial(
        [squad("knight", 3, 50, orders=[{"gait": "walk"}])],
        [squad("levy", 6, 140, behaviour="wait")],
        blue={"traps": [{"kind": "rope", "line": [[70, 70], [80, 70]]}]},
        rules={"based_on": "dsg", "rope-trap": {"notice_distance": 40, "notice_lit": 6}},
    )
    *_, frame = each_second(level, 10)
    assert frame.seen_by(0).works and frame.plans[0].drill.gait is Gait.WALK
