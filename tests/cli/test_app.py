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


def test_check_names_a_definition_that_nothing_uses(unhorsed, tmp_path):
    own = {"camel": "pony", "Hill Pony": "pony", "heavy-warhorse": "mule"}
    level = json.loads(SOUND) | {"mounts": own}
    level["sides"][0]["squads"][0]["troop"] = {"based_on": "knight", "mount": "hill-pony"}
    (tmp_path / "own.json").write_text(json.dumps(level))
    status, output = unhorsed("check", "own.json")
    assert status == 0 and output.endswith("; but nothing uses the mount `camel`\n")


def test_simulate_mentions_a_futile_rule_and_fights_on(unhorsed, tmp_path):
    level = json.loads(SOUND) | {"rules": {"based_on": "2e", "pinned": {"heave": 5}}}
    (tmp_path / "own.json").write_text(json.dumps(level))
    status, output = unhorsed("simulate", "own.json", "--seconds", "1")
    assert status == 0 and "this rule is off" in output and "win rate" in output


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
    files = {path.relative_to(LEVELS).with_suffix("").as_posix() for path in LEVELS.rglob("*.json")}
    battles = {name for name in files - {"campaign/campaign"} if not name.startswith("gallery/")}
    assert {each["name"] for each in listed} == battles
    table = unhorsed("levels")[1]
    for each in listed:
        assert each["title"] in table
        assert unhorsed("check", each["name"])[0] == 0


@pytest.mark.parametrize("name", ["campaign", "campaign/campaign", str(LEVELS / "campaign")])
def test_check_knows_a_campaign(unhorsed, name):
    status, output = unhorsed("check", name)
    assert status == 0 and "battles for a company" in output


def test_new_writes_a_sound_commented_level_and_never_over_a_file(unhorsed, tmp_path):
    assert unhorsed("new", "gué 1.5")[0] == 0
    assert "is fine: Gué 1.5" in unhorsed("check", "gué 1.5.json")[1]
    assert "// " in (tmp_path / "gué 1.5.json").read_text("utf-8")
    assert "did you mean `gué 1.5.json`?" in unhorsed("check", "gué 1.5")[1]
    assert unhorsed("new", "sound.json")[0] == 1
    assert (tmp_path / "sound.json").read_text("utf-8") == SOUND
    assert unhorsed("new", "")[0] == 2
    assert unhorsed("new", "campaign")[0] == 2, "that file would be read as a campaign"


def test_a_level_in_the_users_own_folder_goes_by_its_name(unhorsed):
    assert unhorsed("new", "mine", "--own")[0] == 0
    assert "mine is fine" in unhorsed("check", "mine")[1]
    assert "Mine" in unhorsed("levels")[1]
    assert "Mine" not in unhorsed("levels", "--json")[1]


@pytest.mark.parametrize("call", [["edit", "the-frod"], ["play", "faulty.json", "--watch"]])
def test_no_window_opens_for_a_level_that_cannot_be_had(unhorsed, call):
    status, output = unhorsed(*call)
    assert status == 1 and "did you mean" in output


def test_simulate_compares_the_seven_books(unhorsed):
    call = ("simulate", "sound.json", "--rules", "all", "--runs", "2", "--jobs", "1")
    runs = json.loads(unhorsed(*call, "--json")[1])["runs"]
    alone = json.loads(unhorsed(*call, "--rules", "bx", "--json")[1])["runs"]
    assert [run for run in runs if run["book"] == "bx"] == [{"book": "bx"} | run for run in alone]
    status, table = unhorsed(*call)
    assert status == 0 and table.startswith("[red]Брод[/red], under each book")
    rows = {line.split()[0]: line for line in table.splitlines()[3:10]}
    for book, row in rows.items():
        wins = sum(run["winner"] == "Red" for run in runs if run["book"] == book)
        assert row.split()[1] == f"{wins / 2:.0%}"
    assert len(rows) == 7 == len(runs) / 2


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
