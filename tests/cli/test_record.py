import json
import random

import pygame
import pytest
from PIL import Image, ImageChops, ImageStat

from game.cli.app import main
from game.content.level import Level
from game.match import Match
from game.screens.clips import Clip
from game.screens.recording import Recorder
from game.storage.saves import Save

DUEL = {
    "name": "Duel",
    "field": {"size": [60, 30]},
    "sides": [
        {"name": "Red", "player": True, "squads": [{"troop": "knight", "at": [8, 15]}]},
        {"name": "Blue", "squads": [{"troop": "levy", "count": 3, "at": [45, 15]}]},
    ],
}


@pytest.fixture
def record(tmp_path):
    level = tmp_path / "duel.json"
    level.write_text(json.dumps(DUEL))

    def run(name, *options):
        with pytest.raises(SystemExit) as stop:
            main(["record", str(level), "-o", str(tmp_path / name), *options])
        return stop.value.code

    return run


def test_a_picture_is_of_the_moment_and_size_asked_for(record, tmp_path):
    for name, at in (("a.png", "1"), ("again.png", "1"), ("later.png", "3")):
        assert record(name, "--at", at, "--size", "800x500") == 0
    first, again, later = (Image.open(tmp_path / f"{n}.png") for n in ("a", "again", "later"))
    assert first.size == (800, 500)
    assert not ImageChops.difference(first, again).getbbox()
    assert ImageChops.difference(first, later).getbbox()


def test_a_clip_lasts_as_long_as_was_asked(record, tmp_path):
    assert record("clip.gif", "--seconds", "1", "--size", "480x300") == 0
    with Image.open(tmp_path / "clip.gif") as clip:
        assert (clip.size, clip.n_frames, clip.info["duration"]) == ((480, 300), 20, 50)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["x.jpg"], ".png or .gif"),
        (["nowhere/x.png"], "no folder"),
        (["x.png", "--size", "big"], "like 1280x720"),
        (["x.png", "--at", "nan"], "--at"),
        (["x.gif", "--size", "4000x3000", "--seconds", "60"], "too large"),
    ],
)
def test_a_wrong_call_says_what_is_wrong(record, capsys, arguments, complaint):
    assert record(*arguments) == 2
    assert complaint in capsys.readouterr().err


def test_a_save_and_a_replay_can_be_pictured(record, tmp_path):
    level = tmp_path / "duel.json"
    record("level.png", "--at", "3", "--size", "800x500")
    kept = {kind: tmp_path / f"duel.{kind}" for kind in ("save", "replay")}
    with pytest.raises(SystemExit):
        main(["simulate", str(level), "--seconds=3", *(f"--{k}={v}" for k, v in kept.items())])
    expected = Image.open(tmp_path / "level.png").crop((100, 60, 500, 380))
    for kind, moment in (("save", []), ("replay", ["--at", "99"])):
        kept[kind].replace(level)
        assert record(f"{kind}.png", *moment, "--size", "800x500") == 0
        field = Image.open(tmp_path / f"{kind}.png").crop((100, 60, 500, 380))
        assert max(ImageStat.Stat(ImageChops.difference(field, expected)).mean) < 2
        assert record(f"{kind}.gif", "--at", "1", "--seconds", "0.2", "--size", "480x300") == 0


def test_with_no_fight_on_both_armies_are_in_the_picture():
    recorder = Recorder(Save.of(Match(Level.model_validate(DUEL), 1, None)), (800, 500))
    recorder.wind_to(1)
    bodies = recorder.session.frame.bodies
    x, _ = recorder.session.camera.to_screen(bodies["x"], bodies["y"])
    assert x.min() > 0 and x.max() < 800


def test_a_clip_that_would_be_too_large_has_fewer_pictures_and_lasts_as_long(tmp_path):
    clip, chance = Clip(most_bytes=40_000), random.Random(1)
    for _ in range(24):
        clip.add(pygame.image.frombytes(chance.randbytes(60 * 60 * 3), (60, 60), "RGB"))
    clip.write(path := tmp_path / "noise.gif")
    assert 20_000 < path.stat().st_size < 40_000
    with Image.open(path) as gif:
        assert gif.n_frames < 24 and gif.n_frames * gif.info["duration"] == 1200
