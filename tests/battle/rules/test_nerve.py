import pytest

from game.battle.events import Happening
from game.battle.orders import Attack, Dismount, Halt, Manner, MountUp, Move
from game.battle.vocabulary import Flag, Pose, Status
from game.rules.dice import Purpose
from game.rules.ids import Rule
from tests.battle.staging import (
    BOOKS,
    BOW,
    EAST,
    LASSO,
    WEST,
    Scene,
    bonus,
    books_but,
    duel,
    gaps,
    horse,
    man,
    rider,
    ring,
    roll_of,
    squad,
)

STARTLE, NERVE, BOLTED = Happening.STARTLE, Happening.NERVE, Happening.BOLTED
HACK = horse(trained=False)
BOLTING_BOOKS = books_but("bx", "dark-eye")
SPELL = {"based_on": "fire-bolt", "damage": "1", "ranges": [50, 50, 50], "ammunition": 1}


def shot_at(book, mount=None, damage=3, arrows=1, **more):
    """Red rides east past nothing, and an archer behind him wounds his mount."""
    archer = squad(man(BOW | {"damage_large": str(damage), "ammunition": arrows}), 10, aim="mount")
    scene = Scene(book, [squad(rider(mount=mount or horse()), 30)], [archer], **more)
    scene.fix(scene.blue, ATTACK=20)
    return scene


@pytest.mark.parametrize(
    ("book", "mount", "calm_on"),
    [(book, horse(), 90) for book in books_but("bx")]
    + [(book, HACK, 10) for book in books_but("bx", "dsg")],
)
def test_a_mount_coming_into_a_fight_may_turn_nervous_and_then_checks_each_round(
    book, mount, calm_on
):
    for face in (calm_on, calm_on + 1):
        scene = duel(book, rider(mount=mount), man(), apart=2)
        scene.fix(STARTLE=face)
        scene.run(7)
        (test,) = scene.told(STARTLE)
        assert Rule.STARTLE in test.rules and test.success == (face == calm_on)
        assert scene.has(scene.horse(scene.red), Flag.NERVOUS) != test.success
        assert bool(scene.told(NERVE)) != test.success
        assert gaps(scene.told(NERVE)) == [3, 3] * (not test.success)


def test_a_nervous_mount_that_fails_bolts_and_a_warhorse_is_then_calm():
    scene = duel("2e", man(), rider(), blue_facing=EAST)
    scene.fix(STARTLE=100, NERVE=10, STAY_ON=1, REGAIN_CONTROL=1)
    assert Rule.BOLTING in scene.next(BOLTED).rules
    scene.next(Happening.REGAIN_CONTROL)
    assert not scene.has(scene.horse(scene.blue), Flag.NERVOUS | Flag.BOLTING | Flag.SHY)


def test_a_mount_is_tested_again_when_it_comes_back_to_a_fight_after_calm():
    scene = duel("2e", rider(), man())
    scene.run(1)
    scene.give(Move((scene.red,), (30, 30)))
    scene.run(16)
    assert len(scene.told(STARTLE)) == 1
    scene.attack(scene.red, Manner.MELEE, scene.blue)
    scene.next(STARTLE)


@pytest.mark.parametrize(
    ("foe", "apart", "startles"),
    [
        (rider(mount=horse(based_on="dire-wolf", frightens_horses=True)), 7, True),
        (rider(), 7, False),
        (man(SPELL), 30, True),
        (man(BOW), 30, False),
    ],
)
def test_a_wolf_or_a_spell_startles_a_mount(foe, apart, startles):
    scene = duel("2e", rider(), foe, apart)
    scene.fix(STARTLE=100)
    scene.run(5)
    assert bool(scene.told(NERVE, scene.horse(scene.red))) == startles


def test_under_bx_an_untrained_mount_checks_before_it_closes_and_flees_each_time_it_fails():
    scene = duel("bx", rider(mount=HACK), man(), apart=20)
    scene.attack(scene.red, Manner.MELEE, scene.blue)
    scene.fix(NERVE=10)
    for _ in range(3):
        assert Rule.STARTLE in scene.next(NERVE).rules
        assert scene.apart(scene.red, scene.blue) > 4
        scene.wait(lambda: not scene.has(scene.horse(scene.red), Flag.BOLTING))
        assert scene.apart(scene.red, scene.blue) > 15 and scene.rides(scene.red)
    scene.fix(NERVE=1)
    scene.next(Happening.STRIKE, scene.red)
    scene.events.clear()
    scene.run(9)
    assert gaps(scene.told(NERVE)) == [3, 3]


