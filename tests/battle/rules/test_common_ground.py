import pytest
from pytest import approx

from game.battle.events import Happening
from game.battle.orders import Manner, SetDrill, Withdraw
from game.battle.vocabulary import Status
from tests.battle.staging import (
    BOOKS,
    BOW,
    LASSO,
    WEST,
    Scene,
    bonus,
    books_but,
    duel,
    gaps,
    man,
    rider,
    ring,
    roll_of,
    squad,
    strip,
)


def test_each_fighter_strikes_once_in_a_round_of_his_own():
    scene = Scene("2e", [squad(man(), 68.6, count=4)], [squad(man(), 70, 30, WEST, count=4)])
    scene.run(13)
    for row in scene.reds:
        assert set(gaps(scene.told(Happening.STRIKE, row))) == {3}
    assert len({scene.told(Happening.STRIKE, row)[-1].tick for row in scene.reds}) > 2


@pytest.mark.parametrize(("troop", "speed"), [(rider(), 12), (man(), 3.6)])
def test_movement_points_give_the_top_speed(troop, speed):
    scene = duel("2e", troop, man(), apart=65)
    scene.attack(scene.red, Manner.MELEE, scene.blue)
    scene.give(Withdraw((scene.blue,)))
    scene.run(6)
    assert scene.body(scene.blue)["speed"] == approx(3.6)
    assert scene.body(scene.red)["speed"] == approx(speed, rel=0.1)


@pytest.mark.parametrize(
    ("thac0", "face", "hits"), [(15, 10, True), (15, 9, False), (30, 20, True), (0, 1, False)]
)
@pytest.mark.parametrize("book", books_but("dark-eye"))
def test_a_blow_hits_on_the_number_needed_and_on_a_twenty_but_never_on_a_one(
    book, thac0, face, hits
):
    scene = duel(book, man(thac0=thac0), man())
    scene.fix(scene.red, ATTACK=face, DAMAGE=5)
    assert scene.next(Happening.STRIKE, scene.red).success == hits
    assert scene.lost(scene.blue) == 5 * hits


@pytest.mark.parametrize(("aim", "wounds"), [("rider", (8, 0)), ("mount", (0, 12))])
def test_rider_and_mount_are_two_bodies_and_a_large_one_takes_the_other_dice(aim, wounds):
    scene = duel("2e", man(), rider(), aim=aim)
    scene.fix(scene.red, ATTACK=15, DAMAGE=20)
    scene.next(Happening.STRIKE, scene.red)
    assert (scene.lost(scene.blue), scene.lost(scene.horse(scene.blue))) == wounds


@pytest.mark.parametrize("book", BOOKS)
def test_a_grab_ignores_armour_and_height_but_not_dexterity(book):
    scene = duel(book, man(LASSO), rider(armour_class=-2, dexterity=17), apart=8)
    roll = roll_of(scene.next(Happening.LASSO))
    assert (roll.needed, roll.modifiers, roll.edge) == (15 - 7, (), None)


def test_a_fallen_man_is_easier_to_hit_until_he_has_spent_a_round_getting_up():
    scene = Scene(
        "2e", [squad(man(LASSO), 64), *ring(man("pike"), 2, 70, radius=3)], [squad(rider(), 70)]
    )
    scene.fix(scene.red, ATTACK=20, TUG=1)
    scene.fix(STOP_SHORT=20)
    fell = scene.next(Happening.UNHORSED).tick
    assert scene.wait(lambda: scene.status(scene.blue) == Status.ACTIVE) == approx(3.4, abs=0.4)
    rose = scene.battle.tick
    scene.run(4)
    blows = [each for each in scene.told(Happening.STRIKE) if each.target == scene.blue]
    assert {bonus(each, None) for each in blows if fell < each.tick < rose} == {4}
    assert {bonus(each, None) for each in blows if each.tick > rose} == {0}
    assert not [
        each for each in scene.told(Happening.STRIKE, scene.blue) if fell < each.tick < rose
    ]
    assert scene.status(scene.horse(scene.blue)) == Status.ACTIVE


