import pytest

from game.content.field import Light
from game.rules import obstacles
from game.rules.odds import odds_of
from game.rules.result import Fate
from tests.rules.fighters import AD_D, flier, forbidding_rule, horse, loaded, man, rider


@pytest.mark.parametrize(
    ("barding", "face", "stakes"),
    [(None, 1, 0), (None, 4, 3), ("chain", 4, 2), ("plate", 4, 1), ("plate", 2, 0)],
)
def test_barding_turns_some_of_the_stakes(barding, face, stakes):
    result = obstacles.cross_belt(horse(barding=barding), AD_D, loaded(stakes_hit=face, damage=5))
    assert result.actor.mount_damage == 10 * stakes


def test_a_belt_is_one_wound_however_many_stakes_are_hit():
    dice = loaded(stakes_hit=4, hold_mount=20)
    assert obstacles.cross_belt(rider(), AD_D, dice).actor.bolts
    assert [roll.purpose for roll in dice.drain()[0]] == ["stakes hit", "damage", "hold the mount"]


def test_stakes_that_kill_a_mount_bring_its_rider_down():
    dice = loaded(stakes_hit=4, land=20)
    assert obstacles.cross_belt(rider(horse={"hit_points": 6}), AD_D, dice).actor.prone


def test_stakes_are_nothing_to_men_on_foot_or_to_fliers():
    assert forbidding_rule("cross-stakes", man()) == "stakes"
    assert forbidding_rule("cross-stakes", flier()) == "stakes"


def test_a_rope_catches_a_faster_rider_more_often_and_spares_his_mount():
    def at(speed):
        return odds_of(lambda dice: obstacles.meet_rope(rider(speed=speed), AD_D, dice)).figures

    assert 0 < at(3).actor_falls < at(18).actor_falls < 1
    assert at(18).actor_mount_damage == 0


def test_a_tripwire_brings_down_the_mount_too():
    assert obstacles.meet_tripwire(rider(), AD_D, loaded(avoid_trap=1)).actor == Fate()
    tripped = obstacles.meet_tripwire(rider(), AD_D, loaded(avoid_trap=20, fall=2)).actor
    assert tripped == Fate(damage=2, mount_damage=2, prone=1, mount_prone=1)
    assert obstacles.meet_tripwire(horse(), AD_D, loaded(avoid_trap=1)).actor.mount_prone


def test_a_trap_may_be_noticed_but_never_in_the_dark():
    assert obstacles.notices_trap(0, Light.DIM, AD_D, loaded(notice=1))
    assert not obstacles.notices_trap(0, Light.LIT, AD_D, loaded(notice=6))
    assert not obstacles.notices_trap(0, Light.DARK, AD_D, loaded(notice=1))
