"""The log's words."""

from game.battle.events import Event, Happening
from game.screens.battle.wording import headline


def told(battle, what, actor, success):
    event = Event(0, what, actor, battle.squad(2)[0], 0, 0, success)
    return headline(event, battle.session.chronicle, battle.frame)


def test_every_happening_is_put_into_words(battle):
    assert len({told(battle, what, 0, True) for what in Happening}) == len(Happening)


def test_a_mount_that_is_hurt_by_stakes_is_not_said_to_refuse_them(battle):
    mount = int(battle.frame.bodies["mount"][0])
    assert told(battle, Happening.STAKES, 0, False) == ("Knight 1 rides at the stakes", "refused")
    assert told(battle, Happening.STAKES, mount, False)[1] == "hurt"
    assert told(battle, Happening.STAKES, mount, True)[1] == "unhurt"
