"""The log's words."""

import pytest

from game.battle.events import Event, Happening
from game.rules.dice import ATTACK, CHECK, Purpose, Roll
from game.rules.ids import Rule
from game.screens.battle.wording import headline
from game.screens.rolls import roll_text
from game.view.effects.sayings import saying
from game.view.sound.battle import BattleSounds


def told(battle, what, actor, success, *rules):
    event = Event(0, what, actor, battle.squad(2)[0], 0, 0, success, rules=rules)
    return headline(event, battle.session.chronicle, battle.frame)


def test_every_happening_is_put_into_words(battle):
    happenings = set(Happening) - {Happening.GOODS_BROKE}  # these troops carry none
    assert len({told(battle, what, 0, True) for what in happenings}) == len(happenings)


def test_a_mount_that_is_hurt_by_stakes_is_not_said_to_refuse_them(battle):
    mount = int(battle.frame.bodies["mount"][0])
    assert told(battle, Happening.STAKES, 0, False) == ("Knight 1 rides at the stakes", "refused")
    assert told(battle, Happening.STAKES, mount, False)[1] == "hurt"
    assert told(battle, Happening.STAKES, mount, True)[1] == "unhurt"


def check(purpose, passed):
    return Roll(0, purpose, None, 20, (10,), 10, (), 10, CHECK, 12 if passed else 8, passed)


@pytest.mark.parametrize(
    ("what", "purpose"),
    [
        (Happening.CHARGE, Purpose.COMMAND),
        (Happening.TRAMPLE, Purpose.COMMAND),
        (Happening.SHOT, Purpose.BALANCE),
        (Happening.LASSO, Purpose.BALANCE),
    ],
)
def test_an_attack_that_was_never_made_is_no_miss(battle, what, purpose):
    lost, missed = (
        Event(0, what, 0, battle.squad(2)[0], 12, 14, False, rolls=(check(purpose, passed),))
        for passed in (False, True)
    )
    session = battle.session
    assert headline(lost, session.chronicle, battle.frame) == (
        "Knight 1’s attack on Levy 1 is lost",
        "",
    )
    assert headline(missed, session.chronicle, battle.frame)[1]
    assert saying(lost, battle.frame).text == "Attack lost"
    assert not BattleSounds(session.level.field).noises(battle.frame, [lost], session.camera)


def test_a_rider_who_is_put_out_of_the_saddle_is_not_said_to_dismount(battle):
    assert told(battle, Happening.DISMOUNTED, 0, True)[0] == "Knight 1 comes down without a fall"
    assert told(battle, Happening.DISMOUNTED, 0, True, Rule.MOUNTING)[0] == "Knight 1 dismounts"


def test_a_blow_that_strays_is_said_to(battle):
    assert "strays" in told(battle, Happening.STRIKE, 0, True, Rule.STRAY_BLOW)[0]


@pytest.mark.parametrize(
    ("face", "needed", "ending"),
    [
        (20, 23, "needs 23, but a natural 20 always passes"),
        (1, 1, "needs 1, but a natural 1 always fails"),
        (20, 20, "needs 20"),
    ],
)
def test_a_roll_says_when_its_face_overrules_its_total(face, needed, ending):
    total, needed, passed = ATTACK.judge(face, needed, 0)
    roll = Roll(0, Purpose.ATTACK, None, 20, (face,), face, (), total, ATTACK, needed, passed)
    assert roll_text(roll).endswith(ending)
