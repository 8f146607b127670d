"""`python -m tests.storage.make_samples` writes the samples of the present format.

Those of a format that has been released must never be made again.
"""

import json

from game.battle.vocabulary import Flag, Pose, Status, Task
from game.storage.archive import FORMAT
from game.storage.replays import read_replay, write_replay
from game.storage.saves import read_save, write_save
from game.storage.timeline import Timeline
from tests.storage.fixtures import SAMPLES, opened, run


def facts_of(recording, frame):
    """What a player could see, in words that do not depend on how anything is numbered."""
    cast = frame.cast
    bodies = [
        f"{cast.kinds[body['kind']].name} at {body['x']:.2f} {body['y']:.2f}, "
        f"{body['hit_points']} hit points, on {body['mount']}, "
        f"{cast.weapons[body['weapon']].name if body['weapon'] >= 0 else 'unarmed'}: "
        f"{Status(body['status']).name} {Pose(body['pose']).name} {Task(body['task']).name}"
        + "".join(sorted(f" {flag.name}" for flag in Flag if body["flags"] & flag))
        for body in frame.bodies
    ]
    log = [
        f"{event.tick} {event.what} {event.actor} {event.target}"
        + "".join(f", {roll.purpose} {roll.kept} {roll.total}" for roll in event.rolls)
        for event in recording.events(recording.ticks)
    ]
    return {
        "tick": frame.tick,
        "bodies": bodies,
        "missiles": frame.missiles["lands"].tolist(),
        "orders": [" ".join(type(each).__name__ for each in plan.orders) for plan in frame.plans],
        "works": [str(work.trap) for work in frame.works],
        "objectives": [str(each.standing) for each in frame.progress],
        "moments": [f"{moment.tick} {moment.turn}" for moment in recording.moments],
        "log": log,
    }


def facts_in(folder):
    timeline = Timeline.resume(read_save(folder / "battle.save"))
    recording = read_replay(folder / "battle.replay").recording
    return {
        "save": facts_of(timeline.recording, timeline.frame),
        "replay": facts_of(recording, recording.frame(recording.ticks[-1])),
    }


if __name__ == "__main__":
    folder, timeline = SAMPLES / str(FORMAT), run(opened(), 130)
    while not len(timeline.frame.missiles):
        timeline.step()
    write_save(folder / "battle.save", timeline.save())
    write_replay(folder / "battle.replay", run(timeline, 60).replay())
    (folder / "facts.json").write_text(json.dumps(facts_in(folder), indent=1) + "\n")