def test_under_bx_a_warhorse_is_not_startled():
    scene = duel("bx", rider(), man())
    scene.run(7)
    assert Rule.STARTLE not in scene.rules and not scene.told(STARTLE)


@pytest.mark.parametrize("book", BOLTING_BOOKS)
def test_each_wound_to_a_mount_needs_a_riding_check_or_it_bolts(book):
    scene = shot_at(book, arrows=2)
    scene.fix(HOLD_MOUNT=12)
    assert Rule.WOUNDED_MOUNT in scene.next(Happening.MISSILE_LANDS).rules
    assert not scene.told(BOLTED)
    scene.fix(HOLD_MOUNT=13)
    scene.next(Happening.MISSILE_LANDS)
    assert scene.told(BOLTED)


@pytest.mark.parametrize("face", [1, 10])
def test_under_bx_a_warhorse_checks_morale_once_at_half_its_hit_points(face):
    scene = shot_at("bx", horse(movement=2), damage=25, arrows=3)
    scene.fix(NERVE=face, HOLD_MOUNT=20)
    wounds = [scene.next(Happening.MISSILE_LANDS) for _ in range(3)]
    assert [Rule.WOUNDED_MOUNT in each.rules for each in wounds] == [False, True, False]
    assert len(scene.told(BOLTED)) == (face == 10)
    assert scene.rides(scene.red) and not scene.told(Happening.STAY_ON)


@pytest.mark.parametrize(("face", "falls"), [(10, False), (11, True)])
def test_under_dark_eye_a_wounded_mount_throws_its_rider_and_does_not_bolt(face, falls):
    scene = shot_at("dark-eye", damage=14)
    scene.fix(KEEP_SEAT=face, FALL=20)
    assert bonus(scene.next(Happening.MISSILE_LANDS), Rule.WOUNDED_MOUNT, Purpose.KEEP_SEAT) == -2
    assert (not scene.rides(scene.red), scene.lost(scene.red)) == (falls, 6 * falls)
    assert not scene.told(BOLTED)


def bolting(mount=None, **more):
    scene = shot_at("2e", mount, **more)
    scene.fix(HOLD_MOUNT=20, STAY_ON=1, REGAIN_CONTROL=20)
    return scene


def test_a_bolting_mount_throws_a_rider_who_fails_his_check():
    scene = bolting()
    scene.fix(STAY_ON=13, FALL=20)
    assert Rule.BOLTING in scene.next(Happening.STAY_ON).rules
    assert (scene.status(scene.red), scene.lost(scene.red)) == (Status.PRONE, 3)
    scene.run(12)
    loose = scene.body(scene.horse(scene.red))
    assert loose["x"] > 45 and loose["speed"] == 0


def test_a_bolting_mount_runs_straight_until_its_rider_masters_it_and_takes_up_his_order():
    scene = bolting()
    scene.next(BOLTED)
    scene.give(Move((scene.red,), (60, 10)))
    assert not scene.next(Happening.REGAIN_CONTROL).success
    scene.fix(REGAIN_CONTROL=12)
    assert scene.next(Happening.REGAIN_CONTROL).success
    assert gaps(scene.told(Happening.REGAIN_CONTROL)) == [3]
    assert scene.body(scene.red)["x"] > 75 and abs(scene.body(scene.red)["y"] - 30) < 0.5
    scene.wait(lambda: abs(scene.body(scene.red)["y"] - 10) < 2)


def test_a_bolt_ends_in_exhaustion_after_five_rounds():
    scene = bolting(horse(movement=10))
    scene.next(BOLTED)
    assert scene.wait(lambda: not scene.has(scene.horse(scene.red), Flag.BOLTING)) == 15


