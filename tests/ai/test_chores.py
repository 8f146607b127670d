"""A chore that cannot be done keeps nobody from the fight."""

from game.battle.events import Happening
from tests.ai.trials import of, squad, watch


def test_a_healer_with_no_castings_left_goes_back_to_the_fight():
    salve = {"based_on": "healing", "ammunition": 1, "damage": "1d2", "damage_large": "1d2"}
    cleric = {"based_on": "cleric", "weapons": ["mace", salve]}
    sniper = {
        "based_on": "archer",
        "thac0": 1,
        "hit_points": 200,
        "weapons": [{"based_on": "long-bow", "ammunition": 1, "damage": "1d2+60"}],
    }
    _, events = watch(
        [
            squad({"based_on": "swordsman", "hit_points": 99}, 1, 60, behaviour="wait"),
            squad(cleric, 1, 20),
        ],
        [squad(sniper, 1, 100, behaviour="wait")],
        90,
    )
    (healed,) = of(events, Happening.HEAL)
    blows = of(events, Happening.STRIKE) + of(events, Happening.CHARGE)
    assert any(each.actor == healed.actor and each.tick > healed.tick for each in blows)


def test_a_raider_with_his_hands_full_leaves_the_rest_of_the_herd():
    herd = {"mount": "light-warhorse", "count": 6, "at": [25, 50]}
    _, events = watch(
        [squad("raider", 1, 10)], [squad("levy", 1, 150, behaviour="wait"), herd], 120
    )
    assert len(of(events, Happening.CAUGHT)) >= 3
    assert of(events, Happening.STRIKE) + of(events, Happening.CHARGE)
