import pytest

from game.battle.events import Happening
from game.battle.orders import Attack, Manner, Move, SetWeapons
from game.battle.vocabulary import Status
from game.rules.dice import Purpose
from game.rules.ids import Rule
from tests.battle.staging import (
    BOOKS,
    BOW,
    EAST,
    LASSO,
    NORTH,
    SOUTH,
    Scene,
    bonus,
    books_but,
    by_book,
    duel,
    gaps,
    horse,
    man,
    rider,
    roll_of,
    squad,
)

STRIKE = Happening.STRIKE
FLAT = {"based_on": "majestic", "options": ["flat-advantage"]}
KICKER = horse(attacks=["1d4", "1d4"])
HACK = horse(trained=False)


@pytest.mark.parametrize(
    ("book", "small", "medium", "large", "huge"),
    [
        ("2e", 1, 1, 0, 0),
        ("oa", 1, 1, 1, 1),
        ("dsg", 1, 1, 1, 1),
        ("wsg", -1, 1, 0, 0),
        ("bx", 1, 1, 0, -1),
        (FLAT, 4, 4, 4, 4),
        ("dark-eye", 2, 2, 2, 2),
    ],
)
def test_height_advantage_goes_by_the_size_of_the_foe(book, small, medium, large, huge):
    for size, expected in {"small": small, "medium": medium, "large": large, "huge": huge}.items():
        scene = duel(book, rider(), man(size=size), apart=2.4)
        assert bonus(scene.next(STRIKE, scene.red), Rule.HEIGHT_ADVANTAGE) == expected


def test_height_advantage_under_bx_is_lost_to_higher_ground():
    hill = {"height": 12, "circle": [80, 30], "radius": 20}
    scene = duel("bx", rider(), man(), features=[hill])
    assert bonus(scene.next(STRIKE, scene.red), Rule.HEIGHT_ADVANTAGE) == 0


def test_majestic_favours_the_rider_and_hinders_the_man_on_foot():
    scene = duel("majestic", rider(), man())
    scene.run(4)
    down, up = (scene.told(STRIKE, row)[0] for row in (scene.red, scene.blue))
    assert roll_of(down).edge.favoured and Rule.HEIGHT_ADVANTAGE in down.rules
    assert not roll_of(up).edge.favoured and Rule.STRIKING_UPWARD in up.rules


@pytest.mark.parametrize("book", BOOKS)
def test_two_riders_have_no_height_between_them(book):
    scene = duel(book, rider(), rider())
    scene.run(4)
    assert len(scene.told(STRIKE)) >= 2
    assert not scene.rules & {Rule.HEIGHT_ADVANTAGE, Rule.STRIKING_UPWARD}


@pytest.mark.parametrize(
    ("book", "penalty"), [*by_book(-1, oa=0, dsg=0, majestic=0, dark_eye=0), (FLAT, -4)]
)
def test_striking_upward_is_harder_only_at_the_rider(book, penalty):
    scene = duel(book, man(), rider())
    assert bonus(scene.next(STRIKE, scene.red), Rule.STRIKING_UPWARD) == penalty
    scene = duel(book, man(), rider(), aim="mount")
    assert Rule.STRIKING_UPWARD not in scene.next(STRIKE, scene.red).rules


@pytest.mark.parametrize(
    ("book", "aim", "face", "struck"),
    [
        ("dsg", "rider", 10, "mount"),
        ("oa", "rider", 10, "mount"),
        ("dsg", "rider", 11, "rider"),
        ("dsg", "mount", 8, "mount"),
        ("wsg", "rider", 10, "mount"),
        ("wsg", "rider", 11, "rider"),
        ("wsg", "rider", 9, None),
        ("bx", "rider", 11, "mount"),
        ("bx", "mount", 8, "rider"),
        ("2e", "rider", 11, "rider"),
        ("2e", "rider", 10, None),
        ("majestic", "rider", 10, "rider"),
        ("dark-eye", "rider", 14, "rider"),
    ],
)
def test_a_stray_blow_lands_on_the_other_body(book, aim, face, struck):
    scene = duel(book, man(), rider(), aim=aim)
    scene.fix(scene.red, ATTACK=face, DAMAGE=20)
    blow = scene.next(STRIKE, scene.red)
    assert (Rule.STRAY_BLOW in blow.rules) == (struck not in (aim, None))
    assert bool(scene.lost(scene.blue)) == (struck == "rider")
    assert scene.lost(scene.horse(scene.blue)) == 12 * (struck == "mount")


