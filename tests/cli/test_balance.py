import pytest

from game.batch import Run, fight
from game.cli.balance import deciding_rules, interval, report
from game.content.level import Level

LEVEL = Level.model_validate(
    {
        "name": "Ford",
        "field": {"size": [50, 50]},
        "sides": [
            {"name": "Red", "squads": [{"troop": "knight", "count": 4, "at": [5, 5]}]},
            {
                "name": "Blue",
                "squads": [
                    {"troop": "levy", "count": 9, "at": [45, 45]},
                    {"id": "late", "troop": "levy", "count": 3, "at": [45, 5], "reserve": True},
                ],
            },
        ],
        "triggers": [{"when": {"after": 900}, "bring": ["late"]}],
    }
)


def run(seed, winner, lost, **rules):
    return Run(seed, winner, 30.0, {}, {"Red": lost, "Blue": 9}, rules, "", "Over.", (), (None,))


RUNS = [run(n, "Red", 1, charge=20 + n, bolting=0) for n in range(8)] + [
    run(n, "Blue", 4, charge=15 + n, bolting=6) for n in range(8, 10)
]


@pytest.mark.parametrize(
    ("wins", "runs", "bounds"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611))]
)
def test_the_interval_is_wilsons(wins, runs, bounds):
    assert interval(wins, runs) == pytest.approx(bounds, abs=1e-4)


def test_the_rule_that_parts_wins_from_losses_comes_before_the_commonest():
    assert deciding_rules(RUNS) == ["bolting", "charge"]
    assert deciding_rules(RUNS[:8]) == ["charge"]


def test_the_report_gives_win_rates_losses_and_rules():
    lines = [" ".join(line.split()) for line in report(LEVEL, RUNS)]
    assert "Red 8 80% (49-94%) 1.6 of 4" in lines
    assert "rule mean when Blue won when Red won" in lines
    assert "bolting 1.2 6.0 0.0" in lines


def test_the_report_says_how_battles_ended_and_what_came_of_the_story():
    written = LEVEL.model_dump(mode="json")
    written["sides"][0]["objectives"] = [{"goal": "rout", "text": "Be quick", "deadline": 2}]
    written["triggers"].append({"when": {"after": 1}, "say": "Hurry!"})
    level = Level.model_validate(written)
    runs = [fight(level, 1), fight(level, 2, seconds=0.5)]
    lines = {" ".join(line.split()) for line in report(level, runs)}
    assert {"Red fell short: “Be quick”. 1", "Stopped by --seconds. 1"} <= lines
    assert {"Red: Be quick 0% 50%", "brings late 0%", "Hurry! 50% 1"} <= lines


def test_reserves_that_never_came_are_not_losses():
    assert fight(LEVEL, 1, seconds=1).lost == {"Red": 0, "Blue": 0}
