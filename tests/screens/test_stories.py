"""Deployment, objectives, messages and reserves."""

import numpy as np
import pytest

from game.rules.light import sight
from game.screens.battle import banners, roll_call
from game.screens.battle.chalk import Chalk
from game.screens.battle.doings import doing
from game.screens.battle.hud.panels import Panels
from game.screens.battle.result import Result
from game.screens.battle.works import Works
from game.screens.keys import Command
from game.screens.menus.briefing import Briefing
from game.screens.ui.canvas import Canvas
from tests.screens.driver import RIGHT, skirmish, squad

MILL = skirmish(
    [
        squad("knight", 10, count=2, id="knights", members=[{"name": "The <b>Red</b> Knight"}]),
        squad("lancer", 4, 34, id="relief", reserve=True),
    ],
    [squad("levy", 66, 4)],
    side={
        "deploy": "camp",
        "objectives": [
            {"id": "there", "goal": "reach", "zone": "mill", "text": "Ride to the mill"},
            {"goal": "hold", "zone": "mill", "seconds": 4, "since": "there", "text": "Hold it"},
            {"goal": "protect", "losses": 0, "optional": True, "text": "Lose nobody"},
        ],
    },
    zones={
        "camp": {"polygon": [[1, 8], [24, 8], [24, 32], [1, 32]]},
        "mill": {"circle": [42, 22], "radius": 8},
    },
    triggers=[
        {"say": "Ride east."},
        {"when": {"since": "there"}, "say": "Help has come!", "speaker": "Scout"}
        | {"bring": ["relief"], "look": [4, 34], "pause": True},
    ],
)


@pytest.fixture
def mill(game):
    game.begin(MILL)
    game.click("squad 0")
    return game


def test_a_right_click_within_the_zone_deploys_and_one_outside_orders_a_march(mill):
    mill.click(mill.ground(18, 24), RIGHT)
    assert roll_call.centre(mill.frame, roll_call.members(mill.frame, 0)) == pytest.approx(
        (18, 24), 0.1
    )
    assert not mill.orders()
    mill.click(mill.ground(40, 22), RIGHT)
    assert mill.orders()
    mill.click("Begin")
    mill.wait(0.2)
    assert "Begin" not in mill.controls()


def test_a_story_is_told_as_it_unfolds(mill):
    words = mill.words()
    assert "Ride east." in words
    assert "Ride to the mill" in words
    assert "Hold it" not in words
    assert "squad 1" not in mill.controls()

    mill.click(mill.ground(42, 22), RIGHT)
    mill.press(Command.PAUSE)
    mill.wait_until(lambda: mill.session.playback.paused)
    words = mill.words()
    assert "Help has come!" in words
    assert "Hold it" in words
    mill.session.camera.zoom_by(9)
    mill.press(Command.JUMP_TO_ALERT)
    assert mill.session.camera.centre[0] < 15
    mill.click("squad 1")
    assert "Medium lance" in mill.words()

    mill.press(Command.PAUSE)
    mill.wait_until(lambda: isinstance(mill.screen, Result))
    assert (mill.screen.verdict, mill.screen.stars) == ("Victory", 2)


def test_a_message_waits_out_a_pause_and_is_kept_in_the_log(mill):
    mill.wait(60)
    assert "Ride east." in mill.words()
    mill.click("message 0")
    assert "Ride east." not in mill.words()
    mill.press(Command.LOG)
    assert "Ride east." in mill.words()


def test_a_fighter_goes_by_his_own_name(mill):
    assert "The <b>Red</b> Knight" in mill.tip(mill.body(mill.squad(0)[0]))


def test_a_goal_out_of_sight_has_a_sign_to_march_to_and_look_at(mill):
    assert "way to mill" not in mill.controls()
    mill.session.camera.zoom_by(9)
    mill.session.camera.look_at(0, 20)
    assert "Right-click to march there" not in mill.words()
    assert "Right-click to march there" in mill.tip("way to mill")
    assert mill.control("way to mill")[0] > 0.9 * mill.app.size[0]
    mill.click("way to mill", RIGHT)
    assert [order.to for order in mill.orders()] == [(42, 22)]
    mill.click("way to mill")
    assert "way to mill" not in mill.controls()


def test_a_message_that_pauses_shows_what_it_speaks_of_and_has_the_screen_to_itself(mill):
    mill.click(mill.ground(42, 22), RIGHT)
    mill.session.camera.zoom_by(9)
    mill.session.camera.look_at(60, 0)
    mill.play_until(lambda: mill.session.playback.paused)
    assert "New objective" not in mill.words()
    for place in ((4, 34), (42, 22)):
        mill.point(mill.ground(*place))
        assert mill.window.surface.get_rect().collidepoint(mill.app.mouse.pixel)
        assert not mill.app.mouse.over


