import pytest
from pytest import approx

from game.content.definitions import Weapon
from game.rules import melee, saddle
from game.rules.dice import Purpose
from game.rules.first_strike import strikes_first
from game.rules.seeded import SeededDice
from game.rules.situation import Approach, Quarter
from tests.rules.fighters import (
    AD_D,
    AT_MOUNT,
    BOOKS,
    HEAD_ON,
    amended,
    bonuses,
    figures,
    flier,
    forbidding_rule,
    horse,
    loaded,
    man,
    now,
    rider,
)

PONY = {"size": "medium"}
UNTRAINED = {"trained": False}


@pytest.mark.parametrize(
    ("book", "by_size"),
    [
        ("2e", [1, 1, 0, 0]),
        ("oa", [1, 1, 1, 1]),
        ("dsg", [1, 1, 1, 1]),
        ("wsg", [-1, 1, 0, 0]),
        ("bx", [1, 1, 0, -1]),
        ("dark-eye", [2, 2, 2, 2]),
    ],
)
def test_height_advantage_goes_by_the_size_of_the_foe(book, by_size):
    foes = [man(size=size) for size in ("small", "medium", "large", "huge")]
    found = [bonuses("strike", rider(), foe, book).get("height-advantage", 0) for foe in foes]
    assert found == by_size


def test_under_bx_higher_ground_counts_as_a_size():
    uphill = now(man(), elevation=2)
    assert bonuses("strike", rider(), uphill, "bx") == {}
    assert bonuses("strike", rider(horse=PONY), uphill, "bx") == {"height-advantage": -1}


def test_majestic_rolls_two_dice_or_with_its_option_adds_4():
    flat = amended("majestic", options=["flat-advantage"])
    assert figures("strike", rider(), man(), "majestic").hit == approx(0.75)
    assert figures("strike", man(), rider(), "majestic").hit == approx(0.25)
    assert figures("strike", rider(), man(), flat).hit == approx(0.7)
    assert figures("strike", man(), rider(), flat).hit == approx(0.3)


def test_the_option_rider_or_mount_holds_in_any_book():
    for name, book in BOOKS.items():
        assert not saddle.only_one_attacks(book)
        assert saddle.only_one_attacks(amended(name, options=["rider-or-mount"]))


def test_a_fallen_man_is_easier_to_strike_but_not_to_shoot():
    fallen = now(man(), prone=True)
    assert figures("strike", man(), fallen).hit == approx(0.7)
    assert figures("shoot", man("short-bow"), fallen).hit == approx(0.5)


@pytest.mark.parametrize(
    ("book", "approach", "face", "strays"),
    [
        ("2e", HEAD_ON, 12, False),
        ("dsg", HEAD_ON, 11, True),
        ("dsg", HEAD_ON, 12, False),
        ("dsg", AT_MOUNT, 9, False),
        ("wsg", HEAD_ON, 11, True),
        ("wsg", HEAD_ON, 12, False),
        ("bx", HEAD_ON, 12, True),
        ("bx", AT_MOUNT, 9, True),
    ],
)
def test_a_stray_blow_wounds_the_other_body(book, approach, face, strays):
    result = melee.strike(man(), rider(), approach, BOOKS[book], loaded(attack=face))
    assert (result.stray, result.hit) == (strays, not strays)
    assert bool(result.target.mount_damage) is (approach.at_mount != strays)


def test_under_wsg_a_natural_1_never_strays():
    assert figures("strike", man(thac0=6), rider(), "wsg").stray == 0


def test_under_majestic_the_shield_covers_only_the_mounts_left():
    for side in Quarter:
        found = bonuses("strike", man(), rider(shield=True), "majestic", Approach(True, side))
        assert found == ({"shield-side": -1} if side is Quarter.LEFT else {})


def test_under_dsg_nobody_fights_from_an_untrained_mount_or_a_mule():
    mule = {"based_on": "mule", "trained": True}
    for mount in (UNTRAINED, mule):
        assert forbidding_rule("strike", rider(horse=mount), man(), "dsg") == "skittish-mount"
    assert bonuses("strike", rider(horse=mule), rider()) == {}
    assert bonuses("strike", rider(horse=UNTRAINED), rider()) == {"skittish-mount": -2}


def test_a_cavalier_is_better_only_in_the_saddle():
    assert bonuses("strike", rider(traits=["cavalier"]), rider()) == {"cavalier": 1}
    assert bonuses("strike", man(traits=["cavalier"]), man()) == {}


def test_under_bx_two_hands_need_a_save_once_the_mount_has_moved():
    halberdier = rider("halberd")
    assert figures("strike", halberdier, man(), "bx").actor_falls == 0
    halberdier.steed.moved = True
    result = melee.strike(halberdier, man(), HEAD_ON, BOOKS["bx"], loaded(balance=12, fall=5))
    assert (result.made, result.actor.prone, result.actor.damage) == (False, 1, 5)


def test_free_rein_may_cover_only_one_weapon():
    training = {"traits": ["free-rein"], "free_rein_weapon": "halberd", "speed": 6}
    assert figures("strike", rider("halberd", **training), man(), "bx").actor_falls == 0
    assert figures("strike", rider("pike", **training), man(), "bx").actor_falls == approx(0.6)


@pytest.mark.parametrize(
    ("book", "metres"), [("2e", 15), ("wsg", 15), ("bx", 18.288), ("majestic", 13.5)]
)
def test_the_run_up(book, metres):
    assert melee.run_up(horse(), BOOKS[book]) == approx(metres)


