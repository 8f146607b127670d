"""Replays: a battle's frames and events in a file. Watching one runs no rules."""

from itertools import chain
from pathlib import Path
from typing import NamedTuple

from game.storage.archive import Archive, Kind, write_archive
from game.storage.errors import reading
from game.storage.levels import about, level_part, read_level
from game.storage.recording import Recording


class Replay(NamedTuple):
    recording: Recording
    seed: int
    player: int | None


def write_replay(path: Path, replay: Replay) -> None:
    """Raises StorageError."""
    recording = replay.recording
    level, last = recording.level, recording.frame(recording.ticks[-1])
    card = about(Kind.REPLAY, level, replay.seed, replay.player, last.tick, last.outcome)
    parts = chain([level_part(level, recording.cast)], recording.parts())
    write_archive(path, card, parts)


def read_replay(path: Path) -> Replay:
    """The file stays open for as long as the recording lives. Raises StorageError."""
    archive = Archive(path)
    archive.must_be(Kind.REPLAY)
    archive.verify()
    with reading(path):
        recording = Recording(*read_level(archive))
        recording.load(archive, lazily=True)
        if not recording.ticks:
            raise ValueError("it has no frames")
    return Replay(recording, archive.about.seed, archive.about.player)
