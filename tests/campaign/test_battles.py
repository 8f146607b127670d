"""One seed of the long proof in `prove`, and what every battle owes to the campaign."""

import json

import numpy as np
import pytest

from game.ai.skill import Skill
from game.batch import fight
from game.battle.frame import Standing
from game.battle.vocabulary import Flag
from game.content.level import Level
from game.content.loading import check_level, load_level
from game.match import Match
from tests.campaign import prove
from tests.campaign.prove import BATTLES, LONGEST, SKIRMISHES, TUTORIALS, Captain, led_by

COMPANY = {"knights": "knight", "lancers": "lancer", "bows": "horse-archer", "raiders": "raider"}


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


@each(TUTORIALS + BATTLES + SKIRMISHES)
def test_a_level_is_sound_and_has_three_stars_to_earn(path):
    level = check_level(path)
    objectives = level.sides[level.player_side].objectives
    assert sum(objective.optional for objective in objectives) == 2 < len(objectives)


@each(BATTLES)
def test_the_company_can_man_a_battle(path):
    level = load_level(path)
    side = level.sides[level.player_side]
    manned = [squad for squad in side.squads if squad.id in COMPANY]
    assert side.name == "The Company"
    assert 0 < len(manned) == len({squad.id for squad in manned})
    assert all(squad.troop.look == COMPANY[squad.id] and squad.count <= 6 for squad in manned)


@each(TUTORIALS)
def test_a_tutorial_leads_through_every_lesson(path):
    level = load_level(path)
    match = Match(level, 1, None)
    while not match.battle.outcome:
        match.step()
    assert match.battle.outcome.winner == level.player_side
    assert min(match.frame().fired) >= 0


@pytest.mark.parametrize("skill", Skill)
def test_the_spears_are_set_by_the_time_the_sergeant_says_so(skill):
    level = load_level(TUTORIALS[1])
    (speech,) = (n for n, each in enumerate(level.triggers) if "spears set" in (each.say or ""))
    match = Match(level, 1, None, skill=skill)
    while match.frame().fired[speech] < 0:
        match.step()
    assert np.count_nonzero(match.frame().bodies["flags"] & Flag.SET) == 8


def test_nobody_is_sent_round_by_the_far_bank_once_the_ford_is_taken():
    level = led_by(load_level(BATTLES[1]), Captain.RASH)
    names = [each.id for each in level.triggers]
    runs = (fight(level, seed, LONGEST) for seed in range(1, 21))
    head_on = next(run for run in runs if run.winner == "The Company")
    assert [head_on.triggers[names.index(name)] for name in ("crossed", "behind")] == [None, None]


@each(BATTLES)
def test_a_pause_between_waves_has_an_objective_of_its_own(path):
    """Whatever waits for a trigger that waits for an objective leaves a lull after that one."""
    level = load_level(path)
    aims = [each for each in level.sides[level.player_side].objectives if not each.optional]
    triggers = {each.id: each.when for each in level.triggers}
    awaited = (triggers[aim.since] for aim in aims if aim.since and aim.since in triggers)
    for delay in (each for when in awaited for each in when.any or [when]):
        if delay.since and delay.since in [aim.id for aim in aims] and (delay.after or 0) > 10:
            assert delay.since in [aim.since for aim in aims]


def test_the_plans_win_and_the_rushes_lose():
    """Any one battle may turn on the dice, so the campaign is judged as a whole."""

    def wins(paths, captain):
        levels = (led_by(load_level(path), captain) for path in paths)
        return sum(fight(level, 1, LONGEST).winner == "The Company" for level in levels)

    assert wins(BATTLES, Captain.SOUND) >= 9
    assert wins(BATTLES[len(prove.FORGIVING) :], Captain.RASH) <= 3


def test_the_script_shows_that_doing_nothing_loses(capsys):
    assert prove.main(["--seeds", "1", "campaign/01-the-toll-road"]) == 0
    assert "| The Toll Road | 1 |" in capsys.readouterr().out


def test_the_script_fails_a_battle_that_waiting_does_not_lose(capsys):
    assert prove.main(["--seeds", "1", "the-ford"]) == 1
    assert "Not proven: the-ford" in capsys.readouterr().err


@pytest.mark.parametrize("fetched", [True, False])
def test_the_first_lessons_stray_earns_its_star_only_if_it_is_fetched(fetched):
    data = json.loads(TUTORIALS[0].read_text())
    lancers = data["sides"][0]["squads"][0]
    lancers["orders"] = [each for each in lancers["orders"] if fetched or each["do"] != "mount"]
    match = Match(Level.model_validate(data), 1, None)
    while not match.battle.outcome:
        match.step()
    assert any(each.standing is Standing.FAILED for each in match.frame().progress) != fetched
