import pytest
from pytest import approx

from game.content.measures import Size
from game.content.terrain import Terrain
from game.rules import grabs
from game.rules.odds import Action, odds
from tests.rules.fighters import (
    AD_D,
    BOOKS,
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

MAN, OGRE = Size.MEDIUM, Size.LARGE


@pytest.mark.parametrize(("dexterity", "hit"), [(14, 0.75), (15, 0.7), (18, 0.55), (20, 0.55)])
def test_a_grab_ignores_armour_but_not_dexterity(dexterity, hit):
    target = rider(armour_class=-5, dexterity=dexterity)
    assert figures("lasso", man("lasso"), target).hit == approx(hit)


def test_a_mounted_thrower_takes_his_books_penalties():
    thrower = rider("lasso", {"trained": False}, speed=18)
    assert bonuses("lasso", thrower, rider()) == {"gait-penalty": -5, "skittish-mount": -2}
    assert bonuses("lasso", thrower, rider(), "bx") == {}
    assert figures("lasso", thrower, rider(), "bx").hit == approx(0.4 * 0.75)
    assert forbidding_rule("lasso", thrower, rider(), "dsg") == "skittish-mount"
    assert forbidding_rule("lasso", thrower, rider(), "dark-eye") == "hands-full"


def test_a_lasso_catches_a_loose_mount_unharmed():
    found = figures("lasso", man("lasso"), horse())
    assert (found.held, found.target_mount_damage) == approx((0.75, 0))


@pytest.mark.parametrize(("face", "pulled_off"), [(13, True), (14, False)])
def test_the_tug_on_a_held_rider_puts_one_of_the_two_on_the_ground(face, pulled_off):
    result = grabs.tug(man("lasso"), rider(size="small"), AD_D, loaded(tug=face, stop_short=1))
    assert (result.target.unseated, result.actor.unseated) == (pulled_off, not pulled_off)
    assert not result.target.held


@pytest.mark.parametrize(
    ("book", "face", "seizes", "damage"),
    [("2e", 12, True, 0), ("2e", 13, False, 0), ("oa", 1, False, 2)],
)
def test_a_tackler_may_seize_the_saddle_where_the_book_allows(book, face, seizes, damage):
    dice = loaded(attack=20, keep_seat=20, seize=face, fall=2)
    result = grabs.tackle(now(rider(), seizes=True), rider(), BOOKS[book], dice)
    assert result.target.prone
    assert (result.actor.seizes, not result.actor.prone) == (seizes, seizes)
    assert result.actor.damage == damage


def test_a_clinger_repeats_his_roll_with_the_modifiers_he_began_with():
    book, target = BOOKS["wsg"], rider()
    first = grabs.pull_down(man(), target, (), book, loaded(attack=10, keep_seat=1)).actor
    clinger = now(man(), clinging=first.clinging, grip_bonus=first.grip_bonus)
    assert grabs.cling(clinger, target, book, loaded(attack=10, keep_seat=1)).actor.clinging
    dropped = grabs.cling(clinger, target, book, loaded(attack=9, fall=6)).actor
    assert (dropped.clinging, dropped.damage) == (False, 6)
    both = grabs.cling(clinger, target, book, loaded(attack=10, keep_seat=20))
    assert both.actor.prone == both.target.prone == 1


def test_a_rider_strikes_at_a_clinger_with_a_penalty_and_no_advantage():
    assert bonuses("strike", rider(), now(man(), clinging=True)) == {"clinging": -2}


@pytest.mark.parametrize(
    ("attacker", "target", "helpers", "bonus"),
    [
        (man(), rider(), 0, -8),
        (man(), rider(), 3, -5),
        (man(size="huge"), rider(horse={"legs": 2}), 0, 4),
        (man(), rider(horse={"size": "medium"}, size="large"), 0, -8),
    ],
)
def test_overbearing_counts_size_legs_and_helpers(attacker, target, helpers, bonus):
    assert bonuses("pull-down", attacker, target, helpers=[MAN] * helpers) == {"pull-down": bonus}


@pytest.mark.parametrize(("book", "penalties"), [("oa", [-2, -4, -4, -6]), ("wsg", [-4] * 4)])
def test_the_mounts_speed_at_the_edges_of_its_bands(book, penalties):
    targets = (rider(speed=speed) for speed in (6, 6.1, 12, 12.1))
    assert [bonuses("pull-down", man(), each, book)["pull-down"] for each in targets] == penalties


@pytest.mark.parametrize(
    ("book", "speed", "why"),
    [("oa", 9, "the mount's speed"), ("oa", 0, "he is mounted"), ("wsg", 18, "he is mounted")],
)
def test_speed_is_blamed_only_where_it_makes_a_difference(book, speed, why):
    (modifier,) = odds(Action.PULL_DOWN, man(), rider(speed=speed), BOOKS[book]).modifiers
    assert modifier.name == why


@pytest.mark.parametrize(
    ("helpers", "needed"), [([], 12), ([MAN], 11), ([OGRE], 10), ([MAN] * 9, 8)]
)
def test_under_oa_numbers_tell_on_the_riders_check_up_to_a_limit(helpers, needed):
    dice = loaded(attack=20)
    grabs.pull_down(man(), rider(), helpers, BOOKS["oa"], dice)
    assert dice.drain()[0][1].needed == needed


def test_under_dsg_a_helper_breaks_only_the_riders_fall_even_on_rocks():
    attacker, target = now(man(), ground=Terrain.ROCKS), now(rider(), ground=Terrain.ROCKS)
    dice = loaded(attack=20, keep_seat=20, fall=4, hard_ground=1)
    result = grabs.pull_down(attacker, target, [MAN], BOOKS["dsg"], dice)
    assert (result.target.prone, result.target.damage, result.actor.damage) == (1, 0, 5)


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_a_failed_grab_at_a_fast_mount_draws_its_attacks(book):
    def draws(speed, face):
        dice = loaded(attack=face, keep_seat=20)
        return grabs.pull_down(man(), rider(speed=speed), (), book, dice).target.free_attacks

    assert (draws(13, 1), draws(12, 1), draws(13, 20)) == (True, False, False)


def test_who_cannot_pull_a_rider_down():
    small = man(size="small")
    assert [b for b in BOOKS if forbidding_rule("pull-down", small, rider(), b)] == ["oa", "dsg"]
    assert forbidding_rule("pull-down", now(man(), prone=True), rider()) == "pull-down"
    assert forbidding_rule("pull-down", man(), flier()) == "pull-down"


@pytest.mark.parametrize(("men", "ogres"), [(8, 0), (0, 4), (4, 2)])
def test_a_swarm_takes_eight_men_or_four_large_creatures(men, ogres):
    crowd = [MAN] * men + [OGRE] * ogres
    assert grabs.can_swarm(crowd, AD_D)
    assert not grabs.can_swarm(crowd[1:], AD_D)


def test_a_swarm_brings_down_both_bodies():
    fate = grabs.swarm(rider(), AD_D, loaded()).target
    assert fate.prone == fate.mount_prone == 1
