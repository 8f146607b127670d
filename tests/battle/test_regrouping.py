"""Riders re-form between charges."""

import pytest

from game.battle.events import Happening
from game.battle.orders import Manner, Move, SetWeapons
from game.battle.vocabulary import Flag
from tests.battle.staging import EAST, WEST, Scene, gaps, man, rider, squad

RIDERS = 5


def after_a_charge(foes, book="2e", **field):
    scene = Scene(book, [squad(rider(), 25, count=RIDERS)], [foes], **field)
    scene.give(SetWeapons(scene.blues))
    scene.attack(scene.reds, Manner.CHARGE, scene.blue)
    scene.next(Happening.CHARGE)
    return scene


def regrouping(scene):
    return [scene.has(row, Flag.REGROUPING) for row in scene.reds]


def re_formed(scene):
    scene.wait(lambda: all(regrouping(scene)))
    scene.wait(lambda: not any(regrouping(scene)))
    return [scene.body(row) for row in scene.reds]


@pytest.mark.parametrize("book", ["2e", "bx", "dark-eye"])
def test_they_form_a_line_beyond_the_foe_and_strike_together_again(book):
    scene = after_a_charge(squad(man("spear"), 70, facing=WEST, count=5, formation="loose"), book)
    depths = [body["x"] for body in re_formed(scene)]
    assert min(depths) > 85
    assert max(depths) - min(depths) < 10
    scene.events.clear()
    scene.next(Happening.CHARGE)
    scene.run(1.5)
    assert len({event.actor for event in scene.told(Happening.CHARGE)}) > RIDERS / 2


def test_those_who_rode_through_pikes_from_behind_do_not_re_form_before_their_points():
    scene = after_a_charge(
        squad(man("pike"), 70, 45, EAST, count=5, formation="loose"), size=[140, 90]
    )
    assert all(body["x"] - 70 < abs(body["y"] - 45) / 2 for body in re_formed(scene))


def test_they_re_form_on_ground_that_can_be_galloped_over():
    foes = squad(man("spear"), 70, 45, WEST, count=5, formation="loose")
    mud = {"terrain": "mud", "polygon": [[90, 0], [140, 0], [140, 90], [90, 90]]}
    scene = after_a_charge(foes, size=[140, 90], features=[mud])
    bodies = re_formed(scene)
    assert sum(body["x"] for body in bodies) / RIDERS < 90


def test_a_new_order_ends_it():
    scene = after_a_charge(squad(man("spear"), 70, facing=WEST, count=5, formation="loose"))
    scene.wait(lambda: all(regrouping(scene)))
    scene.give(Move(scene.reds[:2], (120.0, 10.0)))
    assert regrouping(scene) == [False, False, True, True, True]


@pytest.mark.parametrize("movement", [6, 9, 12])
def test_men_who_run_after_them_do_not_keep_them_from_charging(movement):
    foes = squad(man(movement=movement), 150, 100, WEST, count=2)
    scene = Scene("2e", [squad(rider(), 100, 100, count=RIDERS)], [foes], size=[300, 200])
    scene.attack(scene.blues, Manner.MELEE, scene.red)
    scene.attack(scene.reds, Manner.CHARGE, scene.blue)
    scene.run(70)
    passes = 1 + sum(gap > 5 for gap in gaps(scene.told(Happening.CHARGE)))
    assert passes >= 4
