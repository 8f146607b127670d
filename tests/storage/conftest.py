import pytest

from game.storage.replays import write_replay
from game.storage.saves import write_save
from tests.storage.fixtures import opened, run


@pytest.fixture(scope="session")
def fought():
    """Eight seconds in. Tests share it, so none may step it."""
    return run(opened(), 160)


@pytest.fixture
def save(fought, tmp_path):
    write_save(path := tmp_path / "mill.save", fought.save())
    return path


@pytest.fixture
def replay(fought, tmp_path):
    write_replay(path := tmp_path / "mill.replay", fought.replay())
    return path
