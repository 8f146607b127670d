"""Saving, loading, going back, replays, and what happens after an error."""

import json
import shutil

import pygame
import pytest
from PIL import Image

from game.battle.systems.victory import Victory
from game.paths import user_folder
from game.screens.battle import filming
from game.screens.battle.result import Result
from game.screens.keys import Command
from game.screens.menus.saved import SavedBattles
from game.screens.routes import to_battle
from game.screens.settings import SettingsFile
from game.storage.saves import read_save
from game.storage.user_files import Folder, UserFiles
from tests.screens.driver import RIGHT, skirmish, squad
from tests.screens.test_random_input import storm
from tests.storage.fixtures import SAMPLES, opened


def digest(game):
    return game.session.match.battle.digest()


def play_to(game, tick):
    game.play_until(lambda: game.frame.tick >= tick)


def type_name(game, name):
    game.post(pygame.TEXTINPUT, text=name)
    game.press(Command.CONFIRM)


def open_the_list(game):
    game.click("Saved battles")
    game.wait_until(lambda: isinstance(game.screen, SavedBattles))


@pytest.fixture
def fighting(battle):
    """Paused, seven seconds after the order to charge."""
    battle.app.settings.auto_pause = []
    battle.click("squad 0")
    battle.click(battle.body(battle.squad(2)[0]), RIGHT)
    play_to(battle, 140)
    return battle


@pytest.fixture
def watching(fighting):
    """The replay that the battle left, paused at its start."""
    fighting.press(Command.BACK)
    fighting.click("Leave the battle")
    open_the_list(fighting)
    for button in ("Replays", "Watch"):
        fighting.click(button)
    fighting.wait_for_battle()
    fighting.press(Command.PAUSE)
    return fighting


def test_quick_load_returns_to_the_quick_save_with_its_log(fighting):
    fighting.press(Command.QUICK_LOAD)
    assert "no quick-save" in fighting.words()
    fighting.press(Command.QUICK_SAVE)
    saved, events = digest(fighting), len(fighting.events)
    play_to(fighting, 200)
    fighting.press(Command.QUICK_LOAD)
    fighting.wait_for_battle()
    assert (digest(fighting), len(fighting.events)) == (saved, events)
    assert fighting.session.playback.paused
    assert any(name.startswith("event ") for name in fighting.controls())


def test_a_named_save_and_the_autosave_of_a_closed_window_are_listed(fighting):
    fighting.press(Command.BACK)
    fighting.click("Save")
    type_name(fighting, "Брод: first try")
    named = digest(fighting)
    play_to(fighting, 180)
    left, title = digest(fighting), fighting.app.screens[0]
    fighting.post(pygame.QUIT)
    fighting.wait()
    (autosave,) = UserFiles().entries(Folder.AUTO)
    assert read_save(autosave.path).resume().battle.digest() == left

    fighting.app.open(title)
    fighting.wait()
    open_the_list(fighting)
    assert "Брод first try" in fighting.words()
    fighting.double_click("entry 1")
    fighting.wait_for_battle()
    assert digest(fighting) == named


def test_a_long_battle_keeps_one_autosave_up_to_date(game):
    game.begin(skirmish([squad("levy", 6)], [squad("levy", 64)]))
    game.press(Command.PAUSE)
    game.wait_until(lambda: game.frame.seconds > 61, step=5)
    game.wait_until(
        lambda: [e.about.seconds >= 60 for e in UserFiles().entries(Folder.AUTO)] == [True]
    )


def test_a_save_that_fails_says_why_and_the_battle_goes_on(fighting):
    user_folder().mkdir(parents=True)
    (user_folder() / "saves").write_text("in the way")
    fighting.press(Command.QUICK_SAVE)
    assert "Not saved" in fighting.words()
    play_to(fighting, 160)


def test_a_damaged_save_is_listed_and_goes_only_when_asked_twice(game):
    (path := user_folder() / "saves" / "old.save").parent.mkdir(parents=True)
    path.write_bytes((SAMPLES / "1" / "battle.save").read_bytes()[:900])
    open_the_list(game)
    game.press(Command.CONFIRM)
    assert "This file is damaged" in game.words()
    game.click("Delete")
    assert path.exists()
    game.click("Delete it?")
    assert not path.exists()


