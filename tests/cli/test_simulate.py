import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from numpy._core._multiarray_umath import __cpu_dispatch__

from game.cli.app import main
from game.storage.replays import read_replay
from game.storage.saves import read_save
from tests.storage.fixtures import LEVEL, edit


@pytest.fixture
def simulate(capsys, tmp_path, monkeypatch):
    """Run it beside mill.json, for its runs or else for its status and complaint."""
    monkeypatch.chdir(tmp_path)
    shutil.copy(LEVEL, "mill.json")

    def run(line):
        with pytest.raises(SystemExit) as stop:
            main(["simulate", "--json", *line.split()])
        out, complaint = capsys.readouterr()
        return (stop.value.code, complaint) if stop.value.code else json.loads(out)["runs"]

    return run


def test_a_battle_resumed_twice_without_its_level_ends_as_the_unbroken_one(simulate):
    unbroken = simulate("mill.json --rules wsg --seed 4")
    halfway = simulate("mill.json --rules wsg --seed 4 --seconds 6.5 --save a.json")
    Path("mill.json").unlink()
    assert simulate("a.json --seconds 2") == halfway
    assert simulate("a.json --seconds 12 --save a.json")[0]["seconds"] == 12
    assert simulate("a.json --rules WSG --seed 9 --save end") == unbroken
    assert simulate("end") == unbroken
    assert read_save(Path("end")).player == 0


def test_a_replay_covers_the_whole_battle_even_across_a_save(simulate):
    simulate("mill.json --seconds 3 --save a.save")
    assert simulate("a.save --seconds 9 --replay a.replay") == simulate("mill.json --seconds 9")
    assert read_replay(Path("a.replay")).recording.ticks == range(181)


@pytest.mark.parametrize("level", ["mill.json", "a.save"])
def test_run_i_uses_seed_plus_i_whatever_the_jobs(simulate, level):
    simulate("mill.json --seconds 3 --save a.save")
    runs = simulate(f"{level} --runs 3 --seconds 15 --jobs 1")
    assert runs == simulate(f"{level} --runs 3 --seconds 15 --jobs 2")
    assert [run["seed"] for run in runs] == [11, 12, 13]
    assert len({run["digest"] for run in runs}) == 3


def test_a_save_carries_on_the_same_with_other_hashes_and_no_cpu_features(simulate):
    simulate("mill.json --seconds 4 --save a.save")
    plain = {
        "PYTHONHASHSEED": "77",
        "NUMBA_CPU_NAME": "generic",
        "NUMBA_CPU_FEATURES": "",
        "NPY_DISABLE_CPU_FEATURES": " ".join(__cpu_dispatch__),
        "PYTHONPATH": str(Path(__file__).parents[2]),
    }
    command = [sys.executable, "-m", "game", "simulate", "a.save", "--json"]
    printed = subprocess.run(command, capture_output=True, check=True, env=os.environ | plain)
    assert json.loads(printed.stdout)["runs"] == simulate("mill.json")


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("mill.json --runs 2 --save b.save", 2, "one battle"),
        ("mill.json --save b --replay b", 2, "same file"),
        ("mill.json --save nowhere/b.save", 2, "no folder nowhere"),
        ("mill.json --save .", 2, "directory"),
        ("a.save --rules bx", 2, "keeps its rulebook"),
        ("mill.json --save mill.json", 1, "mill.json: is not overwritten"),
        ("a.replay", 1, "a.replay: is a replay"),
        (f"mill.json --seconds 0 --save {'x' * 300}", 1, "too long"),
    ],
)
def test_mistakes_are_explained_and_harm_no_file(simulate, line, status, said):
    simulate("mill.json --seconds 1 --save a.save --replay a.replay")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    code, complaint = simulate(line)
    assert code == status
    assert said in complaint
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_an_edited_save_that_breaks_the_battle_is_a_faulty_file(simulate):
    simulate("mill.json --seconds 1 --save a.save")
    edit("a.save", "battle.json", lambda battle: battle["state"]["squad_components"][0].clear())
    status, complaint = simulate("a.save")
    assert status == 1
    assert complaint.startswith("a.save: cannot be carried on")


def test_the_report_names_the_files_that_were_written(simulate, capsys):
    with pytest.raises(SystemExit):
        main(["simulate", "mill.json", "--seconds", "1", "--save", "a", "--replay", "b"])
    assert capsys.readouterr().out.endswith("\nWrote a and b.\n")
