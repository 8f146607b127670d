"""Files that a release has stored open whole in every later one."""

import json

import pytest

from game.batch import fight
from game.battle.json_text import KIND
from game.content.loading import check_level
from game.storage.archive import FORMAT
from game.storage.replays import read_replay
from game.storage.saves import read_save, write_save
from tests.storage.fixtures import SAMPLES, parts_of
from tests.storage.make_samples import facts_in

pytestmark = pytest.mark.parametrize(
    "folder", [SAMPLES / str(n) for n in range(1, FORMAT + 1)], ids=lambda folder: folder.name
)


def test_the_level_is_sound(folder):
    assert check_level(folder / "level.json").name


def test_the_save_and_the_replay_show_what_they_did(folder):
    assert facts_in(folder) == json.loads((folder / "facts.json").read_text())


def test_the_save_can_be_fought_to_its_end(folder):
    save = read_save(folder / "battle.save")
    assert fight(save.level, save.seed, start=save).seconds > save.snapshot.tick / 20


def test_every_frame_of_the_replay_can_be_shown(folder):
    recording = read_replay(folder / "battle.replay").recording
    assert [recording.frame(tick).tick for tick in recording.ticks] == list(recording.ticks)


def names_in(path):
    battle = json.loads(parts_of(path)["battle.json"])
    names = {f"{kind}.{name}" for kind, fields in battle["legend"].items() for name in fields}
    for table in ("bodies", "squads", "missiles"):
        for column, _, _, words in battle["state"][table][1]:
            names |= {f"{table}.{column}", *(f"{table}.{column}.{word}" for word in words)}
    return names | battle["state"].keys() | set(fields_in(battle["state"]))


def fields_in(data):
    if isinstance(data, dict) and KIND in data:
        yield from (f"{data[KIND]}.{name}" for name in data if name != KIND)
    if isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from fields_in(each)


def test_no_name_in_the_save_has_been_dropped(folder, tmp_path):
    """Loading passes over a name that it does not know, so a rename would lose its values."""
    write_save(again := tmp_path / "again.save", read_save(folder / "battle.save"))
    assert names_in(folder / "battle.save") <= names_in(again)
