"""A modder's own scene, and the commands that take one."""

import json
import re
from pathlib import Path

import pytest
from PIL import Image

from game.battle.events import Happening
from game.cli.app import main
from game.content.faults import ContentError
from game.content.loading import load_level
from game.content.rulebook import Rulebook
from game.gallery.staging import Staging
from game.gallery.take import Take
from game.screens.gallery.recording import SceneRecorder

PAGE = Path(__file__).parents[2] / "docs" / "gallery.md"


def written(folder, **changes):
    level = json.loads(re.search(r"```json\n(.*?)```", PAGE.read_text("utf-8"), re.S)[1])
    level["scene"] |= changes
    (path := folder / "reach.json").write_text(json.dumps(level, indent=1))
    return path


def run(*arguments):
    with pytest.raises(SystemExit) as ending:
        main([str(each) for each in arguments])
    return ending.value.code


def test_the_manuals_scene_unseats_with_a_pike_and_not_with_a_spear(tmp_path):
    level = load_level(written(tmp_path))
    pike = Staging.of(level)
    for staging, falls in ((pike, True), (pike.choosing(0, "Spear"), False)):
        story = [event.what for event in Take(staging, level.rules).story]
        assert (Happening.UNHORSED in story) == falls


def choice(**options):
    return {"choices": [{"name": "It", "options": options}]}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"rule": "laso"}, "did you mean `lasso`"),
        ({"actor": "fo"}, "did you mean `foe`"),
        ({"target": None}, "`strike` needs a `target`"),
        ({"dice": [{"roll": "atack", "faces": [1]}]}, "did you mean `attack`"),
        (choice(A={"ground": "mud"}, B={"ground": "rocks"}), "exactly one option"),
        (choice(A={}, B={"riding": 3}), "needs `who`"),
        (choice(A={}, B={"ground": "water"}), "nobody can stand"),
    ],
)
def test_a_faulty_scene_is_refused_with_its_cause(tmp_path, changes, message):
    with pytest.raises(ContentError, match=message):
        load_level(written(tmp_path, **changes))


@pytest.mark.parametrize(
    "moment", ["bolt", "startle", "mount-attack", "stakes", "cling", "joust", None]
)
def test_a_scene_whose_moment_never_comes_is_still_shown(tmp_path, moment):
    out = tmp_path / "scene.png"
    path = written(tmp_path, moment=moment, seconds=4, target_diagrams=["run-up", "turn", "shots"])
    assert run("record", path, "-o", out, "--size", "640x400") == 0
    assert Image.open(out).size == (640, 400)


def test_a_clip_shows_the_whole_scene_and_its_progress(tmp_path, capsys):
    out = tmp_path / "clip.gif"
    assert run("record", "gallery/mounting", "-o", out, "--size", "320x200") == 0
    assert "Filming" in capsys.readouterr().err
    with Image.open(out) as clip:
        assert clip.n_frames > 60


def test_several_books_are_recorded_side_by_side_but_only_in_a_scene(tmp_path, capsys):
    pictures = []
    for books in (["2e"], ["wsg"], ["2e", "wsg"]):
        out, rules = tmp_path / "pike.png", [f"--rules={book}" for book in books]
        assert run("record", "gallery/unseating-blow", "-o", out, *rules) == 0
        pictures.append(out.read_bytes())
    assert len(set(pictures)) == 3
    assert run("record", "the-ford", "-o", out, *rules) == 2
    assert "only a gallery scene" in capsys.readouterr().err


def test_simulate_counts_the_rule(capsys):
    assert run("simulate", "gallery/pinned", "--json") == 0
    assert json.loads(capsys.readouterr().out)["runs"][0]["rules"]["pinned"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["laso"], "did you mean `lasso`"),
        (["lasso", "--rules", "3e"], "no rulebook"),
        ([f"--rules={book}" for book in ("2e", "oa", "dsg", "wsg", "bx")], "at most 4"),
        (["tests/levels/ford.json"], "no `scene`"),
    ],
)
def test_demo_says_what_is_wrong_with_a_call(capsys, arguments, message):
    assert run("demo", *arguments) == 2
    assert message in capsys.readouterr().err


def test_a_book_without_the_moment_is_recorded_where_the_gallery_stops_it(tmp_path):
    recorded, shown = tmp_path / "recorded.png", tmp_path / "shown.png"
    assert run("record", "gallery/commands", "-o", recorded, "--rules=2e", "--size=640x400") == 0
    books = [Rulebook.named("2e")]
    SceneRecorder(load_level("gallery/commands"), books, (640, 400), None).save_picture(shown)
    assert recorded.read_bytes() == shown.read_bytes()
