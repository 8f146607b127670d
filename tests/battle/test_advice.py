"""What the battle says that some fighters could do, when they are not all alike."""

import pytest

from game.battle.events import Happening
from game.battle.orders import Aid, Attack, Manner, Move
from game.battle.vocabulary import Status
from tests.battle.staging import BOW, WEST, Scene, horse, man, rider, squad


def mixed(usual, odd_one, place, *friends):
    members = [{"troop": odd_one if n == place else usual} for n in range(3)]
    reds = [squad(usual, 40, count=3, members=members), *friends]
    return Scene("2e", reds, [squad(man(), 120, facing=WEST)])


@pytest.mark.parametrize("place", range(3))
def test_a_squad_can_shoot_if_any_of_it_can(place):
    scene = mixed(man(), man(BOW), place)
    assert scene.battle.can(scene.reds, Manner.SHOOT) is None
    assert scene.battle.can(scene.reds, Manner.LASSO).reason == "They have no lasso."


@pytest.mark.parametrize("place", range(3))
def test_the_healer_of_a_squad_is_sent_to_a_wounded_friend(place):
    hurt = squad(man(), 30, members=[{"wounds": 5}])
    scene = mixed(man(), man("mace", "healing"), place, hurt)
    *fighters, friend = scene.reds
    orders = scene.battle.obvious_orders(0, tuple(fighters), friend)
    assert {type(order) for order in orders} == {Aid, Move}
    assert Aid((fighters[place],), friend) in orders


def test_one_who_is_pinned_does_not_answer_for_his_comrades():
    archers = squad(rider(BOW, mount=horse(hit_points=1)), 40, count=2)
    scene = Scene("bx", [archers], [squad(man(BOW), 60, facing=WEST, aim="mount")])
    scene.fix(who=scene.blue, ATTACK=20)
    scene.fix(LAND=20)
    scene.fix(who=scene.red, LAND=1)
    scene.wait(lambda: len(scene.told(Happening.SLAIN)) == 2)
    scene.run(1)
    assert scene.status(scene.red) == Status.PINNED
    (order,) = scene.battle.obvious_orders(0, scene.reds, scene.blue)
    assert isinstance(order, Attack)
    assert order.manner is Manner.SHOOT
