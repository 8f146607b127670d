"""What becomes of an attack when its quarry breaks."""

import pytest

from game.battle.orders import Manner, SetDrill
from game.battle.vocabulary import Flag
from game.content.drill import Stance
from tests.battle.staging import Scene, man, rider, squad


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


def test_a_broken_squad_is_chased_if_that_is_the_order():
    scene = broken_by_a_charge(Stance.HOLD)
    scene.attack(scene.red, Manner.CHARGE, scene.blue)
    scene.run(1)
    assert has_orders(scene)
