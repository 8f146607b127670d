import pytest

from game.battle.events import Happening
from game.battle.orders import Halt, Manner, Move, SetDrill
from game.battle.vocabulary import Status
from game.content.drill import Gait
from game.rules.dice import Purpose
from game.rules.ids import Rule
from tests.battle.staging import (
    BOW,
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
)

BOOK, STRIKE = "dark-eye", Happening.STRIKE
DEFENCES = (Purpose.DODGE, Purpose.WEAPON_PARRY, Purpose.SHIELD_PARRY)


def defence_in(event):
    return next((roll for roll in event.rolls if roll.purpose in DEFENCES), None)


@pytest.mark.parametrize(
    ("defender", "purpose", "needed"),
    [
        (man(), Purpose.WEAPON_PARRY, 7 - 1),
        (man(shield=True), Purpose.SHIELD_PARRY, 9 - 1),
        (man(dexterity=18), Purpose.DODGE, 9 - 1),
        (rider(), Purpose.WEAPON_PARRY, 7 + 2),
    ],
)
def test_a_blow_is_met_by_the_best_defence_and_armour_takes_off_damage(defender, purpose, needed):
    scene = duel(BOOK, man(), defender)
    scene.fix(scene.red, ATTACK=14, DAMAGE=5)
    scene.fix(**{purpose.name: needed})
    parried = scene.next(STRIKE, scene.red)
    assert Rule.DARK_EYE_EXCHANGE in parried.rules
    assert (roll_of(parried).needed, defence_in(parried).purpose) == (14, purpose)
    assert not parried.success and not scene.lost(scene.blue)
    scene.fix(**{purpose.name: needed + 1})
    assert scene.next(STRIKE, scene.red).success
    assert scene.lost(scene.blue) == 5 - 1


def test_each_defence_in_a_round_is_harder_than_the_last():
    scene = Scene(BOOK, ring(man(), 3, 70), [squad(man(), 70)])
    scene.fix(ATTACK=scene.hit)
    scene.run(10)
    needed = [defence_in(each).needed for each in scene.told(STRIKE) if each.target == scene.blue]
    assert needed[:9] == [6, 3, 0] * 3


def test_a_ridden_mount_makes_no_defence_and_a_hit_for_nothing_is_no_wound():
    scene = duel(BOOK, man(), rider(), aim="mount")
    scene.fix(scene.red, ATTACK=scene.hit, DAMAGE=1)
    blow = scene.next(STRIKE, scene.red)
    assert blow.success and not defence_in(blow)
    assert not scene.told(Happening.WOUNDED) and Rule.WOUNDED_MOUNT not in scene.rules


def test_a_shot_meets_no_defence_and_no_protection():
    scene = duel(BOOK, man(BOW), man(shield=True), apart=20)
    scene.fix(ATTACK=10, DAMAGE=4)
    assert scene.next(Happening.WOUNDED).amount == 4
    assert Rule.DARK_EYE_EXCHANGE not in scene.rules


@pytest.mark.parametrize(("leaps", "needed"), [(False, 9 - 2), (True, 9)])
def test_a_rider_dodges_worse_unless_he_leaps_from_the_saddle(leaps, needed):
    scene = duel(BOOK, rider(), rider(thac0=25, dexterity=18))
    scene.give(SetDrill((scene.blue,), leap_to_dodge=leaps))
    scene.fix(scene.red, ATTACK=scene.hit)
    blow = scene.next(STRIKE, scene.red)
    assert roll_of(blow, Purpose.DODGE).needed == needed
    assert bonus(blow, Rule.SADDLE_DEFENCE) == 1
    assert scene.rides(scene.blue) != leaps
    assert scene.status(scene.blue) == Status.ACTIVE


@pytest.mark.parametrize("book", books_but(BOOK))
def test_other_books_have_no_defences_commands_or_free_blows(book):
    scene = Scene(book, [squad(rider(), 70)], ring(man(), 2, 70))
    scene.fix(ATTACK=15)
    scene.run(4)
    scene.give(Move((scene.red,), (20, 30)))
    scene.wait(lambda: scene.body(scene.red)["speed"] > 9)
    own = {Rule.DARK_EYE_EXCHANGE, Rule.SADDLE_DEFENCE, Rule.COMMANDS, Rule.DISENGAGE}
    assert not scene.rules & own


