import pytest
from pytest import approx

from game.battle.events import Happening
from game.battle.orders import Aid, Dismount, Halt, Manner, MountUp, Move, SetWeapons
from game.battle.vocabulary import Status
from game.rules.dice import Purpose
from game.rules.ids import Rule
from tests.battle.staging import (
    BOOKS,
    BOW,
    Scene,
    bonus,
    books_but,
    by_book,
    duel,
    gaps,
    herd,
    horse,
    man,
    rider,
    roll_of,
    squad,
    strip,
)

SURVIVAL_GUIDES = {"oa", "dsg", "wsg"}
GOODS = [
    {"name": "Flask", "material": "glass"},
    {"name": "Jar", "material": "pottery"},
    {"name": "Lens", "material": "glass", "packed": True},
]


def seconds_down(scene, row):
    return scene.wait(lambda: scene.status(row) == Status.ACTIVE)


@pytest.mark.parametrize("book", BOOKS)
@pytest.mark.parametrize(
    ("attacker", "face", "unseats_in"),
    [
        (rider("short-sword"), 20, set()),
        (rider("mace"), 20, SURVIVAL_GUIDES),
        (rider("long-sword"), 20, {*SURVIVAL_GUIDES, "bx"}),
        (rider("spear"), 20, {*SURVIVAL_GUIDES, "bx", "2e", "majestic"}),
        (rider("spear"), 19, set()),
        (man("long-sword"), 20, set()),
        (man("spear"), 20, SURVIVAL_GUIDES),
        (man("spear"), 19, set()),
        (man("pike"), 20, {*SURVIVAL_GUIDES, "2e", "majestic"}),
        (man("pike"), 16, SURVIVAL_GUIDES),
        (man("pike"), 15, set()),
    ],
)
def test_which_blows_unseat(book, attacker, face, unseats_in):
    scene = duel(book, attacker, rider())
    scene.fix(scene.red, ATTACK=21 - face if book == "dark-eye" else face)
    scene.fix(KEEP_SEAT=1 if book == "bx" else 20)
    blow = scene.next(Happening.STRIKE, scene.red)
    assert blow.success
    assert (
        (Rule.UNSEATING_BLOW in blow.rules) == (not scene.rides(scene.blue)) == (book in unseats_in)
    )


@pytest.mark.parametrize(
    ("book", "terms"),
    by_book((0, 3, 1), wsg=(0, 3, 2), bx=(-11, 6, 1), dark_eye=(-2, 6, 1)),
)
def test_a_lance_unseats_a_rider_who_fails_to_keep_his_seat(book, terms):
    penalty, damage, rounds = terms
    for falls in (False, True):
        scene = duel(book, rider("heavy-lance"), rider(save_paralysis=5), apart=50)
        scene.fix(scene.red, ATTACK=scene.hit if book == "dark-eye" else 20, DAMAGE=3)
        scene.fix(FALL=20, KEEP_SEAT=16 - falls if book == "bx" else 12 + penalty + falls)
        scene.attack(scene.red, Manner.CHARGE, scene.blue)
        charge = scene.next(Happening.CHARGE)
        assert bonus(charge, Rule.UNSEATING_BLOW, Purpose.KEEP_SEAT) == penalty
        assert scene.rides(scene.blue) != falls
    assert scene.lost(scene.blue) == roll_of(charge, Purpose.DAMAGE).total + damage
    scene.give(Move((scene.red,), (130, 30)))
    assert seconds_down(scene, scene.blue) == approx(3 * rounds + 0.4, abs=0.3)


@pytest.mark.parametrize(
    ("weapon", "face", "falls"), [("pike", 16, True), ("pike", 15, False), ("spear", 20, False)]
)
def test_under_2e_a_long_set_weapon_unseats_from_sixteen(weapon, face, falls):
    scene = duel("2e", rider("heavy-lance"), man(weapon), apart=50)
    scene.give(SetWeapons((scene.blue,)))
    scene.attack(scene.red, Manner.CHARGE, scene.blue)
    scene.fix(scene.blue, ATTACK=face, FIRST_STRIKE=1)
    scene.fix(KEEP_SEAT=20)
    scene.next(Happening.SET_BLOW)
    assert scene.rides(scene.red) != falls
    assert bool(scene.told(Happening.CHARGE)) != falls