def test_a_bolting_mount_that_is_penned_in_lashes_out_at_friend_and_foe():
    walls = [
        {"terrain": "wall", "line": [[66, 27], [73, 27], [73, 33], [66, 33], [66, 27]], "width": 2}
    ]
    reds = [squad(rider(mount=horse(attacks=["1d4"])), 69.5), squad(man(), 70.8, 31)]
    scene = Scene("2e", reds, [squad(man(), 68.2, 29)], features=walls)
    scene.fix(STARTLE=100, NERVE=10, STAY_ON=1, REGAIN_CONTROL=20)
    bolted = scene.next(BOLTED).tick
    scene.run(14.5)
    assert all(each.tick < bolted + 10 for each in scene.told(Happening.STRIKE, scene.red))
    kicks = scene.told(Happening.MOUNT_ATTACK)
    assert {each.target for each in kicks} == {scene.reds[1], scene.blue}
    assert len(kicks) >= 4 and min(gaps(kicks)) >= 3
    assert all(Rule.BOLTING in each.rules for each in kicks)


def test_a_bolting_mount_hemmed_in_by_men_lashes_out():
    scene = Scene(
        "2e", [squad(rider(mount=horse(attacks=["1d4"])), 70)], ring(man(), 7, 70, radius=1.2)
    )
    scene.fix(STARTLE=100, NERVE=10, STAY_ON=1, REGAIN_CONTROL=20)
    scene.next(BOLTED)
    assert Rule.BOLTING in scene.next(Happening.MOUNT_ATTACK, within=4).rules


def test_an_untrained_mount_that_has_bolted_will_not_enter_melee_again():
    scene = bolting(HACK)
    scene.fix(REGAIN_CONTROL=1)
    scene.next(Happening.REGAIN_CONTROL)
    assert scene.refusal(Attack((scene.red,), Manner.CHARGE, scene.blue)).rule is Rule.BOLTING
    scene.attack(scene.red, Manner.MELEE, scene.blue)
    scene.next(Happening.STRIKE, scene.red)
    assert Rule.BOLTING in scene.told(Happening.DISMOUNTED)[0].rules


@pytest.mark.parametrize("book", BOLTING_BOOKS)
def test_a_bonded_mount_takes_no_fright_from_a_fight_or_a_wound(book):
    scene = duel(book, man(), rider(mount=horse(bonded=True)), aim="mount")
    scene.fix(ATTACK=15, STARTLE=100, NERVE=10, HOLD_MOUNT=20)
    assert Rule.BONDED_MOUNT in scene.next(STARTLE).rules
    assert Rule.BONDED_MOUNT in scene.next(Happening.STRIKE, scene.red).rules
    assert not scene.told(NERVE) + scene.told(BOLTED)


@pytest.mark.parametrize("book", BOOKS)
def test_a_bonded_mount_bucks_until_a_stranger_is_off_but_carries_its_own_rider(book):
    reds = [squad(rider(mount=horse(bonded=True)), 30), squad(man(), 34)]
    scene = Scene(book, reds, [squad(man(), 130)])
    (paladin, stranger), steed = scene.reds, scene.horse(scene.red)
    scene.give(Dismount((paladin,)))
    scene.run(1)
    scene.fix(STAY_ON=1)
    scene.give(MountUp((stranger,), steed))
    scene.next(Happening.MOUNTED)
    scene.give(Move((stranger,), (100, 30)))
    assert Rule.BONDED_MOUNT in scene.next(Happening.STAY_ON).rules
    scene.fix(STAY_ON=20)
    assert scene.next(Happening.UNHORSED, stranger).x < 33
    scene.give(MountUp((paladin,), steed))
    scene.next(Happening.MOUNTED, paladin)
    scene.run(7)
    assert scene.rides(paladin)


@pytest.mark.parametrize("book", BOOKS)
@pytest.mark.parametrize(
    ("light", "mount", "torches", "moves"),
    [
        ("dark", horse(), False, False),
        ("dark", horse(), True, True),
        ("dark", horse(sees_in_dark=True), False, True),
        ("dim", horse(), False, True),
    ],
)
def test_horses_will_not_move_in_total_darkness(book, light, mount, torches, moves):
    reds = [squad(rider(mount=mount), 30, torches=torches)]
    scene = Scene(book, reds, [squad(man(), 130)], light=light)
    scene.give(Move((scene.red,), (70, 30)))
    scene.run(4)
    assert (scene.body(scene.red)["x"] > 30.1) == moves
    assert (Rule.DARKNESS in scene.rules) != moves