def test_the_past_takes_no_orders_until_command_is_taken(fighting):
    present, orders = digest(fighting), fighting.orders(1)
    fighting.click("squad 1")
    fighting.press(Command.SKIP_BACK)
    then = fighting.frame.tick
    fighting.click(fighting.ground(30, 30), RIGHT)
    assert "happened already" in fighting.words()
    assert (digest(fighting), fighting.orders(1)) == (present, orders)

    fighting.click("Take command")
    assert fighting.session.match.battle.tick == then < 60
    fighting.click(fighting.ground(30, 30), RIGHT)
    assert fighting.orders(1)
    given_up = UserFiles().entries(Folder.AUTO)[0].path
    assert read_save(given_up).resume().battle.digest() == present


def test_dragging_the_timeline_and_clicking_its_marks(fighting):
    (track,) = (each.rect for each in fighting.app.mouse.controls if each.name == "timeline")
    fighting.drag(track.center, (track.left, track.centery))
    assert fighting.frame.tick == 0
    mark = next(name for name in fighting.controls() if name.startswith("charge at"))
    fighting.click(mark)
    assert fighting.frame.tick == int(mark.split()[-1]) - 40
    fighting.click("To the present")
    assert fighting.session.playback.is_live


def test_watching_again_is_slow_and_stops_at_the_present(fighting):
    playback, present = fighting.session.playback, digest(fighting)
    fighting.press(Command.WATCH_AGAIN)
    assert (playback.paused, playback.speed, playback.is_live) == (False, 0.5, False)
    fighting.wait_until(lambda: playback.paused)
    fighting.wait()
    assert (playback.speed, playback.is_live, digest(fighting)) == (1, True, present)


def test_a_campaign_can_forbid_taking_command_even_after_loading(game):
    level = skirmish([squad("levy", 6)], [squad("levy", 64)])
    game.app.open(to_battle(game.app, level, 1, 0, rewindable=False, commission="third"))
    game.wait_for_battle()
    play_to(game, 40)
    for command in (Command.QUICK_SAVE, Command.QUICK_LOAD):
        game.press(command)
    game.wait_for_battle()
    for command in (Command.SKIP_BACK, Command.CONFIRM):
        game.press(command)
    assert "no rewinding" in game.words()
    assert game.session.match.battle.tick >= 40
    assert game.session.commission == "third"


def test_a_lost_battle_can_be_taken_back_and_lost_again(game):
    game.begin(skirmish([squad("levy", 6)], [squad("levy", 60)]))
    for _ in range(2):
        for command in (Command.SELECT_ALL, Command.WITHDRAW, Command.PAUSE):
            game.press(command)
        game.wait_until(lambda: isinstance(game.screen, Result))
        game.click("See the field")
        for command in (*[Command.SKIP_BACK] * 4, Command.CONFIRM):
            game.press(command)
        assert (game.session.match.battle.outcome, game.session.chronicle.tallies) == (None, [])


def test_speed_frame_rate_and_pausing_change_nothing(game):
    level, digests = opened().match.level, set()
    game.app.settings.auto_pause = []
    for keys, frame in (([], 0.4), ([Command.FASTER] * 2, 0.07), ([Command.SLOWER], 0.9)):
        game.app.screens[1:] = []
        game.begin(level)
        for command in (*keys, Command.PAUSE):
            game.press(command)
        while game.frame.tick < 100:
            game.wait(frame)
            for command in (Command.PAUSE, Command.SINGLE_STEP, Command.PAUSE) if keys else ():
                game.press(command)
        while game.frame.tick < 130:
            game.session.single_step()
        digests.add(digest(game))
    assert len(digests) == 1


def test_a_replay_has_the_whole_log_which_leads_to_each_moment(watching):
    assert watching.session.playback.is_replay
    watching.press(Command.LOG)
    watching.point(watching.control("log bar"))
    watching.scroll(500)
    line = next(name for name in watching.controls() if name.startswith("event "))
    watching.click(line, RIGHT)
    assert watching.frame.tick == watching.events[int(line.split()[1])].tick > 100
    watching.click("squad 0")
    watching.click(watching.ground(20, 30), RIGHT)
    assert "takes no orders" in watching.words()


