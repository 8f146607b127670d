"""No test needs a display or a sound card, or touches the user's own files."""

import os
from pathlib import Path
from uuid import uuid4

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
# Compiled code is slow to make, so every test and every run shares it.
os.environ["NUMBA_CACHE_DIR"] = str(Path(__file__).parents[1] / ".pytest_cache" / "unhorsed")

_USER_FOLDERS = {
    "XDG_CONFIG_HOME": "config",
    "XDG_DATA_HOME": "data",
    "WIN_PD_OVERRIDE_LOCAL_APPDATA": "data",
}
"""What platformdirs goes by."""


@pytest.fixture(autouse=True)
def user_folders(tmp_path_factory, monkeypatch):
    """Each test has its own, which are made only if it writes to them."""
    home = tmp_path_factory.getbasetemp() / "homes" / uuid4().hex
    for variable, folder in _USER_FOLDERS.items():
        monkeypatch.setenv(variable, str(home / folder))