def horse_shot(book, land, *friends, troop=None, **field):
    """Red's mount has just been killed under him."""
    reds = [squad(troop or rider(mount=horse(hit_points=1)), 40), *friends]
    scene = Scene(book, reds, [squad(man(BOW | {"ammunition": 1}), 70, aim="mount")], **field)
    scene.fix(ATTACK=20, LAND=land, FALL=20, CRUSHED=20, HARD_GROUND=20, GOODS=12)
    scene.next(Happening.SLAIN, scene.horse(scene.red))
    assert not scene.rides(scene.red) and Rule.MOUNT_SLAIN in scene.rules
    return scene


@pytest.mark.parametrize(("book", "seconds"), by_book(0, bx=3))
def test_a_rider_who_gets_clear_of_his_dying_mount_is_unhurt(book, seconds):
    scene = horse_shot(book, 12)
    assert scene.status(scene.red) < Status.PRONE and not scene.lost(scene.red)
    assert seconds_down(scene, scene.red) == seconds


@pytest.mark.parametrize(
    ("book", "terms"), by_book((3, 1), oa=(0, 0), dsg=(3, 2), wsg=(3, 2), bx=(6, 1))
)
def test_one_who_does_not_falls_with_it(book, terms):
    scene = horse_shot(book, 11 if book == "bx" else 13)
    assert (scene.lost(scene.red), seconds_down(scene, scene.red) // 3) == terms
    assert Rule.PINNED not in scene.rules


@pytest.mark.parametrize("friend", [man(), rider()])
def test_under_bx_a_one_pins_him_until_a_friend_heaves_the_mount_off(friend):
    scene = horse_shot("bx", 1, squad(friend, 30))
    assert Rule.PINNED in scene.rules and scene.lost(scene.red) == 12
    assert scene.refusal(Halt((scene.red,))).rule is Rule.PINNED
    scene.run(10)
    scene.fix(HEAVE=3)
    scene.give(Aid((scene.reds[1],), scene.red))
    scene.next(Happening.HEAVE)
    assert scene.status(scene.red) == Status.PINNED
    scene.fix(HEAVE=2)
    assert scene.next(Happening.HEAVE).success
    assert gaps(scene.told(Happening.HEAVE)) == [3]
    assert seconds_down(scene, scene.red) == 3


def test_a_pinned_man_with_no_friend_standing_is_out_of_the_battle():
    scene = horse_shot("bx", 1)
    scene.run(1)
    assert scene.battle.outcome.winner == 1 and scene.battle.standing(0) == 0


@pytest.mark.parametrize("book", books_but("oa"))
@pytest.mark.parametrize(("ground", "more", "longer"), [("rocks", 3, 0), ("mud", -1, 3)])
def test_rocks_make_a_fall_harder_and_mud_softer_and_longer(book, ground, more, longer):
    face = 11 if book == "bx" else 13
    grass = horse_shot(book, face)
    usual = grass.lost(grass.red), seconds_down(grass, grass.red)
    assert Rule.HARD_LANDING not in grass.rules
    scene = horse_shot(book, face, ground=ground)
    assert Rule.HARD_LANDING in scene.rules
    assert scene.lost(scene.red) == usual[0] + more
    assert seconds_down(scene, scene.red) == approx(usual[1] + longer)


@pytest.mark.parametrize(("land", "broken"), [(13, [0]), (12, [])])
def test_a_fall_breaks_what_is_fragile_unpacked_and_unlucky(land, broken):
    scene = horse_shot("2e", land, troop=rider(mount=horse(hit_points=1), goods=GOODS))
    assert [each.amount for each in scene.told(Happening.GOODS_BROKE)] == broken
    assert (Rule.FRAGILE_GOODS in scene.rules) == bool(broken)


@pytest.mark.parametrize("book", BOOKS)
def test_getting_off_and_on_each_take_a_round_with_the_mount_standing(book):
    scene = Scene(book, [squad(rider(), 10)], [squad(man(), 135, 55)])
    steed = scene.horse(scene.red)
    scene.give(Move((scene.red,), (130, 30)))
    scene.run(4)
    scene.give(Dismount((scene.red,)))
    assert Rule.MOUNTING in scene.next(Happening.DISMOUNTED).rules
    assert scene.body(steed)["speed"] <= 1
    assert seconds_down(scene, scene.red) == 3
    scene.give(MountUp((scene.red,)))
    scene.wait(lambda: scene.status(scene.red) == Status.BUSY)
    assert scene.wait(lambda: scene.rides(scene.red)) == 3
    assert Rule.MOUNTING in scene.told(Happening.MOUNTED)[0].rules
    assert Rule.HORSE_PRIZE not in scene.rules


def test_a_rider_leads_three_mounts_at_a_trot():
    scene = Scene("2e", [squad(rider(), 30)], [squad(man(), 135, 55), herd(horse(), 45, count=5)])
    loose = scene.blues[1:]
    scene.give(MountUp((scene.red,), loose[0]))
    scene.run(15)
    led = [row for row in loose if scene.body(row)["rope"] == scene.red]
    assert len(led) == 3 and Rule.MOUNTING in scene.rules
    assert scene.refusal(MountUp((scene.red,))).rule is Rule.MOUNTING
    scene.give(Move((scene.red,), (120, 10)))
    scene.run(8)
    assert 0.35 * 12 <= scene.body(scene.red)["speed"] < 0.75 * 12
    scene.wait(lambda: max(scene.apart(scene.red, row) for row in led) < 8, within=10)


def test_a_rider_does_not_outrun_the_mount_that_he_leads():
    blues = [squad(man(), 135, 55), herd(horse(movement=9), 20)]
    scene = Scene("2e", [squad(rider(), 12)], blues)
    scene.give(MountUp((scene.red,), scene.blues[1]))
    scene.wait(lambda: scene.body(scene.blues[1])["rope"] == scene.red)
    scene.attack(scene.red, Manner.MELEE, scene.blue)
    while scene.apart(scene.red, scene.blue) > 10:
        scene.run(1)
        assert scene.apart(scene.red, scene.blues[1]) < 12


def test_a_flier_does_not_wait_for_a_led_horse_that_cannot_cross():
    blues = [squad(man(), 135, 55), herd(horse(), 20)]
    scene = Scene(
        "2e", [squad(rider(mount="griffon"), 12)], blues, features=[strip("water", 40, 50)]
    )
    scene.give(MountUp((scene.red,), scene.blues[1]))
    scene.wait(lambda: scene.body(scene.blues[1])["rope"] == scene.red)
    scene.give(Move((scene.red,), (120, 10)))
    scene.wait(lambda: scene.body(scene.red)["x"] > 115, within=30)


@pytest.mark.parametrize("book", BOOKS)
def test_a_mount_taken_alive_is_a_prize_with_its_saddlebags(book):
    blues = [squad(man(), 135, 55), herd(horse(value=400, saddlebags=25), 40)]
    scene = Scene(book, [squad(man(), 30)], blues)
    scene.give(MountUp((scene.red,), scene.blues[1]))
    scene.next(Happening.MOUNTED)
    assert {Rule.HORSE_PRIZE, Rule.FRAGILE_GOODS} <= scene.rules
    assert scene.battle.prizes(0) == (1, 425)


@pytest.mark.parametrize(("aim", "prizes"), [("rider", (1, 150)), ("mount", (0, 0))])
def test_the_victor_takes_the_living_mounts_left_on_the_field(aim, prizes):
    scene = duel("2e", man(), rider(hit_points=1, mount=horse(hit_points=1)), aim=aim)
    scene.fix(scene.red, ATTACK=15)
    scene.wait(lambda: scene.battle.outcome)
    assert scene.battle.prizes(0) == prizes
    assert (Rule.HORSE_PRIZE in scene.rules) == bool(prizes[0])