def free_blows(scene):
    return [each for each in scene.told(STRIKE) if Rule.DISENGAGE in each.rules]


def test_a_rider_leaves_a_melee_by_a_command_that_is_harder_for_each_foe():
    scene = Scene(BOOK, [squad(rider(), 70)], ring(man(), 2, 70))
    scene.run(4)
    scene.fix(COMMAND=11)
    scene.give(Move((scene.red,), (110, 30)))
    attempt = scene.next(Happening.DISENGAGE)
    assert bonus(attempt, Rule.DISENGAGE, Purpose.COMMAND) == -2 and not attempt.success
    scene.run(2.5)
    assert abs(scene.body(scene.red)["x"] - 70) < 1
    scene.fix(COMMAND=10)
    assert scene.next(Happening.DISENGAGE).success
    scene.run(4)
    assert scene.body(scene.red)["x"] > 84
    assert not free_blows(scene)
    assert (
        min(
            gaps(
                [
                    each
                    for each in scene.events
                    if each.actor == scene.red and each.what in (STRIKE, Happening.DISENGAGE)
                ]
            )
        )
        >= 3
    )


@pytest.mark.parametrize(("foe", "at_mount"), [(man("halberd"), True), (rider("spear"), False)])
def test_passing_a_foe_draws_one_free_blow_which_from_foot_is_at_the_mount(foe, at_mount):
    scene = Scene(BOOK, [squad(rider(), 30)], [squad(foe, 70, 32.2, WEST)])
    scene.give(Move((scene.red,), (120, 30)))
    scene.fix(scene.blue, ATTACK=scene.hit, DAMAGE=5)
    scene.run(10)
    assert len(free_blows(scene)) == 1
    assert bool(scene.lost(scene.horse(scene.red))) == at_mount


def test_a_mount_that_bolts_out_of_a_melee_draws_free_blows():
    hack = rider(mount=rider()["mount"] | {"trained": False})
    scene = Scene(BOOK, [squad(hack, 70)], ring(man("halberd"), 2, 70))
    scene.fix(STARTLE=100, NERVE=10, STAY_ON=1)
    scene.run(3)
    assert {each.actor for each in free_blows(scene)} == set(scene.blues)
    assert not scene.told(Happening.DISENGAGE)


def test_a_mount_quickens_only_when_a_command_passes_and_each_is_tried_again_after_a_second():
    scene = Scene(BOOK, [squad(rider(), 5)], [squad(man(), 130, 55)])
    scene.fix(COMMAND=13)
    scene.give(Move((scene.red,), (135, 10)))
    scene.run(5)
    assert scene.body(scene.red)["speed"] < 0.35 * 12
    assert set(gaps(scene.told(Happening.COMMAND))) == {1}
    scene.fix(COMMAND=12)
    scene.wait(lambda: scene.body(scene.red)["speed"] > 10)
    passed = [each for each in scene.told(Happening.COMMAND) if each.success]
    assert [each.rules for each in passed] == [(Rule.COMMANDS,)] * 2


def test_walking_and_halting_need_no_command():
    scene = Scene(BOOK, [squad(rider(), 5)], [squad(man(), 130)])
    scene.give(SetDrill((scene.red,), gait=Gait.WALK))
    scene.give(Move((scene.red,), (100, 30)))
    scene.run(5)
    scene.give(Halt((scene.red,)))
    scene.run(2)
    assert scene.body(scene.red)["x"] > 14 and scene.body(scene.red)["speed"] == 0
    assert Rule.COMMANDS not in scene.rules


def test_a_charge_whose_command_fails_makes_no_attack():
    scene = duel(BOOK, rider("heavy-lance"), man(), apart=50)
    scene.attack(scene.red, Manner.CHARGE, scene.blue)
    scene.wait(lambda: scene.body(scene.red)["speed"] > 10)
    scene.fix(COMMAND=13, ATTACK=scene.hit)
    charge = scene.next(Happening.CHARGE)
    assert not charge.success and not roll_of(charge) and Rule.COMMANDS in charge.rules
    assert scene.rides(scene.red)
