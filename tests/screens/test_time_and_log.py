"""Speed, pausing, alerts and the log."""

from dataclasses import replace

import pytest

from game.battle.events import Event, Happening
from game.battle.orders import Move
from game.battle.vocabulary import NOBODY, Status
from game.screens.keys import Command
from game.screens.settings import Alarm
from tests.screens.driver import RIGHT, skirmish, squad


def test_speeds_run_from_a_quarter_to_four_and_a_step_is_one_tick(battle):
    battle.press(Command.SINGLE_STEP)
    assert (battle.frame.tick, battle.session.playback.paused) == (1, True)
    battle.press(Command.PAUSE)
    for command, ticks in ((Command.SLOWER, 5), (Command.FASTER, 80)):
        for _ in range(5):
            battle.press(command)
        before = battle.frame.tick
        battle.wait(1)
        assert battle.frame.tick - before == pytest.approx(ticks, abs=1)


def test_no_panel_hinders_the_pause_or_changes_it(battle):
    playback = battle.session.playback
    for panel in (Command.HELP, Command.BACK, Command.LOG):
        for _ in range(2):
            paused = playback.paused
            battle.press(panel)
            battle.press(Command.BACK)
            assert playback.paused == paused
            battle.press(panel)
            battle.press(Command.PAUSE)
            battle.press(Command.BACK)
            assert playback.paused != paused


def test_nothing_is_drawn_while_nothing_moves(battle):
    battle.wait_until(lambda: battle.session.scene.settled)
    battle.wait()  # the second picture knows where the panels are
    assert not battle.app.update(0.1)
    battle.press(Command.PAUSE)
    assert battle.app.update(0.1)


@pytest.fixture
def charged(game):
    game.app.settings.auto_pause = [Alarm.CHARGED]
    foes = [squad("lancer", 62, count=3, behaviour="assault")]
    game.begin(skirmish([squad("swordsman", 20, count=8)], foes))
    return game


def test_auto_pause_names_the_cause_jumps_to_it_and_cools_down(charged):
    session = charged.session
    charged.press(Command.PAUSE)
    charged.wait_until(lambda: session.playback.paused)
    assert "alert" in charged.controls()
    assert "a charge is coming" in charged.words()
    session.camera.zoom_by(9)
    charged.press(Command.JUMP_TO_ALERT)
    assert session.camera.centre == pytest.approx((20, 20), abs=4)
    charged.press(Command.PAUSE)
    charged.wait(4)
    assert not session.playback.paused


def test_a_squad_can_be_left_out_of_auto_pause(charged):
    charged.click("squad 0", RIGHT)
    charged.press(Command.PAUSE)
    charged.wait_until(lambda: charged.happened(Happening.CHARGE), most=60)
    assert not charged.session.playback.paused


def test_the_log_filters_by_rule_and_squad_and_opens_into_dice(battle):
    battle.click("squad 0")
    battle.click(battle.body(battle.squad(2)[0]), RIGHT)
    battle.play_until(lambda: battle.happened(Happening.CHARGE))
    events = battle.events

    def lines():
        return [name for name in battle.controls() if name.startswith("event ")]

    battle.press(Command.LOG)
    battle.click("log rules")
    battle.click("rule lance")
    assert lines()
    assert all("lance" in events[int(name.split()[1])].rules for name in lines())
    battle.click(lines()[0])
    words = battle.words()
    for part in ("Rolled d20", "Charge (book’s own)", "Chance"):
        assert part in words

    battle.click("squad 1")
    battle.click("log squads")
    assert not lines()


@pytest.mark.parametrize(("troop", "warned"), [("knight", True), ("archer", False)])
def test_a_squad_that_does_nothing_under_fire_is_pointed_out(game, troop, warned):
    game.begin(skirmish([squad(troop, 5, count=4)], [squad("archer", 60, count=6)]))
    game.app.settings.auto_pause = [Alarm.SHOT]
    game.play_until(lambda: game.session.playback.paused or game.frame.seconds > 8)
    assert game.happened(Happening.WOUNDED)
    assert ("standing idle under fire" in game.words()) == warned


def test_a_squad_is_not_called_idle_for_one_who_stays_behind(game):
    game.begin(skirmish([squad("knight", 15, count=4)], [squad("archer", 60, count=6)]))
    game.press(Command.SELECT_ALL)
    game.session.commander.give([Move(game.squad(0)[1:], (2, 2))])
    game.press(Command.SINGLE_STEP)
    shot = Event(1, Happening.MISSILE_LANDS, game.squad(1)[0], game.squad(0)[0], 15, 20)
    game.session.alerts.watch(game.frame, game.frame, [shot])
    assert not game.session.alerts.latest


def test_bowmen_say_when_their_arrows_are_gone(game):
    troop = {"based_on": "archer", "weapons": [{"based_on": "long-bow", "ammunition": 1}]}
    game.begin(skirmish([squad(troop, 5)], [squad("ogre", 50)]))
    game.press(Command.SELECT_ALL)
    assert "Cannot shoot" not in game.words()
    game.play_until(lambda: game.happened(Happening.OUT_OF_ARROWS))
    words = game.words()
    assert "running out of shots" in words
    assert "Cannot shoot" in words


def test_an_arrow_may_land_on_the_horse_of_a_squad_that_is_gone(game):
    game.begin(skirmish([squad("knight", 15)], [squad("archer", 60)]))
    rider = game.squad(0)[0]
    bodies, horse = game.frame.bodies.copy(), int(game.frame.bodies["mount"][rider])
    bodies["status"][rider], bodies["rider"][horse] = Status.DEAD, NOBODY
    frame = replace(game.frame, bodies=bodies)
    shot = Event(1, Happening.MISSILE_LANDS, game.squad(1)[0], horse, 15, 20)
    game.session.alerts.watch(frame, frame, [shot])
    assert not game.session.alerts.latest


def test_the_speed_shown_is_the_usual_one_after_watching_again(battle):
    battle.play_until(lambda: battle.frame.seconds >= 1)
    battle.press(Command.WATCH_AGAIN)
    battle.wait_until(lambda: battle.session.playback.paused)
    assert battle.session.playback.speed == 1


@pytest.mark.parametrize(
    ("shooter", "in_melee", "warned"), [(2, False, True), (1, False, False), (2, True, False)]
)
def test_neither_a_friends_arrow_nor_a_squad_in_melee_is_called_idle_under_fire(
    battle, shooter, in_melee, warned
):
    front, rear, _ = battle.squad(0)
    bodies = battle.frame.bodies.copy()
    bodies["target"][front] = battle.squad(3)[0] if in_melee else NOBODY
    frame = replace(battle.frame, bodies=bodies)
    shot = Event(0, Happening.MISSILE_LANDS, battle.squad(shooter)[0], rear, 12, 14)
    battle.session.alerts.watch(frame, frame, [shot])
    assert bool(battle.session.alerts.latest) == warned
