import os

import pytest

from game.storage import user_files
from game.storage.errors import StorageError
from game.storage.replays import read_replay
from game.storage.saves import read_save
from game.storage.user_files import Folder, UserFiles
from tests.storage.fixtures import edit


@pytest.fixture
def files(tmp_path):
    return UserFiles(tmp_path / "files")


def paths(files, folder):
    return [entry.path for entry in files.entries(folder)]


def test_a_save_is_listed_with_its_card(files, fought):
    assert files.entries(*Folder) == []
    path = files.keep_save(fought.save(), Folder.SAVES, "Before the charge")
    (entry,) = files.entries(*Folder)
    assert (entry.path, path.stem) == (path, "Before the charge")
    assert (entry.about.level, entry.about.seconds, entry.about.player) == ("Mühlbach", 8, 0)
    files.delete(path)
    assert files.entries(*Folder) == []


@pytest.mark.parametrize("name", ["../../up", "a/b\\c:d", "..", "NUL", "馬" * 300, "\x00\n"])
def test_any_name_stays_in_its_folder_and_is_never_written_over(files, fought, name):
    kept = {files.keep_save(fought.save(), Folder.SAVES, name) for _ in range(2)}
    assert len(kept) == 2
    assert set(paths(files, Folder.SAVES)) == kept


def test_only_the_latest_quick_saves_are_kept(files, fought):
    kept = []
    for second in range(Folder.QUICK.most + 2):
        kept.append(files.keep_save(fought.save(), Folder.QUICK, str(second)))
        os.utime(kept[-1], (second, second))
    assert paths(files, Folder.QUICK) == kept[:1:-1]
    assert read_save(kept[-1]).snapshot.tick == 160


def test_recent_replays_keep_to_a_budget_that_spares_the_named(files, fought, monkeypatch):
    named = files.keep_replay(fought.replay(), "Glorious")
    monkeypatch.setattr(user_files, "BUDGET", named.stat().st_size * 5 // 2)
    files.keep_replay(fought.replay())
    renamed = files.rename(files.entries(Folder.RECENT)[0], "Glorious")
    recent = [files.keep_replay(fought.replay()) for _ in range(4)]
    assert len(paths(files, Folder.RECENT)) == 2
    assert recent[-1].exists()
    assert set(paths(files, Folder.REPLAYS)) == {named, renamed}
    assert read_replay(renamed).recording.ticks == range(161)


def test_what_is_damaged_or_too_new_is_never_pruned(files, fought, monkeypatch):
    newer, flipped, cut = (files.keep_replay(fought.replay()) for _ in range(3))
    edit(newer, "about.json", lambda card: card.update(format=99))
    whole = cut.read_bytes()
    flipped.write_bytes(whole[:-1000] + bytes([whole[-1000] ^ 1]) + whole[-999:])
    cut.write_bytes(whole[:500])
    monkeypatch.setattr(user_files, "BUDGET", len(whole) * 3 // 2)
    latest = files.keep_replay(fought.replay())
    readable = {entry.path: bool(entry.about) for entry in files.entries(Folder.RECENT)}
    assert readable == {newer: False, flipped: True, cut: False, latest: True}


def test_a_folder_that_cannot_be_made_is_reported(files, fought):
    files.root.write_text("in the way")
    with pytest.raises(StorageError, match="cannot be written"):
        files.keep_save(fought.save(), Folder.AUTO)
    assert files.entries(*Folder) == []
