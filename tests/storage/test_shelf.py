import os

import pytest

from game.storage import shelf as shelves
from game.storage.errors import StorageError
from game.storage.replays import read_replay
from game.storage.saves import read_save
from game.storage.shelf import Rack, Shelf
from tests.storage.fixtures import edit


@pytest.fixture
def shelf(tmp_path):
    return Shelf(tmp_path / "shelf")


def paths(shelf, rack):
    return [entry.path for entry in shelf.entries(rack)]


def test_a_save_is_listed_with_its_card(shelf, fought):
    assert shelf.entries(*Rack) == []
    path = shelf.keep_save(fought.save(), Rack.SAVES, "Before the charge")
    (entry,) = shelf.entries(*Rack)
    assert (entry.path, path.stem) == (path, "Before the charge")
    assert (entry.about.level, entry.about.seconds, entry.about.player) == ("Mühlbach", 8, 0)
    shelf.delete(path)
    assert shelf.entries(*Rack) == []


@pytest.mark.parametrize("name", ["../../up", "a/b\\c:d", "..", "NUL", "馬" * 300, "\x00\n"])
def test_any_name_stays_on_its_rack_and_is_never_written_over(shelf, fought, name):
    kept = {shelf.keep_save(fought.save(), Rack.SAVES, name) for _ in range(2)}
    assert len(kept) == 2
    assert set(paths(shelf, Rack.SAVES)) == kept


def test_only_the_latest_quick_saves_are_kept(shelf, fought):
    kept = []
    for second in range(Rack.QUICK.most + 2):
        kept.append(shelf.keep_save(fought.save(), Rack.QUICK, str(second)))
        os.utime(kept[-1], (second, second))
    assert paths(shelf, Rack.QUICK) == kept[:1:-1]
    assert read_save(kept[-1]).snapshot.tick == 160


def test_recent_replays_keep_to_a_budget_that_spares_the_named(shelf, fought, monkeypatch):
    named = shelf.keep_replay(fought.replay(), "Glorious")
    monkeypatch.setattr(shelves, "BUDGET", named.stat().st_size * 5 // 2)
    shelf.keep_replay(fought.replay())
    renamed = shelf.rename(shelf.entries(Rack.RECENT)[0], "Glorious")
    recent = [shelf.keep_replay(fought.replay()) for _ in range(4)]
    assert len(paths(shelf, Rack.RECENT)) == 2
    assert recent[-1].exists()
    assert set(paths(shelf, Rack.REPLAYS)) == {named, renamed}
    assert read_replay(renamed).recording.ticks == range(161)


def test_what_is_damaged_or_too_new_is_never_pruned(shelf, fought, monkeypatch):
    newer, flipped, cut = (shelf.keep_replay(fought.replay()) for _ in range(3))
    edit(newer, "about.json", lambda card: card.update(format=99))
    whole = cut.read_bytes()
    flipped.write_bytes(whole[:-1000] + bytes([whole[-1000] ^ 1]) + whole[-999:])
    cut.write_bytes(whole[:500])
    monkeypatch.setattr(shelves, "BUDGET", len(whole) * 3 // 2)
    latest = shelf.keep_replay(fought.replay())
    readable = {entry.path: bool(entry.about) for entry in shelf.entries(Rack.RECENT)}
    assert readable == {newer: False, flipped: True, cut: False, latest: True}


def test_a_folder_that_cannot_be_made_is_reported(shelf, fought):
    shelf.folder.write_text("in the way")
    with pytest.raises(StorageError, match="cannot be written"):
        shelf.keep_save(fought.save(), Rack.AUTO)
    assert shelf.entries(*Rack) == []