def test_a_replay_can_be_named_and_filmed(watching, monkeypatch):
    watching.click(Command.KEEP_THE_REPLAY)
    type_name(watching, "Glorious")
    assert [entry.path.stem for entry in UserFiles().entries(Folder.REPLAYS)] == ["Glorious"]
    monkeypatch.setattr(filming, "_TICKS", 4)
    watching.press(Command.SKIP_ON)
    watching.click(Command.MAKE_A_CLIP)
    watching.wait_until(lambda: "saved as" in watching.words())
    with Image.open(watching.screen.path) as clip:
        assert (clip.n_frames, clip.width) == (4, 800)


def test_an_error_in_mid_tick_saves_the_battle_and_a_report(fighting, monkeypatch, capsys):
    doomed, process, before = fighting.frame.tick + 1, Victory.process, digest(fighting)
    monkeypatch.setattr(Victory, "process", lambda s: 1 / (s.state.tick - doomed) and process(s))
    monkeypatch.setattr(fighting.window, "close", lambda: None)
    fighting.session.toggle_pause()
    with pytest.raises(SystemExit) as stop:
        fighting.window.run()
    monkeypatch.delattr(fighting.window, "close")
    (rescued,), (report,) = (
        UserFiles().entries(Folder.RESCUED),
        (user_folder() / "reports").iterdir(),
    )
    told = capsys.readouterr().err
    assert stop.value.code == 1
    assert str(rescued.path) in told and str(report) in told and "Traceback" not in told
    assert "ZeroDivisionError" in report.read_text()
    assert read_save(rescued.path).resume().battle.digest() == before


def in_the_past_before_reserves(game):
    game.app.settings.auto_pause = []
    game.begin(opened().match.level)
    play_to(game, 200)
    for command in (Command.LOG, Command.QUICK_SAVE, Command.SKIP_BACK):
        game.press(command)


def among_the_samples(game):
    for kept, name in ((Folder.SAVES, "battle.save"), (Folder.REPLAYS, "battle.replay")):
        (folder := user_folder() / kept.subpath).mkdir(parents=True)
        shutil.copy(SAMPLES / "1" / name, folder)
    open_the_list(game)


def in_a_replay(game):
    among_the_samples(game)
    for button in ("Replays", "Watch"):
        game.click(button)
    game.wait_for_battle()


@pytest.mark.parametrize("reach", [in_the_past_before_reserves, among_the_samples, in_a_replay])
def test_random_input_never_crashes(game, reach):
    assert storm(game, reach, seed=reach.__name__, turns=64) > 16


def test_the_sample_settings_open_whole():
    for path in SAMPLES.glob("*/settings.json"):
        file, stored = SettingsFile(path), json.loads(path.read_text())
        assert not file.complaint
        assert stored.items() <= file.settings.model_dump(mode="json").items()


def test_the_title_offers_to_continue_a_battle_that_was_left(fighting, tmp_path):
    left = digest(fighting)
    fighting.press(Command.BACK)
    fighting.click("Leave the battle")
    assert SettingsFile(tmp_path / "settings.json").settings.left_off
    fighting.click("Continue")
    fighting.wait_for_battle()
    assert digest(fighting) == left

    fighting.press(Command.SELECT_ALL)
    fighting.press(Command.WITHDRAW)
    fighting.press(Command.PAUSE)
    fighting.wait_until(lambda: isinstance(fighting.screen, Result))
    fighting.click("Leave")
    assert "Continue" not in fighting.controls()


def test_a_jump_in_time_does_not_leave_the_player_looking_at_nobody(fighting):
    camera = fighting.session.camera
    camera.zoom_by(9)
    camera.look_at(70, 0)
    fighting.session.hindsight.scrub(0)
    fighting.wait()
    assert camera.visible()[0] < 12


def test_what_follows_the_decision_can_be_neither_saved_nor_commanded(game):
    aim = {"goal": "survive", "seconds": 1, "text": "Last"}
    game.begin(skirmish([squad("levy", 5)], [squad("levy", 65)], side={"objectives": [aim]}))
    game.press(Command.PAUSE)
    game.wait_until(lambda: game.frame.outcome)
    decided = game.frame.tick
    game.wait_until(lambda: isinstance(game.screen, Result))
    game.click("See the field")
    game.press(Command.QUICK_SAVE)
    (entry,) = UserFiles().entries(Folder.QUICK)
    assert read_save(entry.path).snapshot.tick == decided < game.frame.tick
    game.press(Command.STEP_BACK)
    game.press(Command.CONFIRM)
    assert "already decided" in game.words()
