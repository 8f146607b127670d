import json
import re
from pathlib import Path
from unittest.mock import ANY

import pytest
from pytest import approx

from game.cli.app import main
from game.content.definitions import Troop
from game.content.rulebook import Rulebook
from game.rules.odds import Action

HERE = Path(__file__).parent
CASES = json.loads((HERE / "odds_cases.json").read_bytes())
MAN = {"based_on": "swordsman", "thac0": 16, "armour_class": 5, "dexterity": 10, "hit_points": 99}
RIDER = MAN | {"riding": 12, "mount": {"based_on": "light-warhorse", "hit_points": 99}}


@pytest.fixture
def odds(capsys, tmp_path, monkeypatch):
    """Run the command on some text or data, for its status, its output and its complaints."""
    monkeypatch.chdir(tmp_path)

    def run(content, *options):
        text = content if isinstance(content, str) else json.dumps(content)
        Path("odds.json").write_text(text, "utf-8")
        with pytest.raises(SystemExit) as stop:
            main(["odds", "odds.json", *options])
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def answer(odds):
    def answer(action, actor, target=None, **circumstances):
        situation = {"action": action, "actor": actor, "target": target} | circumstances
        status, output, complaints = odds([situation], "--json")
        assert (status, complaints) == (0, "")
        return json.loads(output)[0]

    return answer


def armed(troop, *weapons):
    return troop | {"weapons": weapons}


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_the_reference_cases(answer, case):
    found = answer(**case["situation"])
    assert {key: found[key] for key in case["expected"]} == approx(case["expected"], abs=1e-9)


def test_every_shipped_troop_gets_an_answer_to_every_action_under_every_book(odds):
    situations = [
        {"rules": book, "action": action, "actor": actor, "target": target, "speed": 9}
        for book in Rulebook.library()
        for action in Action
        for actor in Troop.library()
        for target in ("levy", "knight")
    ]
    answers = json.loads(odds(situations, "--json")[1])
    assert len(answers) == len(situations)
    for each in answers:
        assert 0 <= each["hit"] + each["stray"] <= 1 if each["allowed"] else each["reason"]
    assert odds(situations)[1].count("Not allowed.") == sum(not a["allowed"] for a in answers)


@pytest.mark.parametrize(
    ("action", "actor", "target", "circumstances"),
    [
        ("strike", armed(MAN, "short-bow", "mace"), MAN, {}),
        ("strike", MAN, RIDER, {"set": True}),
        ("strike", armed(MAN, "pike"), MAN, {"set": True}),
        ("strike", armed(RIDER, "spear"), RIDER, {"set": True}),
        ("strike", RIDER, MAN, {"altitude": 5}),
        ("charge", MAN, MAN, {}),
        ("charge", armed(RIDER, "lasso"), MAN, {}),
        ("shoot", MAN, MAN, {}),
        ("shoot", armed(MAN, "lasso"), RIDER, {}),
        ("lasso", MAN, RIDER, {}),
        ("lasso", armed(MAN, "lasso"), MAN, {}),
        ("tackle", MAN, RIDER, {}),
        ("tackle", RIDER, MAN, {}),
        ("pull-down", RIDER, RIDER, {}),
        ("pull-down", MAN, MAN, {}),
        ("cross-stakes", MAN, None, {}),
        ("lose-mount", MAN, None, {}),
    ],
)
def test_a_senseless_action_is_an_answer_with_a_reason(
    answer, action, actor, target, circumstances
):
    found = answer(action, actor, target, **circumstances)
    assert found["allowed"] is False
    assert found["reason"].endswith(".")


def test_a_forbidden_action_names_its_rule_and_whose_it_is(answer, odds):
    tackle = {"rules": "dark-eye", "action": "tackle", "actor": RIDER, "target": RIDER}
    assert answer(**tackle)["rule"] == "hands-full"
    assert "(hands-full: the book's own)" in odds([tackle])[1]


@pytest.mark.parametrize(
    ("weapons", "mean"), [(["heavy-lance", "mace"], 3.5), (["heavy-lance"], 2.5), ([], 2.5)]
)
def test_a_strike_passes_over_lances_and_falls_back_on_a_dagger(answer, weapons, mean):
    assert answer("strike", armed(MAN, *weapons), MAN)["target_damage"] == approx(mean / 2)


def test_the_defaults(answer):
    shot = ("shoot", armed(RIDER, "short-bow"), RIDER)
    stated = {"rules": "2e", "aim": "rider", "speed": 0, "range": "short", "ground": "grass"}
    assert answer(*shot) == answer(*shot, **stated)


def test_circumstances_that_do_not_apply_change_nothing(answer):
    idle = {"aim": "mount", "speed": 18, "turn": 90, "helpers": 3, "range": "long"}
    plain = answer("strike", MAN, MAN)
    assert plain["ignored"] == []
    assert answer("strike", MAN, MAN, **idle) == plain | {"ignored": ANY}


@pytest.mark.parametrize(
    ("action", "actor", "circumstances", "ignored"),
    [
        ("strike", MAN, {"altitude": 5, "aim": "mount"}, ["altitude"]),
        ("lasso", armed(MAN, "lasso"), {"aim": "mount", "ground": "rocks"}, ["aim"]),
        ("charge", RIDER, {"speed": 3, "helpers": 2}, ["speed", "helpers"]),
        ("shoot", armed(RIDER, "short-bow"), {"turn": 90, "light": "dim"}, ["turn"]),
        ("cross-stakes", RIDER, {"target_altitude": 20}, ["target", "target_altitude"]),
    ],
)
def test_keys_that_make_no_difference_are_named(answer, action, actor, circumstances, ignored):
    assert answer(action, actor, RIDER, **circumstances)["ignored"] == ignored


