"""Generated ground, and armies by points."""

import json

import pytest

from game.batch import fight
from game.campaign.quick.armies import BUDGETS, HOSTS, cost, muster, points, rival_hosts
from game.campaign.quick.ground import ground
from game.campaign.quick.levels import quick_level
from game.content.definitions import Troop
from game.content.level import Level
from game.content.loading import check_level


@pytest.mark.parametrize("seed", range(40))
def test_any_ground_and_armies_make_a_sound_level(seed, tmp_path):
    armies = [muster(host, BUDGETS[seed % len(BUDGETS)]) for host in rival_hosts(seed)]
    player = (0, 1, None)[seed % 3]
    path = tmp_path / "quick.json"
    path.write_text(json.dumps(quick_level(seed, armies, "wsg", player)))
    level = check_level(path)
    assert [side.fighters for side in level.sides] == [sum(army.values()) for army in armies]
    assert (level.player_side, level.rules.name) == (player, "wsg")


def test_every_troop_at_once_and_a_horde_are_all_drawn_up():
    armies = dict.fromkeys(Troop.shipped(), 9), {"levy": BUDGETS[-1] // cost(Troop.named("levy"))}
    level = Level.model_validate(quick_level(3, armies, "2e", 0))
    assert [side.fighters for side in level.sides] == [sum(army.values()) for army in armies]


def test_the_seed_decides_the_ground():
    assert ground(7) == ground(7)
    assert len({json.dumps(ground(seed).field) for seed in range(50)}) == 50


@pytest.mark.parametrize("host", HOSTS)
def test_a_host_spends_nearly_all_its_points(host):
    assert all(0.94 * budget <= points(muster(host, budget)) <= budget for budget in BUDGETS)


@pytest.mark.parametrize("better", [{"thac0": 12}, {"armour_class": 0}, {"mount": "pony"}])
def test_better_numbers_cost_more(better):
    improved = Troop.model_validate({"based_on": "swordsman"} | better)
    assert cost(improved) > cost(Troop.named("swordsman"))


@pytest.mark.parametrize(("rich", "poor"), [("Chivalry", "Shire levy"), ("Shire levy", "Chivalry")])
def test_twice_the_points_win(rich, poor):
    written = quick_level(1, (muster(rich, 300), muster(poor, 150)), "2e", None)
    assert fight(Level.model_validate(written), 1, 600).winner == "Red"


def test_squads_are_named_in_the_plural():
    armies = {"pikeman": 9, "wolf-rider": 4}, {"levy": 9, "mage": 1}
    level = Level.model_validate(quick_level(3, armies, "2e", 0))
    assert {squad.name for _, squad in level.squads} == {"Pikemen", "Wolf riders", "Levy", "Mage"}