def test_a_heavy_lance_reaches_10_feet_past_the_head():
    for book in BOOKS.values():
        assert melee.lance_reach(Weapon.named("heavy-lance"), book) == 10


def test_a_charger_gives_up_armour_class_and_dexterity():
    charger = now(rider(dexterity=17), charging=True)
    assert bonuses("strike", rider(), charger) == {"charge": 4}
    assert bonuses("strike", rider(), charger, approach=AT_MOUNT) == {"charge": 1}
    assert bonuses("strike", rider(), charger, "bx") == {}


@pytest.mark.parametrize(
    ("traits", "drives_home", "damage", "breaks"),
    [([], True, 12, 0.7), (["knight"], True, 22, 0.7), (["knight"], False, 7, 0)],
)
def test_under_majestic_a_lance_driven_home_does_more_and_may_break(
    traits, drives_home, damage, breaks
):
    lancer = now(rider("light-lance", traits=traits), drives_home=drives_home)
    found = figures("charge", lancer, horse(armour_class=5), "majestic")
    assert (found.target_mount_damage, found.lance_breaks) == approx((damage / 2, breaks / 2))


def test_a_lance_that_shatters_still_does_its_damage():
    dice = loaded(attack=15, damage=4, lance=9)
    result = melee.charge(rider("heavy-lance"), man(), HEAD_ON, AD_D, dice)
    assert (result.target.damage, result.actor.lance_breaks) == (10, True)


def test_a_set_pike_doubles_and_unseats_only_to_the_front_and_against_a_charger():
    def meet(target, approach):
        dice = loaded(attack=16, damage=3, keep_seat=20, fall=1)
        fate = melee.strike(now(man("pike"), set=True), target, approach, AD_D, dice).target
        return fate.damage, fate.unseated

    charger = now(rider(), charging=True)
    assert meet(charger, HEAD_ON) == (7, True)
    assert meet(charger, Approach(lies_to=Quarter.LEFT)) == (3, False)
    assert meet(rider(), HEAD_ON) == (3, False)


def test_only_a_polearm_on_foot_can_be_set():
    assert melee.why_not_set(man("spear")) is None
    assert melee.why_not_set(man()).rule == "set-against-charge"
    assert melee.why_not_set(rider("spear")).rule == "set-against-charge"


@pytest.mark.parametrize(
    ("book", "muster", "length", "faces"),
    [
        ("2e", rider, 6, 0),
        ("2e", rider, 7, 1),
        ("2e", man, 9, 0),
        ("2e", man, 10, 1),
        ("oa", rider, 2, 0),
        ("oa", rider, 3, 1),
        ("oa", rider, 10, 1),
        ("oa", man, 4, 0),
        ("oa", man, 5, 1),
        ("oa", man, 10, 5),
        ("bx", rider, 3, 0),
        ("bx", man, 18, 0),
    ],
)
def test_the_length_of_a_weapon_decides_which_rolls_unseat(book, muster, length, faces):
    attacker = muster({"based_on": "spear", "length": length})
    assert figures("strike", attacker, rider(riding=None), book).target_falls == approx(faces / 20)


def test_under_bx_each_full_foot_over_3_makes_the_save_harder():
    attacker = rider({"based_on": "spear", "length": 5.5})
    assert figures("strike", attacker, rider(), "bx").target_falls == approx(0.05 * 0.7)


@pytest.mark.parametrize(("book", "rounds"), [("dsg", 1), ("wsg", 2)])
def test_under_wsg_an_unseated_rider_is_slow_to_rise(book, rounds):
    dice = loaded(attack=20, keep_seat=20)
    assert melee.strike(rider(), rider(), HEAD_ON, BOOKS[book], dice).target.prone == rounds


def goes_first(one, other, book, *faces):
    dice = SeededDice(1)
    for face in faces:
        dice.stage(Purpose.FIRST_STRIKE, face)
    return strikes_first(one, other, BOOKS[book], dice)


def test_the_lower_roll_strikes_first_and_a_tie_is_rolled_again():
    assert goes_first(man(), man(), "2e", 3, 4)
    assert not goes_first(man(), man(), "2e", 4, 4, 5, 4)


def test_each_book_has_its_own_way_to_strike_sooner():
    pikeman, charger = now(man("pike"), set=True), now(rider(), charging=True)
    assert goes_first(pikeman, charger, "2e", 5, 4)
    assert not goes_first(pikeman, rider(), "2e", 5, 4)
    assert goes_first(charger, pikeman, "majestic", 10, 1)
    assert not goes_first(charger, charger, "majestic", 10, 1)
    assert goes_first(rider(horse={"movement": 24}), man(), "dark-eye", 5, 4)


def test_a_flier_has_his_own_bonuses_in_place_of_height_and_charge():
    assert bonuses("strike", flier(), man()) == {"aerial-melee": 1}
    assert bonuses("charge", flier(), man()) == {"aerial-melee": 2}
    assert bonuses("strike", flier(), flier()) == {}
    assert figures("strike", flier(), man(), "majestic").hit == approx(0.55)


def test_bracing_trades_dexterity_for_a_bonus_against_a_flier():
    braced = now(man(dexterity=16), braced=True)
    assert bonuses("strike", braced, flier(), "dsg") == {"brace-against-swoop": 4}
    assert bonuses("strike", braced, rider(), "dsg") == {}
    assert bonuses("charge", flier(), braced)["brace-against-swoop"] == 2
    assert melee.why_not_brace(man("mace"), AD_D) is None
    assert melee.why_not_brace(man("short-sword"), AD_D).rule == "brace-against-swoop"
