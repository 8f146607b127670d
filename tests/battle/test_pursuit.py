"""When an attack is pressed, and when it is held back."""

import pytest

from game.battle.events import Happening
from game.battle.orders import Manner, SetDrill
from game.battle.vocabulary import Flag
from game.content.drill import Stance
from tests.battle.staging import BOW, Scene, man, rider, squad


def broken_by_a_charge(stance):
    scene = Scene("2e", [squad(rider(), 30)], [squad(man(), 70, count=3)])
    scene.give(SetDrill(scene.reds, stance=stance))
    scene.fix(MORALE=10)
    scene.attack(scene.red, Manner.CHARGE, scene.blue)
    scene.wait(lambda: scene.has(scene.blue, Flag.ROUTED))
    scene.run(1)
    return scene


def has_orders(scene):
    return bool(scene.battle.frame().plans[0].orders)


@pytest.mark.parametrize(("stance", "goes_on"), [(Stance.HOLD, False), (Stance.PURSUE, True)])
def test_only_those_who_pursue_chase_a_squad_that_breaks(stance, goes_on):
    assert has_orders(broken_by_a_charge(stance)) == goes_on


@pytest.mark.parametrize(("stance", "shoots"), [(Stance.HOLD, False), (Stance.PURSUE, True)])
def test_only_those_who_pursue_spend_arrows_unbidden_on_a_squad_that_has_broken(stance, shoots):
    scene = Scene("2e", [squad(man(BOW), 50)], [squad(man(hit_points=1), 70, count=4)])
    scene.give(SetDrill(scene.reds, stance=stance))
    scene.fix(MORALE=20, RALLY=20, ATTACK=20)
    scene.wait(lambda: scene.battle.frame().squads[-1].routed)
    scene.fix(ATTACK=1)
    scene.run(0.5)
    shots = len(scene.told(Happening.SHOT))
    scene.run(5)
    assert (len(scene.told(Happening.SHOT)) > shots) == shoots


def test_a_broken_squad_is_chased_if_that_is_the_order():
    scene = broken_by_a_charge(Stance.HOLD)
    scene.attack(scene.red, Manner.CHARGE, scene.blue)
    scene.run(1)
    assert has_orders(scene)


def test_riders_who_are_at_the_gallop_strike_home_though_the_first_blow_breaks_the_foe():
    reds = [squad(rider(), 30, 27), squad(rider(), 18, 33)]
    scene = Scene("2e", reds, [squad(man(hit_points=1), 70, count=4, formation="loose")])
    scene.fix(MORALE=20, ATTACK=scene.hit)
    scene.attack(scene.reds, Manner.CHARGE, scene.blue)
    scene.wait(lambda: scene.battle.frame().squads[-1].routed)
    assert len(scene.told(Happening.CHARGE)) == 1
    scene.run(4)
    assert len(scene.told(Happening.CHARGE)) == 2
    assert not any(plan.orders for plan in scene.battle.frame().plans[:2])


def test_bowmen_who_run_out_of_arrows_stay_where_they_are():
    bowmen = squad(rider(BOW | {"ammunition": 2}, "long-sword"), 50, count=3)
    scene = Scene("2e", [bowmen], [squad(man("pike"), 70)])
    scene.attack(scene.reds, Manner.SHOOT, scene.blue)
    scene.run(20)
    assert len(scene.told(Happening.SHOT)) == 6
    assert not has_orders(scene)
    assert all(scene.apart(row, scene.blue) > 10 for row in scene.reds)


def test_riders_leap_at_one_man_one_at_a_time():
    scene = Scene("2e", [squad(rider(), 55, count=3)], [squad(rider(), 70)])
    scene.fix(ATTACK=scene.hit, KEEP_SEAT=20, BALANCE=20)
    scene.attack(scene.reds, Manner.TACKLE, scene.blue)
    scene.wait(lambda: not scene.rides(scene.blue))
    assert len(scene.told(Happening.TACKLE)) == 1
    assert sum(map(scene.rides, scene.reds)) >= 2


def test_nobody_begins_an_attack_once_the_battle_is_decided():
    lasting = {"objectives": [{"goal": "survive", "seconds": 7, "text": "Last"}]}
    scene = Scene("2e", [squad(man(), 68.5), squad(man(BOW), 50)], [squad(man(), 70)], lasting)
    scene.wait(lambda: scene.battle.outcome)
    scene.run(1)
    blows = len(scene.told(Happening.STRIKE))
    scene.run(9)
    assert 0 < blows == len(scene.told(Happening.STRIKE))
