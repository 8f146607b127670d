import os
import types

import numba
import numpy as np
import pytest

from game.compiled import kernel
from game.files import DAY

SOURCE = """
@kernel
def inner(x):
    return x * SCALE + other.OFFSET

@kernel
def outer(values):
    return inner(values[1])
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache" / "machine-code"


def launch(scale=2, offset=0, values=(0, 5)):
    """As a new process would: the answer, and whether it came from the cache."""
    other = types.ModuleType("other")
    other.OFFSET = offset
    known = {"__name__": "game.compiled", "kernel": kernel, "SCALE": scale, "other": other}
    exec(SOURCE, known)
    return known["outer"](np.array(values)), bool(known["outer"].stats.cache_hits)


def test_code_is_kept_until_anything_that_it_reaches_changes():
    assert [launch(), launch()] == [(10, False), (10, True)]
    assert launch(scale=3) == (15, False)
    assert launch(offset=1) == (11, False)
    assert launch() == (10, True)


def test_damaged_code_is_compiled_again(folder):
    launch()
    for path in folder.iterdir():
        path.write_bytes(path.read_bytes()[:-100])
    assert [launch(), launch()] == [(10, False), (10, True)]


def test_with_nowhere_to_keep_it_code_still_runs(folder):
    folder.parent.write_text("in the way")
    assert [launch(), launch()] == [(10, False), (10, False)]


def test_only_code_that_has_long_been_unused_is_pruned(folder):
    folder.mkdir(parents=True)
    for name, days in (("old.code", 40), ("recent.code", 3), ("notes.txt", 40)):
        (path := folder / name).touch()
        os.utime(path, (0, path.stat().st_mtime - days * DAY))
    launch()
    assert not (folder / "old.code").exists()
    assert (folder / "recent.code").exists() and (folder / "notes.txt").exists()


def test_a_wild_index_raises():
    with pytest.raises(IndexError):
        launch(values=(0,))