def test_a_horse_stops_at_the_edge_of_the_firelight_and_its_rider_goes_on_on_foot():
    scene = duel("2e", rider(), man(), 40, light="dark", props=[{"kind": "fire", "at": [30, 30]}])
    scene.attack(scene.red, Manner.MELEE, scene.blue)
    off = scene.next(Happening.DISMOUNTED)
    assert 34 < off.x < 43 and Rule.DARKNESS in off.rules
    scene.next(Happening.STRIKE, scene.red)


@pytest.mark.parametrize(("fire_at", "penalty"), [(50, -2), (70, 0)])
def test_a_shot_into_dim_ground_is_harder(fire_at, penalty):
    fire = {"kind": "fire", "at": [fire_at, 30]}
    scene = duel("2e", man(BOW), man(), apart=20, light="dim", props=[fire])
    shown = scene.battle.forecast(scene.red, Manner.SHOOT, scene.blue)
    shot = scene.next(Happening.SHOT)
    assert bonus(shot, Rule.DARKNESS) == penalty
    assert shown.modifiers == roll_of(shot).modifiers


@pytest.mark.parametrize(("light", "metres"), [("lit", 80), ("dim", 25), ("dark", 8)])
def test_sleepers_wake_when_the_sentry_sees_a_foe(light, metres):
    blues = [squad(man(), 120, asleep=True), squad(man(), 100, 30, WEST)]
    scene = Scene("2e", [squad(man(), 100 - metres - 10)], blues, light=light)
    scene.run(2)
    assert scene.status(scene.blue) == Status.ASLEEP
    assert scene.refusal(Halt((scene.blue,))).rule is Rule.DARKNESS
    scene.give(Move((scene.red,), (99, 30)))
    assert Rule.DARKNESS in scene.next(Happening.ALARM).rules
    assert metres - 3 < scene.apart(scene.red, scene.blues[1]) <= metres
    scene.wait(lambda: scene.status(scene.blue) == Status.ACTIVE, within=7)


def under_fire(book, count=8):
    """Each shot that Red is told to take kills the man it is aimed at."""
    blues = [squad(man(hit_points=1), 70, 30, WEST, count=count), squad(man(), 135, 55)]
    scene = Scene(book, [squad(man(BOW | {"rate": 1}), 40)], blues)
    scene.fix(ATTACK=20)
    return scene


def kill(scene, victim):
    scene.attack(scene.red, Manner.SHOOT, victim)
    scene.next(Happening.SLAIN, victim)
    scene.run(0.55)


@pytest.mark.parametrize("book", BOOKS)
def test_a_squad_checks_morale_at_a_quarter_and_half_lost_and_when_its_leader_falls(book):
    scene = under_fire(book)
    men = sorted(scene.blues[:8], key=lambda row: scene.has(row, Flag.LEADER))
    checks = []
    for victim in (*men[:5], men[-1]):
        kill(scene, victim)
        checks.append(len(scene.told(Happening.MORALE)))
    assert checks == [0, 1, 1, 2, 2, 3]
    assert Rule.ROUT in scene.rules


def test_a_broken_squad_flees_heeds_no_order_and_rallies_once_it_is_clear():
    scene = under_fire("2e", count=4)
    scene.fix(MORALE=10, RALLY=10)
    kill(scene, scene.blue)
    scene.fix(ATTACK=1)
    survivor = scene.blues[1]
    assert scene.refusal(Halt((survivor,))).rule is Rule.ROUT
    assert not scene.next(Happening.RALLY).success
    scene.fix(RALLY=1)
    assert scene.next(Happening.RALLY).success
    assert scene.body(survivor)["x"] > 100
    assert scene.refusal(Halt((survivor,))) is None


def test_a_lasso_stops_a_loose_mount_that_is_bolting():
    reds = [squad(man(BOW), 70, 10, aim="mount"), squad(man(LASSO), 58, 32)]
    scene = Scene("2e", reds, [squad(rider(), 70, 30, WEST)])
    archer, thrower = scene.reds
    mount = scene.horse(scene.blue)
    scene.fix(ATTACK=20, HOLD_MOUNT=20, STAY_ON=20)
    scene.next(Happening.UNHORSED)
    scene.fix(archer, ATTACK=1)
    scene.attack(thrower, Manner.LASSO, mount)
    scene.wait(lambda: scene.body(mount)["pose"] == Pose.REAR)
    assert scene.body(mount)["rope"] == thrower and not scene.has(mount, Flag.BOLTING)