@pytest.mark.parametrize("book", books_but("majestic", "dark-eye"))
def test_a_warhorse_strikes_twice_a_round_from_the_second_round_and_after_its_rider(book):
    scene = duel(book, rider(mount=KICKER), man())
    scene.fix(scene.horse(scene.red), ATTACK=20, DAMAGE=3)
    first = scene.next(Happening.MOUNT_ATTACK)
    assert 60 <= first.tick < 120 and Rule.MOUNT_ATTACKS in first.rules
    assert scene.told(STRIKE, scene.red)
    assert scene.lost(scene.blue) == 6
    scene.run(10)
    assert gaps(scene.told(Happening.MOUNT_ATTACK)) == [pytest.approx(3, abs=0.5)] * 3


def test_a_warhorse_turns_to_face_a_foe_behind_it_before_it_strikes():
    scene = duel("2e", man(), rider(mount=KICKER), blue_facing=EAST)
    scene.next(Happening.MOUNT_ATTACK)
    assert scene.body(scene.blue)["heading_x"] < -0.5


@pytest.mark.parametrize(
    ("book", "mount", "foe", "attacks"),
    [
        ("2e", KICKER, rider(), True),
        ("2e", KICKER | {"trained": False}, man(), False),
        ("majestic", KICKER, man(), True),
        ("majestic", KICKER, rider(), False),
        ("dark-eye", KICKER, man(), False),
    ],
)
def test_which_mounts_attack_and_whom(book, mount, foe, attacks):
    scene = duel(book, rider(mount=mount), foe)
    scene.run(10)
    assert (Rule.MOUNT_ATTACKS in scene.rules) == attacks


@pytest.mark.parametrize("book", ["2e", "majestic"])
def test_a_mount_does_not_attack_during_a_charge(book):
    scene = duel(book, rider("heavy-lance", mount=KICKER), man(), apart=40)
    scene.attack(scene.red, Manner.CHARGE, scene.blue)
    scene.run(20)
    assert len(scene.told(Happening.CHARGE)) >= 2
    assert not scene.told(Happening.MOUNT_ATTACK)


@pytest.mark.parametrize("book", ["2e", "majestic"])
@pytest.mark.parametrize(("hooves", "better"), [("1d2", STRIKE), ("2d8", Happening.MOUNT_ATTACK)])
def test_with_rider_or_mount_only_the_better_of_the_two_attacks(book, hooves, better):
    rules = {"based_on": book, "options": ["rider-or-mount"]}
    scene = duel(rules, rider(mount=horse(attacks=[hooves])), man())
    scene.run(20)
    attacks = [each for each in scene.events if each.target == scene.blue and roll_of(each)]
    assert len(attacks) >= 5 and min(gaps(attacks)) >= 3
    assert attacks[-1].what is attacks[-2].what is better


@pytest.mark.parametrize(
    ("book", "penalty"), [each for each in by_book(-2, bx=0) if each[0] != "dsg"]
)
def test_a_skittish_mount_spoils_blows_and_shots(book, penalty):
    scene = duel(book, rider(mount=HACK), man())
    assert bonus(scene.next(STRIKE, scene.red), Rule.SKITTISH_MOUNT) == penalty
    scene = duel(book, rider(BOW, mount=HACK), man(), apart=20)
    assert bonus(scene.next(Happening.SHOT), Rule.SKITTISH_MOUNT) == penalty


