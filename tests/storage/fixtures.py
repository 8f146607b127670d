"""A battle to keep, and ways to look into and tamper with its files."""

import json
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np

from game.battle.orders import Attack, Deploy, Manner, Move, PlantStakes
from game.content.loading import load_level
from game.match import Match
from game.storage.timeline import Timeline

SAMPLES = Path(__file__).parent / "samples"
LEVEL = SAMPLES / "1" / "level.json"


def members(timeline, squad):
    return tuple(timeline.frame.squads[squad].members)


def opened(book=None):
    """The sample level, with the player's first orders given."""
    timeline = Timeline(Match(load_level(LEVEL).under(book), 11, 0))
    knights, bows, raiders, guards = (members(timeline, n) for n in range(4))
    timeline.give(PlantStakes((8, 62)))
    timeline.give(Deploy(Move(raiders, (25, 15))))
    timeline.give(Attack(knights, Manner.CHARGE, guards[0]))
    timeline.give(Move(knights, (20, 35), (1, 0)), queued=True)
    timeline.give(Attack(bows, Manner.SHOOT, guards[1]))
    return timeline


def run(match, ticks):
    """Step a match or a timeline."""
    for _ in range(ticks):
        match.step()
    return match


def log_of(recording):
    """Every event, found by its number, without the places that get rounded."""
    numbers = range(len(recording.event_index.lines))
    return [recording.event(number)._replace(x=0, y=0) for number in numbers]


def parts_of(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rewrite(path, parts):
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)


def edit(path, name, change):
    """Apply `change` to a JSON part, and leave the checksums right."""
    parts = parts_of(path)
    change(data := json.loads(parts[name]))
    rewrite(path, parts | {name: json.dumps(data)})


def assert_looks_the_same(shown, true):
    for table in ("bodies", "missiles"):
        ours, theirs = getattr(shown, table), getattr(true, table)
        assert ours.shape == theirs.shape
        for column in theirs.dtype.names:
            near = 0.004 if column in ("x", "y", "z", "heading_x", "heading_y") else 0.13
            assert np.abs(ours[column].astype(float) - theirs[column]).max(initial=0) < near, column
    for part in vars(type(true))["__slots__"]:
        if part not in ("bodies", "missiles"):
            assert getattr(shown, part) == getattr(true, part), part