@pytest.mark.parametrize(
    ("goal", "who"), [("rout", {"troop": "levy"}), ("capture", {"mount": "mule"})]
)
def test_those_whom_an_objective_names_have_a_banner_however_near_the_view(game, goal, who):
    foes = [who | {"id": "quarry", "at": [40, 12], "behaviour": "auto"}, squad("pikeman", 40, 28)]
    aim = {"goal": goal, "who": "quarry", "text": "After them"}
    game.begin(skirmish([squad("knight", 12)], foes, side={"objectives": [aim]}))
    canvas = Canvas(game.window.surface, game.app.scale)
    panels = Panels(game.session, Works(game.session), print)
    shown = banners.draw(canvas, game.session, game.session.camera, game.frame.bodies, panels)
    assert [body for _, body in shown] == [*game.squad(1)]


def test_a_new_message_takes_the_place_of_one_that_has_had_its_time(game):
    said = [
        (0, "The first, which is long enough to stay for a long while."),
        (7, "Two"),
        (8, "Three"),
    ]
    triggers = [{"when": {"after": seconds}, "say": words} for seconds, words in said]
    game.begin(skirmish([squad("levy", 5)], [squad("levy", 65)], triggers=triggers))
    game.play_until(lambda: len(game.session.story.told(game.frame)) == 3)
    assert [message.text for message in game.session.story.showing] == ["Two", "Three"]


def test_a_message_that_paused_the_battle_makes_way_at_once(game):
    triggers = [{"when": {"after": n}, "say": f"Lesson {n}", "pause": True} for n in (1, 2)]
    game.begin(skirmish([squad("levy", 5)], [squad("levy", 65)], triggers=triggers))
    for _ in triggers:
        game.play_until(lambda: game.session.playback.paused)
    assert [message.text for message in game.session.story.showing] == ["Lesson 2"]


def test_a_pause_meant_for_the_same_moment_does_not_undo_the_battles_own(game):
    triggers = [{"when": {"after": 0.2}, "say": "Look out!", "pause": True}]
    game.begin(skirmish([squad("levy", 5)], [squad("levy", 65)], triggers=triggers))
    game.press(Command.PAUSE)
    game.wait_until(lambda: game.session.playback.paused, step=0.05)
    game.press(Command.PAUSE)
    assert game.session.playback.paused
    game.wait(0.5)
    game.press(Command.PAUSE)
    assert not game.session.playback.paused


def test_a_settled_objective_leaves_the_list_once_it_is_old_news(game):
    aims = [
        {"goal": "task", "when": {"after": 1}, "text": "Look about"},
        {"goal": "survive", "seconds": 60, "deadline": 90, "text": "Keep alive"},
    ]
    game.begin(skirmish([squad("levy", 5)], [squad("levy", 65)], side={"objectives": aims}))
    game.play_until(lambda: game.frame.seconds > 12)
    assert "Look about" not in game.words()
    assert "Keep alive 0:12 of 1:00, 1:17 left" in game.words()


def test_a_defeat_by_the_clock_says_so(game):
    aim = {"goal": "rout", "deadline": 1, "text": "Be quick"}
    foes = [squad("levy", 65), squad("levy", 65, 30)]
    game.begin(skirmish([squad("levy", 5)], foes, side={"objectives": [aim]}))
    game.press(Command.PAUSE)
    game.wait_until(lambda: isinstance(game.screen, Result))
    assert "0 of 2 squads, out of time" in game.words()


def test_the_mouse_is_explained_until_a_lesson_has_been_won(game):
    for lessons in (0, 1):
        game.app.settings.lessons = lessons
        game.begin(skirmish([squad("levy", 5)], [squad("levy", 65)], hint="Mind the pikes."))
        assert ("Click a squad" in game.words()) == (not lessons)
        assert "Mind the pikes." in game.words()


def test_a_battle_opens_on_the_foe_that_must_be_beaten_first(game):
    foes = [squad("levy", 100, id="picket"), squad("pikeman", 290)]
    aim = {"goal": "rout", "who": "picket", "text": "After them"}
    field = {"size": [300, 80]}
    game.begin(skirmish([squad("knight", 12)], foes, side={"objectives": [aim]}, field=field))
    west, _, east, _ = game.session.camera.visible()
    assert west < 12 < 100 < east < 290


def test_a_sentry_is_ringed_as_far_as_he_sees_while_his_camp_sleeps(game, monkeypatch):
    trails = []
    monkeypatch.setattr(Chalk, "trail", lambda _, path, colour: trails.append(path))
    field = {"size": [70, 40], "light": "dim"}
    for asleep in (False, True):
        assert not trails
        foes = [squad("levy", 66, asleep=asleep), squad("spearman", 50, 10)]
        game.begin(skirmish([squad("raider", 4)], foes, field=field))
        game.words()
    level = game.session.level
    reach = np.hypot(*(trails[-1] - (50, 10)).T)
    assert reach == pytest.approx(sight(level.field.light, level.rules), abs=0.1)


def test_news_that_a_message_displaced_does_not_come_late(game):
    aims = [{"id": "wait", "goal": "survive", "seconds": 1, "text": "Wait " * 15, "optional": True}]
    triggers = [{"when": {"since": "wait"}, "say": "Good."}]
    own, foes = [squad("levy", 5)], [squad("levy", 65)]
    game.begin(skirmish(own, foes, side={"objectives": aims}, triggers=triggers))
    game.play_until(lambda: game.frame.tick > 8 * 20)
    assert not game.session.story.showing