def test_a_table_names_a_key_only_if_no_book_in_it_heeds_the_key(odds):
    grab = [{"action": "pull-down", "actor": MAN, "target": RIDER, "helpers": 2, "turn": 9}]
    assert "the same without `turn` or `helpers`." in odds(grab, "--rules=wsg")[1]
    assert "the same without `turn`." in odds(grab, "--rules=wsg", "--rules=2e")[1]


def test_all_stands_for_every_book(odds):
    pike = [{"action": "strike", "actor": "pikeman", "target": "knight"}]
    assert odds(pike, "--rules=all") == odds(pike, *(f"--rules={b}" for b in Rulebook.library()))


@pytest.mark.parametrize("action", ["strike", "charge", "tackle", "trample"])
def test_a_mount_that_cannot_serve_in_combat_serves_in_no_attack(answer, action):
    hack, target = RIDER | {"mount": "riding-horse"}, RIDER if action == "tackle" else MAN
    assert answer(action, hack, target, rules="dsg")["rule"] == "skittish-mount"


@pytest.mark.parametrize(
    ("action", "actor", "highest"),
    [
        ("strike", MAN, 2),
        ("charge", RIDER, 2),
        ("tackle", RIDER, 2),
        ("shoot", armed(MAN, "short-bow"), 30),
    ],
)
def test_a_flier_can_be_too_high_to_attack(answer, action, actor, highest):
    flier = RIDER | {"mount": "griffon"}
    assert answer(action, actor, flier, target_altitude=highest)["allowed"]
    assert "out of reach" in answer(action, actor, flier, target_altitude=100)["reason"]


def test_a_flier_is_in_the_air_only_when_given_an_altitude(answer):
    flier = RIDER | {"mount": "griffon"}
    for altitude, rule in ((0, "height-advantage"), (3, "aerial-melee")):
        (modifier,) = answer("strike", flier, MAN, altitude=altitude)["modifiers"]
        assert (modifier["rule"], modifier["value"]) == (rule, 1)


def test_the_table_shows_the_circumstances_the_roll_and_only_what_can_happen(odds):
    pikeman, target = armed(MAN, "pike") | {"name": "[red]Pike"}, RIDER | {"name": "Hussar"}
    strike = {"rules": "majestic", "action": "strike", "actor": pikeman, "target": target}
    lines = odds([strike | {"set": True, "ground": "mud"}])[1].splitlines()
    assert [" ".join(line.split()) for line in lines if line] == [
        "1. Strike: [red]Pike against Hussar",
        "Majestic Fantasy RPG; ground mud; set",
        "Attack on d20, before modifiers 11 or more",
        "striking upward hindered striking-upward: the book's own",
        "Hits 25.00%",
        "The target falls 2.50%",
        "Mean damage to the target 1.78",
    ]


def test_the_manuals_example_prints_the_manuals_table(odds):
    manual = (HERE.parents[1] / "docs" / "odds.md").read_text("utf-8")
    example, table, commands, columns = re.findall(r"```\w+\n(.*?)```", manual, re.DOTALL)
    assert odds(example)[1].strip() == table.strip()
    situation, books = commands.split("'")[1], commands.split()[-4:]
    assert odds(situation, *books)[1].strip() == columns.strip()


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "1:1: the file is empty"),
        ('{"action": "strike"}', "1:1: this must be a list"),
        ('[\n{"action" "strike"}]', "2:10: expected a colon"),
        ("[\n 7]", "2:2: this entry must be an object"),
        ('[\n{"action": "strike", "actor": "levy"}]', "2:1: this entry needs `target`"),
        ('[{"actor": "levy",\n"action": "strik"}]', "2:11: `action` cannot be `strik`; did you"),
        ('[{"action": "lose-mount",\n"actor": "knigt"}]', "2:10: no troop `knigt`; did you"),
        ('[{"action": "lose-mount", "actor": "knight",\n"sped": 1}]', "2:1: unknown key `sped`"),
        ('[{"action": "lose-mount", "actor": "knight",\n"speed": -1}]', "2:10: `speed` must be"),
        ('[{"action": "lose-mount", "actor": "knight",\n"speed": NaN}]', "2:10: `speed` must be"),
        ('[{"action": "lose-mount", "actor": "knight",\n"rules": "3e"}]', "2:10: no rulebook `3e`"),
    ],
)
def test_a_faulty_file_gives_a_located_message_and_no_output(odds, text, fault):
    status, output, complaints = odds(text, "--json")
    assert (status, output) == (1, "")
    assert complaints.startswith(f"odds.json:{fault}")


def test_books_named_on_the_command_line_stand_side_by_side(odds):
    pike = {"action": "strike", "actor": "pikeman", "target": "knight", "rules": "bx"}
    tackle = {"action": "tackle", "actor": "raider", "target": "knight"}
    books = ["--rules=2e", "--rules=wsg", "--rules=dark-eye"]
    lines = [" ".join(line.split()) for line in odds([pike, tackle], *books)[1].splitlines()]
    assert {"2e wsg dark-eye", "The target falls 1.00% 5.00% -", "2e wsg"} <= set(lines)
    assert "Not allowed under dark-eye. A rider cannot make a flying tackle." in lines
    answers = json.loads(odds([pike], "--json", *books)[1])
    assert [each["target_falls"] for each in answers] == [0.01, 0.05, 0]
    assert "Wilderness" in odds([pike], "--rules=wsg")[1]