@pytest.mark.parametrize(("metres", "penalty"), [(20, 0), (40, -2), (60, -5)])
def test_range_makes_a_shot_harder_and_the_arrow_wounds_when_it_lands(metres, penalty):
    scene = duel("2e", man(BOW), man(), metres, features=[strip("water", 72 - metres, 68)])
    scene.attack(scene.red, Manner.SHOOT, scene.blue)
    scene.fix(ATTACK=20, DAMAGE=4)
    assert bonus(scene.next(Happening.SHOT), None) == penalty
    assert 0.4 < scene.wait(lambda: scene.lost(scene.blue) == 4) < 2


@pytest.mark.parametrize("troop", [man(BOW), rider(BOW)])
@pytest.mark.parametrize("metres", [20, 40, 68])
def test_the_odds_of_a_shot_are_for_the_range_that_it_will_be_made_at(troop, metres):
    scene = duel("bx", troop, man(), metres)
    shown = scene.battle.forecast(scene.red, Manner.SHOOT, scene.blue)
    scene.attack(scene.red, Manner.SHOOT, scene.blue)
    assert roll_of(scene.next(Happening.SHOT)).modifiers == shown.modifiers


def test_an_archer_with_an_empty_quiver_fights_with_a_dagger():
    scene = duel("2e", man(BOW | {"ammunition": 3}), man(), apart=12)
    scene.attack(scene.red, Manner.SHOOT, scene.blue)
    scene.next(Happening.OUT_OF_ARROWS)
    scene.attack(scene.red, Manner.MELEE, scene.blue)
    scene.fix(scene.red, ATTACK=20, DAMAGE=20)
    scene.next(Happening.STRIKE, scene.red)
    assert len(scene.told(Happening.SHOT)) == 3
    assert scene.lost(scene.blue) == 4


def test_archers_hold_their_fire_into_a_melee_and_when_told_to_shoot_may_hit_a_friend():
    scene = Scene("2e", [squad(man(BOW), 50), squad(man(), 68.6)], [squad(man(), 70, 30, WEST)])
    archer, friend = scene.reds
    scene.attack(archer, Manner.SHOOT, scene.blue)
    scene.run(5)
    assert not scene.told(Happening.SHOT)
    scene.give(SetDrill((archer,), shoot_into_melee=True))
    scene.fix(archer, ATTACK=20, DAMAGE=3)
    scene.fix(archer, times=1, ATTACK=1)
    assert scene.next(Happening.MISSILE_LANDS).target == friend
    assert (scene.lost(friend), scene.lost(scene.blue)) == (3, 0)


def test_a_squad_withdraws_by_its_own_edge_and_takes_its_mounts():
    scene = duel("2e", rider(), man(), apart=50)
    scene.give(Withdraw((scene.red,)))
    assert scene.next(Happening.LEFT_FIELD).x < 3
    assert scene.status(scene.red) == scene.status(scene.horse(scene.red)) == Status.FLED
    scene.run(1)
    assert scene.battle.outcome.winner == 1
    assert scene.battle.prizes(1).mounts == 0


@pytest.mark.parametrize(
    ("foes", "friends", "yields"), [(3, 0, True), (2, 0, False), (3, 1, False)]
)
def test_a_lone_unhorsed_knight_yields_to_those_who_surround_him(foes, friends, yields):
    knight = rider(ransom=500, mount=rider()["mount"] | {"hit_points": 1})
    blues = [squad(knight, 70), *[squad(man(movement=1), 75)] * friends]
    scene = Scene("2e", ring(man(), foes, 70, aim="mount"), blues)
    scene.fix(scene.red, ATTACK=20)
    scene.run(12)
    assert (scene.status(scene.blue) == Status.YIELDED) == yields
    assert scene.battle.prizes(0).gold == 500 * yields


def test_a_battle_in_which_nobody_can_reach_anybody_is_a_draw():
    reds, blues = [squad(man(), 3, 5)], [squad(man(), 17, 5)]
    scene = Scene("2e", reds, blues, size=[20, 10], features=[strip("water", 8, 12)])
    scene.attack(scene.red, Manner.MELEE, scene.blue)
    scene.wait(lambda: scene.battle.outcome, within=300)
    assert scene.battle.outcome.winner is None
