"""Melee under The Dark Eye. A plain man has attack 14, parry 7, dodge 5 and encumbrance 1."""

import pytest
from pytest import approx

from game.rules import melee, saddle
from game.rules.situation import Approach, Quarter
from tests.rules.fighters import (
    AD_D,
    AT_MOUNT,
    BOOKS,
    HEAD_ON,
    figures,
    forbidding_rule,
    horse,
    loaded,
    man,
    now,
    rider,
)

DARK_EYE = BOOKS["dark-eye"]
FAILING = {"dodge": 20, "weapon_parry": 20, "shield_parry": 20}


def lancer(weapon="heavy-lance", **fields):
    return rider(weapon, traits=["mounted-combat"], **fields)


def defence(attacker, target, approach=HEAD_ON, blow=melee.strike):
    """The defence that the target makes and the number it needs, or None."""
    dice = loaded(command=1, attack=1, **FAILING)
    blow(attacker, target, approach, DARK_EYE, dice)
    made = (roll for roll in dice.drain()[0] if roll.purpose.name.lower() in FAILING)
    return next(((roll.purpose, roll.needed) for roll in made), None)


@pytest.mark.parametrize(
    ("attacker", "target", "expected"),
    [
        (man(), man(), ("weapon parry", 6)),
        (man(), man(shield=True), ("shield parry", 8)),
        (man(), man(dexterity=18), ("dodge", 8)),
        (man(), man("short-bow"), ("dodge", 4)),
        (man(), now(man(), defences=1), ("weapon parry", 3)),
        (man(), now(man(), helpless=True), None),
        (man(), rider(), ("weapon parry", 9)),
        (rider(), rider(), ("weapon parry", 7)),
        (rider(), rider(thac0=15, traits=["cavalier"]), ("weapon parry", 8)),
        (rider(), rider("short-bow"), ("dodge", 3)),
        (rider(), now(rider("short-bow"), leaps_to_dodge=True), ("dodge", 5)),
    ],
)
def test_the_defender_makes_his_best_defence(attacker, target, expected):
    assert defence(attacker, target) == expected


def test_a_ridden_mount_makes_no_defence_but_a_loose_one_dodges():
    assert defence(man(), rider(), AT_MOUNT) is None
    assert defence(man(), horse())[0] == "dodge"


def test_a_riders_shield_parries_only_to_the_front_and_left():
    made = [defence(rider(), rider(shield=True), Approach(comes_from=side))[0] for side in Quarter]
    assert made == ["shield parry", "shield parry", "weapon parry", "weapon parry"]


def test_a_charge_can_be_parried_only_with_a_shield():
    assert defence(lancer(), man(), blow=melee.charge) == ("dodge", 4)
    assert defence(lancer(), man(shield=True), blow=melee.charge) == ("shield parry", 8)


def test_a_rider_who_leaps_to_dodge_ends_on_his_feet():
    leaper = now(rider("short-bow"), leaps_to_dodge=True)
    result = melee.strike(rider(), leaper, HEAD_ON, DARK_EYE, loaded(attack=1, dodge=1))
    assert (result.hit, result.target.alights, result.target.defences) == (False, True, 1)


def test_protection_comes_off_after_doubling():
    pikeman, charger = now(man("pike"), set=True), now(rider(armour_class=1), charging=True)
    dice = loaded(attack=1, damage=4, **FAILING)
    assert melee.strike(pikeman, charger, HEAD_ON, DARK_EYE, dice).target.damage == 5


def test_a_hit_that_armour_stops_is_no_wound():
    dice = loaded(attack=1, damage=1, keep_seat=20)
    result = melee.strike(man(), rider(), AT_MOUNT, DARK_EYE, dice)
    assert (result.hit, result.target.mount_damage, result.target.prone) == (True, 0, 0)


def test_shots_ignore_defence_and_protection():
    found = figures("shoot", man("short-bow"), man(shield=True), "dark-eye")
    assert (found.hit, found.target_damage) == approx((0.5, 1.75))


def test_a_charge_needs_its_trait_and_a_command():
    assert forbidding_rule("charge", rider(), man(), "dark-eye") == "charge"
    assert not melee.charge(lancer(), man(), HEAD_ON, DARK_EYE, loaded(command=13)).made
    assert figures("charge", lancer(riding=None), man(), "dark-eye").hit == 0


@pytest.mark.parametrize(
    ("weapon", "keep_seat", "falls"),
    [("heavy-lance", 10, False), ("heavy-lance", 11, True), ("long-sword", 20, False)],
)
def test_only_a_tilt_unseats_and_a_worse_wound_makes_it_likelier(weapon, keep_seat, falls):
    dice = loaded(command=1, attack=5, damage=4, keep_seat=keep_seat, **FAILING)  # a wound of 12
    assert melee.charge(lancer(weapon), rider(), HEAD_ON, DARK_EYE, dice).target.unseated is falls


@pytest.mark.parametrize(("face", "breaks"), [(13, False), (14, True)])
def test_a_light_lance_breaks_when_the_die_equals_the_attack(face, breaks):
    dice = loaded(command=1, attack=face, **FAILING)
    result = melee.charge(lancer("light-lance"), rider(), HEAD_ON, DARK_EYE, dice)
    assert (result.hit, result.actor.lance_breaks) == (True, breaks)


def test_each_foe_makes_it_harder_to_disengage():
    assert saddle.disengages(rider(), 2, DARK_EYE, loaded(command=10))
    assert not saddle.disengages(rider(), 3, DARK_EYE, loaded(command=10))
    assert saddle.disengage_distance(horse()) == approx(12 * 0.9144)


def test_other_books_need_no_commands():
    assert saddle.obeys(rider(riding=None), AD_D, loaded())
    assert saddle.disengages(rider(riding=None), 8, AD_D, loaded())
