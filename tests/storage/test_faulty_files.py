import json
import random
import zlib
from contextlib import suppress

import pytest

from game.storage.errors import StorageError
from game.storage.replays import read_replay
from game.storage.saves import read_save, write_save
from tests.storage.fixtures import edit, parts_of, rewrite

ODD_VALUES = [None, True, -2, 10**6, 10**30, 0.5, float("nan"), "", "x", [], {}, [[]], {"is": 1}]


def watch(path):
    recording = read_replay(path).recording
    return recording.frame(recording.ticks[-1]), list(recording.events(recording.ticks))


def mutate(rng, data):
    """Change or remove one value, at any depth."""
    while True:
        key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
        if not (isinstance(data[key], dict | list) and data[key] and rng.random() < 0.85):
            break
        data = data[key]
    if rng.random() < 0.2:
        del data[key]
    else:
        data[key] = rng.choice(ODD_VALUES)


def test_a_save_cut_short_or_with_a_changed_byte_is_refused_or_unharmed(save, fought):
    rng, whole = random.Random(1), save.read_bytes()
    for length in (0, 3, 100, len(whole) // 2, len(whole) - 1):
        save.write_bytes(whole[:length])
        with pytest.raises(StorageError, match="damaged"):
            read_save(save)
    for place in [*rng.sample(range(len(whole)), 20), *range(len(whole) - 560, len(whole), 9)]:
        save.write_bytes(whole[:place] + bytes([whole[place] ^ 0x51]) + whole[place + 1 :])
        with suppress(StorageError):
            assert read_save(save).resume().battle.digest() == fought.match.battle.digest()


def test_damage_deep_in_a_replay_is_found_on_opening_it(replay):
    content = bytearray(replay.read_bytes())
    content[-1000] ^= 1
    replay.write_bytes(content)
    with pytest.raises(StorageError, match=r"mill\.replay: is damaged"):
        read_replay(replay)


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda path: edit(path, "about.json", lambda card: card.update(format=99)), "newer"),
        (lambda path: path.write_bytes(path.read_bytes()[:-40]), "damaged"),
        (lambda path: path.write_text('{"name": "My level"}'), "not a save"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_and_never_overwritten(save, fought, spoil, said):
    spoil(save)
    before = save.read_bytes()
    with pytest.raises(StorageError, match=rf"mill\.save: .*{said}"):
        read_save(save)
    with pytest.raises(StorageError, match=f"not overwritten.*{said}"):
        write_save(save, fought.save())
    assert save.read_bytes() == before


def test_each_kind_says_which_command_opens_it(save, replay):
    with pytest.raises(StorageError, match="`unhorsed replay` opens it"):
        read_save(replay)
    with pytest.raises(StorageError, match="`unhorsed play` opens it"):
        read_replay(save)


@pytest.mark.parametrize(
    ("parts", "said"),
    [
        (lambda: {"battle.json": bytes(65 * 2**20)}, "far too large"),
        (lambda: {"battle.json": b"[" + b"[]," * 3_000_000}, "far too many values"),
        (lambda: {"level.json": b"[" * 100_000}, "nested too deeply"),
        (lambda: {f"{n:01000}": b"" for n in range(5000)}, "far too many parts"),
    ],
)
def test_a_huge_save_is_refused(save, parts, said):
    rewrite(save, parts_of(save) | parts())
    with pytest.raises(StorageError, match=said):
        read_save(save)


def test_a_reel_that_unpacks_without_end_is_refused(replay):
    rewrite(replay, parts_of(replay) | {"reels/100.packed": zlib.compress(bytes(2**26), 1)})
    with pytest.raises(StorageError, match="far too large"):
        watch(replay)


@pytest.mark.parametrize(
    ("column", "value"),
    [
        ("x", 5000),
        ("y", float("nan")),
        ("vx", 1e8),
        ("to_x", float("inf")),
        ("kind", 99),
        ("target", 9999),
        ("lance", 99),
        ("mount", 1),
        ("status", 77),
        ("hit_points", 10**9),
    ],
)
def test_a_table_that_makes_no_sense_is_refused(fought, tmp_path, column, value):
    unsound = fought.save()
    unsound.snapshot.bodies[column][0] = value
    write_save(path := tmp_path / "a.save", unsound)
    with pytest.raises(StorageError, match="damaged"):
        read_save(path)


@pytest.mark.parametrize("part", ["about.json", "level.json", "battle.json", "reels.json"])
def test_an_edited_save_opens_or_is_refused(save, part):
    rng, whole, refused = random.Random(part), save.read_bytes(), 0
    for _ in range(30):
        save.write_bytes(whole)
        edit(save, part, lambda data: mutate(rng, data))
        try:
            read_save(save)
        except StorageError:
            refused += 1
    assert refused > 10


def edited_reel(rng, reel):
    streams = []
    while reel:
        streams.append((unpacker := zlib.decompressobj()).decompress(reel))
        reel = unpacker.unused_data
    if (which := rng.randrange(3)) < 2:
        lines = streams[which].splitlines()
        place = rng.choice([0, 1, rng.randrange(len(lines))])
        mutate(rng, data := json.loads(lines[place]))
        streams[which] = b"\n".join(
            [*lines[:place], json.dumps(data).encode(), *lines[place + 1 :]]
        )
    else:
        place = rng.randrange(len(streams[2]))
        streams[2] = streams[2][:place] + rng.randbytes(4) + streams[2][place + 4 :]
    return b"".join(map(zlib.compress, streams))


def test_an_edited_replay_plays_or_is_refused(replay):
    rng, parts, refused = random.Random(2), parts_of(replay), 0
    for _ in range(40):
        rewrite(replay, parts | {"reels/100.packed": edited_reel(rng, parts["reels/100.packed"])})
        try:
            watch(replay)
        except StorageError:
            refused += 1
    assert refused > 10
