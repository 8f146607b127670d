import os
import subprocess
import sys

import pytest

from game.files import DAY, replacing, write_whole

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "notes.json").write_text('{"format": 1, "gold": 5}')
    return path


def write_in_another_process(path, meanwhile):
    script = f"""
import os, pathlib, sys
from game.files import replacing
with replacing(pathlib.Path(sys.argv[1])) as file:
    file.write(bytes(50_000))
    {meanwhile}
    file.write(bytes(50_000))
"""
    return subprocess.run([sys.executable, "-c", script, path], capture_output=True, text=True)


def test_a_kill_leaves_the_old_file_and_its_draft_is_swept_up_later(path):
    before = path.read_bytes()
    assert write_in_another_process(path, "os._exit(9)").returncode == 9
    assert path.read_bytes() == before
    (draft,) = set(path.parent.iterdir()) - {path}
    write_whole(path, b"new")
    assert draft.exists(), "it might be the work in hand of another copy"
    os.utime(draft, (0, draft.stat().st_mtime - 2 * DAY))
    write_whole(path, b"newer")
    assert list(path.parent.iterdir()) == [path]


@posix
def test_a_full_disk_leaves_the_old_file_and_no_draft(path):
    before = path.read_bytes()
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (60_000, 60_000))"
    assert "OSError" in write_in_another_process(path, limit).stderr
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_two_writers_at_once_never_mix(path):
    with replacing(path) as one:
        one.write(b"one ")
        write_whole(path, b"two")
        assert path.read_bytes() == b"two"
        one.write(b"whole")
    assert path.read_bytes() == b"one whole"


@posix
def test_a_link_and_a_mode_are_kept_and_a_pipe_is_not_replaced(path):
    path.chmod(0o640)
    (link := path.with_name("link")).symlink_to(path)
    write_whole(link, b"new")
    assert link.is_symlink()
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"new", 0o640)
    os.mkfifo(pipe := path.with_name("pipe"))
    with pytest.raises(OSError, match="not an ordinary file"):
        write_whole(pipe, b"new")