def test_a_skittish_mount_spoils_grabs():
    scene = duel("2e", rider(LASSO, mount=HACK), rider(), apart=8)
    assert bonus(scene.next(Happening.LASSO), Rule.SKITTISH_MOUNT) == -2


@pytest.mark.parametrize("mount", [HACK, horse(based_on="mule", trainable=False)])
def test_under_dsg_the_rider_of_an_untrained_mount_must_get_off_to_fight(mount):
    scene = duel("dsg", rider("long-sword", BOW, mount=mount), man(), apart=30)
    for manner in (Manner.CHARGE, Manner.SHOOT):
        assert scene.refusal(Attack((scene.red,), manner, scene.blue)).rule is Rule.SKITTISH_MOUNT
    shown = scene.battle.forecast(scene.red, Manner.MELEE, scene.blue).figures
    assert shown.target_damage == pytest.approx(0.55 * 4.5)
    scene.attack(scene.red, Manner.MELEE, scene.blue)
    assert Rule.SKITTISH_MOUNT in scene.next(Happening.DISMOUNTED).rules
    assert not scene.told(STRIKE, scene.red) + scene.told(Happening.SHOT)
    scene.fix(scene.red, ATTACK=20, DAMAGE=20)
    scene.next(STRIKE, scene.red)
    assert scene.lost(scene.blue) == 8


@pytest.mark.parametrize(
    ("book", "weapon", "traits", "apart", "falls"),
    [
        ("bx", "two-handed-sword", {}, 12, True),
        ("bx", "two-handed-sword", {}, 2, False),
        ("bx", "long-sword", {}, 12, False),
        ("bx", "two-handed-sword", {"traits": ["free-rein"]}, 12, False),
        ("bx", "halberd", {"traits": ["free-rein"], "free_rein_weapon": "short-bow"}, 12, True),
        ("2e", "two-handed-sword", {}, 12, False),
    ],
)
def test_hands_full_under_bx_needs_a_save_once_the_mount_has_moved(
    book, weapon, traits, apart, falls
):
    scene = duel(book, rider(weapon, **traits), man(), apart=apart)
    scene.fix(scene.red, ATTACK=15, BALANCE=11, FALL=20)
    scene.attack(scene.red, Manner.MELEE, scene.blue)
    assert (Rule.HANDS_FULL in scene.next(STRIKE, scene.red).rules) == falls
    assert (scene.status(scene.red) == Status.PRONE, scene.lost(scene.red)) == (falls, 6 * falls)
    assert bool(scene.lost(scene.blue)) != falls


def test_hands_full_under_bx_costs_a_moving_archer_his_shot():
    scene = Scene("bx", [squad(rider(BOW), 30, 15)], [squad(man(), 90, 45)])
    scene.fix(BALANCE=11)
    scene.give(Move((scene.red,), (130, 15)))
    assert Rule.HANDS_FULL in scene.next(Happening.SHOT).rules
    assert not scene.rides(scene.red)
    assert not len(scene.battle.frame().missiles)


def test_hands_full_under_dark_eye_leaves_a_rider_one_hand_and_his_bow():
    scene = duel("dark-eye", rider("two-handed-sword", LASSO, "mace"), rider(BOW), apart=15)
    for manner in (Manner.LASSO, Manner.TACKLE):
        assert scene.refusal(Attack((scene.red,), manner, scene.blue)).rule is Rule.HANDS_FULL
    scene.next(Happening.SHOT, scene.blue)
    scene = duel("dark-eye", rider("two-handed-sword", "mace"), man())
    scene.fix(scene.red, ATTACK=scene.hit)
    blow = scene.next(STRIKE, scene.red)
    assert roll_of(blow, Purpose.DAMAGE).sides == 6
    assert Rule.HANDS_FULL in blow.rules


def flanked(book, facing, aim):
    """Red's first blow at a rider with a shield, who keeps facing the man in front of him."""
    ahead = 28.4 if facing == NORTH else 31.6
    reds = [squad(man("halberd"), 67.4, aim=aim), squad(man(), 70, ahead, facing + 180)]
    scene = Scene(book, reds, [squad(rider(shield=True), 70, 30, facing)])
    scene.fix(scene.red, ATTACK=scene.hit)
    return scene.next(STRIKE, scene.red)


