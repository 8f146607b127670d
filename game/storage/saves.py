"""Saves: a battle as it stands at one tick, with all that it needs to carry on."""

from collections import Counter
from contextlib import closing
from itertools import pairwise, takewhile
from pathlib import Path
from typing import Any, NamedTuple

from game.ai.skill import Skill
from game.battle.bodies import Bodies, Squads
from game.battle.frame import Cast, Missiles
from game.battle.json_text import as_json
from game.battle.orders import Command
from game.battle.snapshot import Snapshot
from game.content.level import Level
from game.match import Match
from game.storage.archive import Archive, Kind, Parts, write_archive
from game.storage.columns import Layout, pack, unpack
from game.storage.decoding import Reader, expect, fields_of, legend_of, parse
from game.storage.errors import reading
from game.storage.levels import about, level_part, read_level
from game.storage.luck import Luck
from game.storage.recording import Recording
from game.storage.validation import check_snapshot

_BATTLE = "battle.json"
MOST_EARLIER = 8
_TABLES = {"bodies": Bodies, "squads": Squads, "missiles": Missiles}
_STATE = {
    name: Layout if name in _TABLES else kind
    for name, kind in fields_of(Snapshot).items()
    if name != "cast"
}
"""The type that each part of a snapshot is stored as."""


class Given(NamedTuple):
    """One of the player's orders."""

    tick: int
    order: Command
    queued: bool


class Save(NamedTuple):
    level: Level
    seed: int
    player: int | None
    skill: Skill
    snapshot: Snapshot
    rules: dict[str, int]
    """How often each has taken effect."""
    rewindable: bool = True
    commission: str = ""
    """Whatever a campaign needs to know this battle by."""
    luck: tuple[Luck, ...] = ()
    orders: tuple[Given, ...] = ()
    """Those given since the checkpoint before."""
    earlier: tuple["Save", ...] = ()
    """Checkpoints, oldest first, from which command can be taken."""
    history: Recording | None = None
    """The battle so far, to be watched again and for the log."""

    @classmethod
    def of(cls, match: Match) -> "Save":
        snapshot = match.battle.snapshot()
        return cls(
            match.level, match.seed, match.player, match.skill, snapshot, dict(match.rule_counts)
        )

    def resume(self) -> Match:
        """The computer leads every side but `player`, whoever led them before."""
        squads = self.snapshot.squads.copy()
        squads["follows_script"] = squads["side"] != self.player
        squads["scripted"] &= squads["follows_script"]
        start = self.snapshot._replace(squads=squads)
        match = Match(self.level, self.seed, self.player, start, self.skill)
        match.rule_counts = Counter(self.rules)
        return match


class _Terms(NamedTuple):
    """A field added after a release needs a default, for the saves that lack it."""

    skill: Skill
    rules: dict[str, int]
    rewindable: bool
    commission: str
    luck: tuple[Luck, ...]
    orders: tuple[Given, ...]


def write_save(path: Path, save: Save) -> None:
    """Raises StorageError."""
    snapshot = save.snapshot
    card = about(Kind.SAVE, save.level, save.seed, save.player, snapshot.tick, snapshot.outcome)
    write_archive(path, card, _parts(save))


def read_save(path: Path) -> Save:
    """Raises StorageError."""
    with closing(Archive(path)) as archive, reading(path):
        archive.must_be(Kind.SAVE)
        level, cast = read_level(archive)
        folders = takewhile(
            lambda each: each + _BATTLE in archive, map(_folder, range(MOST_EARLIER))
        )
        *earlier, save = every = [_read(archive, each, level, cast) for each in (*folders, "")]
        history = Recording(level, cast)
        history.load(archive, lazily=False)
        in_turn = all(a.snapshot.tick <= b.snapshot.tick for a, b in pairwise(every))
        if not in_turn or (history.ticks and history.ticks[-1] != save.snapshot.tick):
            raise ValueError("its past does not lead up to it")
        return save._replace(earlier=tuple(earlier), history=history)


def _folder(checkpoint: int) -> str:
    return f"earlier/{checkpoint}/"


def _parts(save: Save) -> Parts:
    cast = save.snapshot.cast
    yield level_part(save.level, cast)
    yield from _state_parts(save, "")
    for number, checkpoint in enumerate(save.earlier):
        yield from _state_parts(checkpoint, _folder(number))
    yield from (save.history or Recording(save.level, cast)).parts()


def _state_parts(save: Save, folder: str) -> Parts:
    state = {name: getattr(save.snapshot, name) for name in _STATE}
    for name in _TABLES:
        state[name], cells = pack(state[name])
        yield f"{folder}{name}.table", cells
    legend = legend_of(_Terms, *_STATE.values())
    terms = _Terms(*(getattr(save, name) for name in _Terms._fields))
    yield folder + _BATTLE, as_json({"legend": legend, "terms": terms, "state": state}).encode()


def _read(archive: Archive, folder: str, level: Level, cast: Cast) -> Save:
    stored = expect(parse(archive.part(folder + _BATTLE)), dict)
    reader, written = Reader(stored.get("legend")), expect(stored.get("state"), dict)
    state: dict[str, Any] = {
        key: reader.read(_STATE[key], written[key]) for key in _STATE if key in written
    }
    if lacking := _STATE.keys() - state.keys() - Snapshot._field_defaults.keys():
        raise ValueError(f"its `{min(lacking)}` is missing")
    for name, kind in _TABLES.items():
        state[name] = unpack(kind, state[name], archive.part(f"{folder}{name}.table"))
    check_snapshot(level, snapshot := Snapshot(cast=cast, **state))
    card, terms = archive.about, reader.read(_Terms, stored.get("terms"))
    if len(terms.luck) not in (0, len(level.sides)):
        raise ValueError("its tallies make no sense")
    return Save(level, card.seed, card.player, snapshot=snapshot, **terms._asdict())