def test_a_herd_is_no_army_and_a_mount_brought_home_is_tied_up(game):
    herd = {"id": "herd", "mount": "pony", "count": 2, "at": [30, 20], "behaviour": "auto"}
    aim = {"goal": "capture", "who": "herd", "count": 2, "zone": "pen", "text": "Fetch them"}
    zones = {"pen": {"circle": [30, 20], "radius": 12}}
    game.begin(skirmish([squad("lancer", 22)], [herd], side={"objectives": [aim]}, zones=zones))
    assert "Blue" not in game.words()
    game.press(Command.SELECT_ALL)
    game.click(game.body(game.squad(1)[0]), RIGHT)
    game.play_until(lambda: game.frame.progress[0].done)
    assert "Tied up" in [doing(game.frame, pony) for pony in game.squad(1)]
    game.play_until(lambda: isinstance(game.screen, Result))
    assert "Blue" not in game.words()


def test_the_briefing_gives_the_time_allowed(game):
    aim = {"goal": "rout", "deadline": 150, "text": "Drive them off"}
    level = skirmish([squad("levy", 5)], [squad("levy", 65)], side={"objectives": [aim]})
    game.app.open(Briefing(game.app, level))
    assert "within 2:30" in game.words()


def test_the_result_gives_no_stale_count_of_losses(game):
    aim = {"goal": "protect", "losses": 0, "text": "Lose nobody"}
    own = [squad("levy", 30, y, count=3) for y in (18, 22)]
    foes = [squad("ogre", 34, count=4, behaviour="assault")]
    game.begin(skirmish(own, foes, side={"objectives": [aim]}))
    game.play_until(lambda: isinstance(game.screen, Result))
    assert "failed" in game.words()
    assert "lost, failed" not in game.words()


def test_the_result_is_of_the_moment_of_decision_though_the_field_is_watched_on(game):
    aim = {"goal": "survive", "seconds": 0.5, "text": "Hold on"}
    foes = [squad("ogre", 50, count=4)]
    game.begin(skirmish([squad("levy", 30, count=3)], foes, side={"objectives": [aim]}))
    game.click("squad 0")
    game.press(Command.WITHDRAW)
    game.play_until(lambda: isinstance(game.screen, Result))
    first = game.words()
    game.click("See the field")
    game.session.playback.paused = False
    game.wait_until(lambda: roll_call.strengths(game.frame)[0] < 3)
    game.press(Command.BACK)
    assert all("You lost nobody." in words for words in (first, game.words()))


def test_those_who_yield_are_not_said_to_have_fled(game):
    rider = {"based_on": "knight", "hit_points": 90, "thac0": 25}
    foes = [squad("levy", 31, count=12, behaviour="assault")]
    game.begin(skirmish([squad(rider, 24)], foes))
    game.click("squad 0")
    game.press(Command.DISMOUNT)
    game.play_until(lambda: isinstance(game.screen, Result))
    tally = game.session.chronicle.tallies[0]
    assert (tally.yielded, tally.fled) == (1, 0)
    assert "Yielded 1 0" in game.words()
    assert "Taken prisoner" in game.words()


def test_a_message_that_another_sets_off_shares_its_pause(game):
    triggers = [
        {"when": {"since": "horn"}, "say": "They are up!", "pause": True, "look": [60, 20]},
        {"id": "horn", "when": {"after": 1}, "say": "A horn.", "pause": True, "look": [9, 9]},
    ]
    game.begin(skirmish([squad("levy", 5)], [squad("levy", 65)], triggers=triggers))
    game.play_until(lambda: game.session.playback.paused)
    assert all(trigger["say"] in game.words() for trigger in triggers)
    assert game.words().count("J to look") == 1


def test_a_side_that_has_only_to_protect_is_told_how_to_win(game):
    aim = {"goal": "protect", "losses": 0, "text": "Lose nobody"}
    game.begin(skirmish([squad("levy", 5)], [squad("levy", 65)], side={"objectives": [aim]}))
    assert "Slay or rout the enemy." in game.words()


@pytest.mark.parametrize("log_open", [False, True])
def test_what_is_out_of_sight_is_pointed_to_with_the_log_open_too(mill, log_open):
    mill.press(Command.SINGLE_STEP)
    mill.session.camera.zoom_by(9)
    mill.session.camera.look_at(0, 20)
    if log_open:
        mill.press(Command.LOG)
    mill.words()
    mill.wait()
    assert "way to mill" in mill.controls()


def test_a_fighter_keeps_his_name_when_more_of_his_kind_come_on(game):
    own = [squad("lancer", 5), squad("knight", 5, 30), squad("lancer", 9, id="aid", reserve=True)]
    relief = {"when": {"after": 1}, "bring": ["aid"]}
    game.begin(skirmish(own, [squad("levy", 65)], triggers=[relief]))

    def names():
        return [game.session.chronicle.name_of(body) for n in range(3) for body in game.squad(n)]

    assert names() == ["Lancer 1", "Knight"]
    game.play_until(lambda: game.squad(2))
    assert names() == ["Lancer 1", "Knight", "Lancer 2"]
