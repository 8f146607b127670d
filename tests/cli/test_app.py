import json
import os
import subprocess
import sys

import pytest
import typer
from typer.testing import CliRunner

from game.cli.app import main
from game.cli.options import RulesOption
from game.paths import LEVELS

SOUND = """{"name": "[red]Брод[/red]", "field": {"size": [50, 50]}, "sides": [
  {"name": "Red", "squads": [{"troop": "knight", "at": [5, 5]}]},
  {"name": "Blue", "squads": [{"troop": "levy", "count": 3, "at": [45, 45]}]}]}"""


@pytest.fixture
def unhorsed(capsys, tmp_path, monkeypatch):
    """Run the command beside a sound level and a faulty one, for its status and output."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sound.json").write_text(SOUND, "utf-8")
    (tmp_path / "faulty.json").write_text(SOUND.replace("knight", "knigt"), "utf-8")

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(list(arguments))
        return stop.value.code, "".join(capsys.readouterr())

    return run


def test_check_says_when_a_level_is_fine_and_leaves_markup_alone(unhorsed):
    said = "sound.json is fine: [red]Брод[/red], Red (1) against Blue (3)\n"
    assert unhorsed("check", "sound.json") == (0, said)


def test_check_goes_on_after_a_faulty_level(unhorsed):
    status, output = unhorsed("check", "faulty.json", "absent.json", "sound.json")
    assert status == 1
    assert output.startswith("faulty.json:2:40: no troop `knigt`; did you mean `knight`?\n")
    assert "absent.json: no such file" in output
    assert "sound.json is fine" in output


def test_a_faulty_file_ends_any_command_with_its_faults_and_1(unhorsed):
    status, output = unhorsed("odds", "absent.json")
    assert status == 1
    assert output.startswith("absent.json: cannot be read")


@pytest.mark.parametrize("call", [["check"], ["chekc"], ["levels", "--jsno"]])
def test_a_wrong_call_exits_with_2(unhorsed, call):
    assert unhorsed(*call)[0] == 2


def test_levels_lists_every_shipped_battle_and_each_is_sound(unhorsed):
    status, output = unhorsed("levels", "--json")
    listed = json.loads(output)
    assert status == 0
    assert {each["name"] for each in listed} == {path.stem for path in LEVELS.glob("*.json")}
    for each in listed:
        assert each["title"] in unhorsed("levels")[1]
        assert unhorsed("check", each["name"])[0] == 0


def test_schema_prints_json(unhorsed):
    assert json.loads(unhorsed("schema")[1])["required"] == ["name", "field", "sides"]


def test_the_rules_option_knows_the_books():
    app = typer.Typer(rich_markup_mode=None)

    @app.command()
    def show(rules: RulesOption = None):
        print(rules)

    assert CliRunner().invoke(app, ["--rules", "Dark Eye"]).output == "dark-eye\n"
    refused = CliRunner().invoke(app, ["--rules", "majestik"])
    assert refused.exit_code == 2
    assert "did you mean `majestic`?" in refused.output


def test_a_name_that_the_terminal_cannot_show_is_escaped(tmp_path):
    (tmp_path / "sound.json").write_text(SOUND, "utf-8")
    call = [sys.executable, "-m", "game", "check", tmp_path / "sound.json"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert b"\\u0411" in subprocess.check_output(call, env=environment)


def test_help_waits_for_no_heavy_library():
    heavy = "{'numpy', 'numba', 'pygame', 'pydantic'}"
    script = f"import sys, game.cli.app; print(sorted({heavy} & sys.modules.keys()))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"
