import pytest

from game.battle.events import Happening
from game.battle.orders import ClearWork, LayTrap, Manner, Move, PlantStakes, SetDrill
from game.battle.vocabulary import Status
from game.content.drill import Gait
from game.content.level import TrapKind
from game.rules.dice import Purpose
from game.rules.ids import Rule
from tests.battle.staging import BOOKS, Scene, bonus, horse, man, rider, squad, strip

STAKES, TRAP = Happening.STAKES, Happening.TRAP
BYSTANDER = squad(man(), 135, 55)
BLUE = 1


def at_stakes(book, troop=None, depth=3, gait=Gait.GALLOP):
    scene = Scene(
        book, [squad(troop or rider(), 30)], [BYSTANDER], features=[strip("stakes", 60, 60 + depth)]
    )
    scene.fix(ENTER_STAKES=12, STAKES_HIT=4, DAMAGE=1)
    scene.give(SetDrill((scene.red,), gait=gait))
    scene.give(Move((scene.red,), (80, 30), through_stakes=True))
    return scene


def crossed(scene):
    scene.wait(lambda: scene.body(scene.red)["x"] > 75, within=40)
    return [each.amount for each in scene.told(Happening.WOUNDED, scene.horse(scene.red))]


@pytest.mark.parametrize("book", BOOKS)
@pytest.mark.parametrize(("barding", "stakes"), [(None, 3), ("chain", 2), ("plate", 1)])
def test_a_belt_of_stakes_is_one_wound_which_barding_lessens(book, barding, stakes):
    scene = at_stakes(book, rider(mount=horse(barding=barding)))
    assert crossed(scene) == [2 * stakes]
    assert Rule.STAKES in scene.rules and not scene.lost(scene.red)
    assert (Rule.WOUNDED_MOUNT in scene.rules) == (book != "bx")


@pytest.mark.parametrize("gait", [Gait.WALK, Gait.GALLOP])
@pytest.mark.parametrize("belts", [1, 2, 3])
def test_each_belt_wounds_at_any_speed(gait, belts):
    assert crossed(at_stakes("2e", depth=3 * belts, gait=gait)) == [6] * belts


@pytest.mark.parametrize("gait", Gait)
def test_a_mount_that_refuses_the_stakes_never_gets_through(gait):
    scene = at_stakes("2e", gait=gait)
    scene.fix(ENTER_STAKES=13)
    assert not scene.next(STAKES).success
    for _ in range(80):
        scene.run(0.25)
        assert scene.body(scene.red)["x"] < 61
    assert not scene.lost(scene.horse(scene.red))


def test_men_on_foot_cross_stakes_unharmed():
    scene = at_stakes("2e", man())
    scene.wait(lambda: scene.body(scene.red)["x"] > 75)
    assert Rule.STAKES not in scene.rules


@pytest.mark.parametrize("through", [True, False])
def test_stakes_planted_before_the_battle_cost_hours_and_riders_go_round_them(through):
    scene = Scene("2e", [squad(rider(), 30)], [BYSTANDER], {"hours": 6})
    give = scene.battle.give
    assert [give(BLUE, PlantStakes((60, y))) for y in (26, 29, 32)] == [None] * 3
    assert give(BLUE, PlantStakes((60, 35))).rule is Rule.STAKES
    assert give(BLUE, ClearWork((60, 26))) is None and scene.battle.frame().hours == (0, 2)
    assert len(scene.battle.frame().seen_by(0).works) == 2
    scene.fix(ENTER_STAKES=1, STAKES_HIT=4, DAMAGE=1)
    scene.give(Move((scene.red,), (80, 30), through_stakes=through))
    assert crossed(scene) == [6] * through
    assert give(BLUE, PlantStakes((60, 26))) is not None


def test_a_charge_goes_round_stakes():
    belt = {"terrain": "stakes", "line": [[50, 22], [50, 38]], "width": 3}
    scene = Scene("2e", [squad(rider(), 20)], [squad(man(), 85)], features=[belt])
    scene.attack(scene.red, Manner.CHARGE, scene.blue)
    scene.next(Happening.CHARGE)
    assert Rule.STAKES not in scene.rules


def trapped(book, kind, troop=None, gait=Gait.GALLOP, **field):
    scene = Scene(book, [squad(troop or rider(), 30)], [BYSTANDER], {"hours": 1}, **field)
    assert scene.battle.give(BLUE, LayTrap(kind, (65, 30), (0, 1))) is None
    scene.fix(NOTICE=6, FALL=20)
    scene.give(SetDrill((scene.red,), gait=gait))
    scene.give(Move((scene.red,), (110, 30)))
    return scene


def is_known(scene):
    return bool(scene.battle.frame().seen_by(0).works)


@pytest.mark.parametrize("book", BOOKS)
@pytest.mark.parametrize("kind", TrapKind)
def test_a_rope_takes_the_rider_and_a_tripwire_the_mount_too(book, kind):
    scene = trapped(book, kind)
    scene.fix(AVOID_TRAP=20)
    scene.wait(lambda: scene.body(scene.red)["x"] > 63)
    assert not is_known(scene) and Rule.ROPE_TRAP not in scene.rules
    assert Rule.ROPE_TRAP in scene.next(TRAP).rules and is_known(scene)
    steed, wire = scene.horse(scene.red), kind is TrapKind.TRIPWIRE
    assert (scene.status(scene.red), scene.lost(scene.red)) == (Status.PRONE, 6)
    assert (scene.status(steed) == Status.PRONE, scene.lost(steed)) == (wire, 6 * wire)
    scene.run(5)
    assert scene.status(steed) == Status.ACTIVE and len(scene.told(TRAP)) == 1


@pytest.mark.parametrize("kind", TrapKind)
@pytest.mark.parametrize(("gait", "penalty"), [(Gait.WALK, -1), (Gait.GALLOP, -5)])
def test_a_riding_check_that_speed_makes_harder_avoids_a_trap(kind, gait, penalty):
    scene = trapped("2e", kind, gait=gait)
    scene.fix(AVOID_TRAP=12 + penalty)
    assert bonus(scene.next(TRAP), Rule.ROPE_TRAP, Purpose.AVOID_TRAP) == penalty
    scene.run(2)
    assert scene.rides(scene.red) and len(scene.told(TRAP)) == 1


def test_a_man_on_foot_may_notice_a_trap_and_does_not_spring_it():
    scene = trapped("2e", TrapKind.TRIPWIRE, man())
    scene.fix(NOTICE=1)
    assert Rule.ROPE_TRAP in scene.next(Happening.NOTICE_TRAP).rules and is_known(scene)
    scene.wait(lambda: scene.body(scene.red)["x"] > 70)
    assert not scene.told(TRAP)


def test_a_side_is_not_caught_by_its_own_traps():
    traps = {"traps": [{"kind": "rope", "line": [[65, 20], [65, 40]]}]}
    scene = Scene("2e", [BYSTANDER], [squad(rider(), 30)], traps)
    scene.give(Move((scene.blue,), (100, 30)))
    scene.wait(lambda: scene.body(scene.blue)["x"] > 70)
    assert not scene.told(TRAP)
