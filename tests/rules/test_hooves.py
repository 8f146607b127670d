import pytest
from pytest import approx

from game.rules import hooves
from game.rules.situation import Approach, Quarter
from tests.rules.fighters import (
    AD_D,
    BOOKS,
    HEAD_ON,
    figures,
    flier,
    forbidding_rule,
    horse,
    loaded,
    man,
    now,
    rider,
)

BEHIND = Approach(lies_to=Quarter.REAR)


@pytest.mark.parametrize(
    ("book", "attacker", "target", "approach", "melee_round", "attacks"),
    [
        ("2e", rider(), rider(), HEAD_ON, 2, True),
        ("2e", rider(), man(), HEAD_ON, 1, False),
        ("2e", rider(), man(), BEHIND, 2, False),
        ("2e", rider(horse={"trained": False}), man(), HEAD_ON, 2, False),
        ("2e", now(rider(), charging=True), man(), HEAD_ON, 2, False),
        ("majestic", rider(), man(), BEHIND, 1, True),
        ("majestic", rider(), rider(), HEAD_ON, 2, False),
        ("majestic", now(rider(), charging=True), man(), HEAD_ON, 2, False),
        ("dark-eye", rider(), man(), HEAD_ON, 2, False),
    ],
)
def test_when_a_mount_attacks(book, attacker, target, approach, melee_round, attacks):
    refused = hooves.why_not_mount_attack(attacker, target, approach, melee_round, BOOKS[book])
    assert (refused is None) is attacks


@pytest.mark.parametrize(
    ("hit_points", "damage", "fatal"), [(9, 8, False), (8, 8, True), (4, 4, True)]
)
def test_both_hooves_strike_unless_the_first_kills(hit_points, damage, fatal):
    dice = loaded(attack=14, damage=4)
    result = hooves.mount_attacks(horse(), man(hit_points=hit_points), HEAD_ON, AD_D, dice)
    assert (result.target.damage, result.fatal) == (damage, fatal)


def test_a_charge_rides_through_smaller_men_who_save_or_go_down():
    assert figures("trample", rider(), man()).target_falls == approx(0.6)
    for attacker, foe in ((rider(), man(size="large")), (rider(), rider()), (flier(), man())):
        assert forbidding_rule("trample", attacker, foe) == "trample"


def test_under_dark_eye_trampling_is_a_command_and_an_attack_that_only_a_dodge_stops():
    command, attack, undodged = 0.6, 0.5, 0.8
    found = figures("trample", rider(), man(shield=True), "dark-eye")
    assert found.hit == approx(command * attack * undodged)


def test_majestic_alone_has_the_knockdown_in_place_of_trampling():
    assert [b for b in BOOKS if not forbidding_rule("knockdown", rider(), man(), b)] == ["majestic"]
    assert [b for b in BOOKS if forbidding_rule("trample", rider(), man(), b)] == ["majestic"]


@pytest.mark.parametrize(("save", "senseless", "rounds"), [(13, False, 1), (12, True, 4)])
def test_a_knockdown_floors_a_man_and_may_stun_him(save, senseless, rounds):
    dice = loaded(attack=14, damage=10, keep_senses=save, senseless=3)
    fate = hooves.knock_down(rider(), man(), HEAD_ON, BOOKS["majestic"], dice).target
    assert (fate.damage, fate.senseless, fate.prone) == (10, senseless, rounds)
    assert [roll.edge.favoured for roll in dice.drain()[0] if roll.edge] == [True]
