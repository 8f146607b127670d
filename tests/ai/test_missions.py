"""How the computer pursues objectives, with no scripted orders."""

import pytest

from game.batch import fight
from tests.ai.trials import each_second, members, squad, trial

ESCORT = {"goal": "escort", "who": "wards", "zone": "fort", "count": 4}
PROTECT = {"goal": "protect", "who": "wards", "losses": 0}
TOLL = squad("swordsman", 5, 105, behaviour="guard", id="toll")
BYSTANDER = squad("levy", 1, 5, 97, behaviour="wait")
"""He keeps the battle from being won by arms alone."""


def mules(x, **more):
    return squad({"based_on": "levy", "mount": "mule", "riding": 12}, 4, x, id="wards", **more)


def mission(objectives, reds, blues, **field):
    red = {"objectives": [each | {"text": "Do it"} for each in objectives]}
    return trial(reds, blues, red, zones={"fort": {"circle": [148, 50], "radius": 8}}, **field)


def wins(level, seeds=3):
    return all(fight(level, seed, 240).winner == "Red" for seed in range(seeds))


@pytest.mark.parametrize("guards", [("knight", 5), ("swordsman", 14)])
@pytest.mark.parametrize(("wards_at", "guards_at"), [(10, 25), (45, 10)])
def test_guards_clear_the_road_while_their_wards_keep_back(guards, wards_at, guards_at):
    level = mission([ESCORT], [mules(wards_at), squad(*guards, guards_at)], [TOLL, BYSTANDER])
    frames = list(each_second(level, 240))
    whole = members(frames[0], 2)["hit_points"].sum()
    first_blood = next(each for each in frames if members(each, 2)["hit_points"].sum() < whole)
    assert members(first_blood, 0)["x"].max() < members(first_blood, 1)["x"].mean() - 15
    assert frames[-1].outcome.winner == 0


def test_guards_leave_wards_who_wait_for_the_road_to_be_cleared():
    orders = [{"when": {"beaten": "toll"}, "behaviour": "auto"}]
    reds = [mules(10, behaviour="wait", orders=orders), squad("knight", 6, 25)]
    assert wins(mission([ESCORT], reds, [TOLL, BYSTANDER]))


def test_an_escort_finds_its_way_by_a_winding_road():
    wall = [{"terrain": "wall", "line": [[75, 12], [75, 100]], "width": 3}]
    reds = [mules(40), squad("knight", 5, 55)]
    assert wins(mission([ESCORT], reds, [TOLL, BYSTANDER], features=wall))


def test_wards_with_no_guards_fight_their_own_way_through():
    blues = [squad("levy", 3, 100, behaviour="hold"), BYSTANDER]
    assert wins(mission([ESCORT], [squad("knight", 5, 15, id="wards")], blues))


def test_riders_who_must_reach_a_place_deal_with_the_pikes_in_it():
    blues = [squad("pikeman", 6, 148, behaviour="hold"), BYSTANDER]
    reach = {"goal": "reach", "zone": "fort", "count": 3}
    assert wins(mission([reach], [squad("knight", 5, 60)], blues))


def test_one_who_must_be_protected_leaves_the_fighting_to_the_rest():
    reds = [squad("lancer", 1, 72, id="wards"), squad("swordsman", 14, 50)]
    blues = [squad("swordsman", 6, 100, behaviour="hold")]
    frames = list(each_second(mission([PROTECT, {"goal": "rout"}], reds, blues), 120))
    assert max(members(each, 0)["x"].max() for each in frames) < 80
    assert frames[-1].outcome.winner == 0


@pytest.mark.parametrize("objective", [PROTECT, {"goal": "survive", "who": "wards", "seconds": 90}])
def test_guards_stay_by_those_whom_the_enemy_is_coming_for(objective):
    reds = [squad("levy", 2, 20, id="wards"), squad("knight", 4, 25, 60)]
    level = mission([objective], reds, [squad("swordsman", 6, 150)])
    *_, frame = each_second(level, 12)
    assert members(frame, 1)["x"].mean() < 40


def test_a_side_that_is_all_to_be_protected_still_seeks_the_enemy():
    reds, blues = [squad("knight", 5, 30, id="wards")], [squad("levy", 4, 130, behaviour="hold")]
    assert wins(mission([PROTECT, {"goal": "rout"}], reds, blues))


@pytest.mark.parametrize(
    "duty", [ESCORT, ESCORT | {"goal": "reach"}, {"goal": "hold", "zone": "fort", "seconds": 5}]
)
def test_those_who_must_be_protected_still_go_where_they_are_sent(duty):
    reds = [mules(110, facing=90), squad("knight", 5, 125)]
    level = mission([PROTECT, duty | {"who": "wards"}], reds, [BYSTANDER])
    assert any(members(each, 0)["x"].mean() > 135 for each in each_second(level, 30))