@pytest.mark.parametrize(("book", "cover"), by_book(0, majestic=-1))
def test_under_majestic_the_shield_covers_the_mount_on_the_left(book, cover):
    assert bonus(flanked(book, NORTH, "mount"), Rule.SHIELD_SIDE) == cover
    assert bonus(flanked(book, SOUTH, "mount"), Rule.SHIELD_SIDE) == 0


def test_under_dark_eye_the_shield_does_not_parry_on_the_right():
    assert roll_of(flanked("dark-eye", NORTH, "rider"), Purpose.SHIELD_PARRY)
    from_the_right = flanked("dark-eye", SOUTH, "rider")
    assert roll_of(from_the_right, Purpose.WEAPON_PARRY)
    assert Rule.SHIELD_SIDE in from_the_right.rules


@pytest.mark.parametrize("book", BOOKS)
@pytest.mark.parametrize("quicker", [0, 1])
def test_when_blows_meet_the_lower_roll_strikes_first_and_the_dead_do_not_answer(book, quicker):
    scene = duel(book, man(hit_points=1), man(hit_points=1), apart=16)
    pair = scene.red, scene.blue
    scene.fix(ATTACK=scene.hit, DAMAGE=4, FIRST_STRIKE=6)
    scene.fix(pair[quicker], FIRST_STRIKE=5)
    scene.attack(scene.red, Manner.MELEE, scene.blue)
    scene.attack(scene.blue, Manner.MELEE, scene.red)
    assert Rule.FIRST_STRIKE in scene.next(Happening.FIRST_STRIKE).rules
    scene.run(1)
    assert [each.actor for each in scene.told(STRIKE)] == [pair[quicker]]
    assert scene.status(pair[quicker]) == Status.ACTIVE


@pytest.mark.parametrize(
    ("book", "chargers_roll", "charger_first"),
    [
        *((book, 4, False) for book in books_but("majestic", "dark-eye")),
        ("2e", 2, True),
        ("majestic", 10, True),
        ("dark-eye", 6, True),
        ("dark-eye", 8, False),
    ],
)
def test_first_strike_between_a_charger_and_a_set_spear(book, chargers_roll, charger_first):
    scene = duel(book, rider("heavy-lance"), man("spear"), apart=50)
    scene.fix(FIRST_STRIKE=5)
    scene.fix(scene.red, FIRST_STRIKE=chargers_roll)
    scene.give(SetWeapons((scene.blue,)))
    scene.attack(scene.red, Manner.CHARGE, scene.blue)
    assert scene.next(Happening.FIRST_STRIKE).success == charger_first
    blows = [each.what for each in scene.events if roll_of(each)]
    assert blows == [Happening.CHARGE, Happening.SET_BLOW][:: 1 if charger_first else -1]


@pytest.mark.parametrize(("book", "gives_way"), [("2e", True), ("bx", False)])
def test_under_bx_men_on_foot_need_not_make_way_for_riders(book, gives_way):
    line = squad(man(), 40, count=24, formation="square")
    scene = Scene(book, [squad(rider(), 30), line], [squad(man(), 130)])
    start = scene.battle.frame().bodies[list(scene.reds[1:])]
    scene.give(Move((scene.red,), (40, 30)))
    pushed = 0
    for _ in range(30):
        scene.run(0.2)
        now = scene.battle.frame().bodies[list(scene.reds[1:])]
        pushed = max(pushed, abs(now["y"] - start["y"]).max())
    assert (pushed > 0.1) == gives_way


@pytest.mark.parametrize("book", BOOKS)
@pytest.mark.parametrize("troop", [rider, man])
def test_a_cavalier_fights_better_only_in_the_saddle(book, troop):
    scene = duel(book, troop(traits=["cavalier"]), man())
    assert bonus(scene.next(STRIKE, scene.red), Rule.CAVALIER) == (troop is rider)
