import random
import tracemalloc
from dataclasses import replace

import pytest

from game.battle.battle import Battle
from game.content.level import Level
from game.match import Match
from game.storage import recording as recordings
from game.storage import spool
from game.storage.moments import Turn
from game.storage.replays import read_replay, write_replay
from game.storage.timeline import Timeline
from tests.storage.fixtures import assert_looks_the_same, opened, run


@pytest.fixture(scope="module")
def witnessed():
    timeline = opened()
    frames, events = [timeline.frame], []
    for _ in range(450):
        events += timeline.step()
        frames.append(timeline.frame)
    return timeline, frames, events


@pytest.fixture
def recording(witnessed, tmp_path, monkeypatch):
    write_replay(path := tmp_path / "a.replay", witnessed[0].replay())
    monkeypatch.delattr(Battle, "__init__")  # a replay needs no simulation
    return read_replay(path).recording


def test_every_frame_comes_back(witnessed, recording):
    _, frames, _ = witnessed
    assert len(frames[-1].bodies) > len(frames[0].bodies)
    assert any(len(frame.missiles) for frame in frames)
    assert recording.ticks == range(len(frames))
    for frame in frames:
        assert_looks_the_same(recording.frame(frame.tick), frame)


def test_seeking_in_any_order(witnessed, recording):
    _, frames, _ = witnessed
    for frame in random.Random(1).sample(frames, 25):
        assert_looks_the_same(recording.frame(frame.tick), frame)
    assert (recording.frame(-5).tick, recording.frame(10**6).tick) == (0, 450)


def test_every_event_comes_back_with_its_dice(witnessed, recording):
    rounded = [each._replace(x=round(each.x, 2), y=round(each.y, 2)) for each in witnessed[2]]
    assert any(roll.modifiers for event in rounded for roll in event.rolls)
    assert list(recording.events(recording.ticks)) == rounded
    assert [recording.event(n) for n in range(len(recording.event_index.lines))] == rounded
    assert list(recording.events(range(150, 320))) == [e for e in rounded if 150 <= e.tick < 320]


def test_the_big_moments_are_marked(witnessed, recording):
    _, frames, events = witnessed
    first = {moment.turn: moment for moment in reversed(recording.moments)}
    assert first[Turn.CHARGE].tick == next(each.tick for each in events if each.what == "charge")
    assert first[Turn.ARRIVAL][::2] == (next(f.tick for f in frames if f.squads[6].members), 6)


def tireless_hundred():
    mount = {"based_on": "light-warhorse", "hit_points": 5000}
    sides = [
        {
            "name": name,
            "squads": [
                {"troop": troop, "count": 10, "at": [x, y], "facing": facing}
                for y in range(20, 120, 20)
                for troop in [{"based_on": name, "hit_points": 5000, "morale": 30, "mount": mount}]
            ],
        }
        for name, x, facing in (("lancer", 50, 90), ("horse-archer", 130, 270))
    ]
    return Level.model_validate({"name": "Riders", "field": {"size": [200, 140]}, "sides": sides})


def test_five_minutes_of_a_hundred_riders_take_under_five_megabytes(tmp_path):
    timeline = run(Timeline(Match(tireless_hundred(), 1, None), rewindable=False), 5 * 60 * 20)
    write_replay(path := tmp_path / "long.replay", timeline.replay())
    assert not timeline.frame.outcome
    assert path.stat().st_size < 5_000_000


def test_a_long_recording_leaves_memory_and_at_last_forgets_its_beginning(witnessed, monkeypatch):
    monkeypatch.setattr(spool, "_IN_MEMORY", 1000)
    monkeypatch.setattr(recordings, "LONGEST", 80_000)
    timeline, frames, _ = witnessed
    recording = recordings.Recording(timeline.match.level, frames[0].cast)
    held = []
    tracemalloc.start()
    for tick in range(1502):
        recording.add(replace(frames[tick % 450], tick=tick), [])
        if tick % 100 == 1:
            held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert held[-1] - held[5] < 40_000
    assert 0 < recording.ticks[0] < 1400
    assert_looks_the_same(recording.frame(1450), replace(frames[100], tick=1450))


def test_a_full_disk_costs_the_past_but_not_the_battle(monkeypatch):
    timeline = run(opened(), 150)

    def refuse(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(spool.Spool, "keep", refuse)
    run(timeline, 200)
    assert timeline.recording.ticks == range(200, 351)
    assert_looks_the_same(timeline.recording.frame(350), timeline.frame)
    timeline.take_command(20)
    assert run(timeline, 5).recording.ticks == range(20, 26)
