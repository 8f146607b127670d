import random

import pytest

from game.battle.orders import Halt
from game.match import Match
from game.storage import timeline as timelines
from game.storage.timeline import Timeline
from tests.battle.chaos import random_level, random_order
from tests.storage.fixtures import assert_looks_the_same, log_of, members, opened, run


@pytest.mark.parametrize("seed", range(4))
def test_command_is_taken_exactly_where_the_battle_stood(seed):
    rng = random.Random(seed)
    timeline = Timeline(Match(random_level(rng), seed, 0))
    stood = {}
    for _ in range(4):
        for _ in range(rng.randrange(100, 250)):
            while rng.random() < 0.1:
                timeline.give(random_order(rng, timeline.frame), rng.random() < 0.3)
            battle = timeline.match.battle
            stood[battle.tick] = (
                battle.digest(),
                dict(timeline.match.rule_counts),
                timeline.frame,
                timeline.luck,
            )
            timeline.step()
        tick = rng.randrange(timeline.frame.tick)
        timeline.take_command(tick)
        assert (timeline.match.battle.digest(), timeline.match.rule_counts) == stood[tick][:2]
        assert timeline.luck == stood[tick][3]
        assert timeline.recording.ticks == timeline.commandable == range(tick + 1)
        for earlier in (tick, rng.randint(0, tick)):
            assert_looks_the_same(timeline.recording.frame(earlier), stood[earlier][2])


def test_left_alone_after_a_rewind_the_same_things_happen():
    rewound, straight = run(opened(), 320), run(opened(), 320)
    rewound.take_command(0)
    assert rewound.frame.works == straight.frame.works
    run(rewound, 320).take_command(157)
    assert run(rewound, 163).match.battle.digest() == straight.match.battle.digest()
    assert rewound.recording.moments == straight.recording.moments
    assert log_of(rewound.recording) == log_of(straight.recording)


def test_orders_of_a_future_that_was_given_up_are_forgotten():
    timeline = run(opened(), 40)
    timeline.give(Halt(members(timeline, 0)))
    run(timeline, 20).take_command(30)
    run(timeline, 30).take_command(60)
    assert timeline.match.battle.digest() == run(opened(), 60).match.battle.digest()


def test_watching_and_saving_change_nothing():
    watched = opened()
    for tick in range(0, 200, 20):
        run(watched, 20).recording.frame(tick)
        watched.save()
    assert watched.match.battle.digest() == run(opened().match, 200).battle.digest()


def test_checkpoints_keep_within_their_memory_and_still_reach_every_tick(monkeypatch):
    timeline = opened()
    monkeypatch.setattr(timelines, "_MEMORY", 5 * timeline.save().snapshot.bodies.nbytes)
    run(timeline, 900)
    assert len(timeline._checkpoints) <= 5
    timeline.take_command(130)
    assert timeline.match.battle.digest() == run(opened(), 130).match.battle.digest()


def test_rewinding_can_be_forbidden_while_watching_again_is_not():
    timeline = run(Timeline(opened().match, rewindable=False), 120)
    assert timeline.recording.frame(50).tick == 50
    assert not timeline.commandable
    with pytest.raises(ValueError, match="tick 50"):
        timeline.take_command(50)
