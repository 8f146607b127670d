"""Live reload, the user's own levels, and names in any script."""

import pygame
import pytest

from game.batch import fight_and_record
from game.content.library import own_folder
from game.content.loading import load_level
from game.editing.starter import starter
from game.screens.battle.screen import BattleScreen
from game.screens.editor.screen import Editor
from game.screens.keys import Command
from game.screens.menus.levels import LevelList
from game.screens.menus.title import Title
from game.screens.reloading import Reloader
from game.screens.ui import lettering
from game.screens.ui.theme import BODY, HEADING
from game.storage.replays import write_replay
from game.storage.saves import write_save


def save(path, old="", new=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(starter(path).replace(old, new), "utf-8")
    return path


@pytest.fixture
def watched(game, tmp_path):
    path = save(tmp_path / "ford.json")
    game.app.open(Reloader(game.app, path, load_level(path), watch=True))
    game.begin(load_level(path).under("bx"), seed=7)
    return path


def for_a_second(game):
    for _ in range(5):
        game.wait(0.2)


def test_a_saved_file_runs_again_within_a_second_with_the_camera_kept(game, watched):
    game.scroll(1)
    game.press(Command.PAUSE)
    view = game.session.camera.centre, game.session.camera.zoom
    save(watched, '"count": 5', '"count": 11')
    for_a_second(game)
    session = game.session
    assert len(game.squad(0)) == 11 and game.frame.tick > 0
    assert (session.camera.centre, session.camera.zoom) == view
    assert (session.level.rules.name, session.match.seed) == ("bx", 7)


def test_a_faulty_save_shows_its_faults_over_the_last_good_battle(game, watched):
    session = game.session
    save(watched, '"knight"', '"knigt"')
    for_a_second(game)
    assert "did you mean “knight”?" in game.words()
    assert game.session is session
    save(watched, "Company", "Band")
    for_a_second(game)
    assert "knigt" not in game.words() and game.session.level.sides[0].name == "Band"


def test_undoing_a_fault_is_not_called_no_change(game, watched):
    save(watched, '"knight"', '"knigt"')
    for_a_second(game)
    save(watched)
    for_a_second(game)
    assert "The faults are mended" in game.words()


def test_a_futile_rule_is_shown_over_the_battle_that_has_it(game, watched):
    session = game.session
    save(watched, '"2e"', '{"based_on": "2e", "pinned": {"heave": 5}}')
    for_a_second(game)
    assert "this rule is off" in game.words() and "It plays all the same" in game.words()
    assert game.session is not session


def test_it_reloads_from_behind_a_menu_and_leaves_with_the_battle(game, watched):
    game.press(Command.BACK)
    save(watched, "Company", "Band")
    for_a_second(game)
    assert isinstance(game.screen, BattleScreen)
    game.press(Command.BACK)
    game.click("Leave the battle")
    assert isinstance(game.screen, Title)


def test_own_levels_are_listed_played_and_reloaded_beside_a_broken_one(game):
    path = save(own_folder() / "брод.json")
    save(own_folder() / "broken.json", '"knight"', '"knigt"')
    game.click("Battles")
    game.click("level broken")
    assert "did you mean “knight”?" in game.words()
    game.double_click("level брод")
    game.press(Command.CONFIRM)
    game.wait_for_battle()
    session = game.session
    game.press(Command.RELOAD)
    assert game.session is session and "Nothing has changed" in game.words()
    save(path, "Company", "Band")
    for_a_second(game)
    assert game.session.level.sides[0].name == "Company", "it is not being watched"
    game.press(Command.RELOAD)
    assert game.session.level.sides[0].name == "Band"


def test_dropped_files_appear_in_the_list_and_can_be_edited(game, tmp_path):
    for path in (tmp_path, save(tmp_path / "one.json"), save(tmp_path / "two.json")):
        game.post(pygame.DROPFILE, file=str(path))
    game.wait()
    assert [type(screen) for screen in game.app.screens] == [Title, LevelList]
    assert {"level one", "level two"} <= set(game.controls())
    game.click("Edit")
    game.wait_for_battle()
    assert isinstance(game.screen, Editor) and game.screen.desk.draft.path.name == "two.json"


def test_a_dropped_save_or_replay_opens_and_a_damaged_one_says_so(game, tmp_path):
    _, timeline = fight_and_record(load_level(save(tmp_path / "ford.json")), 1, 1, None)
    write_save(tmp_path / "a.save", timeline.save())
    write_replay(tmp_path / "a.replay", timeline.replay())
    (tmp_path / "cut.save").write_bytes((tmp_path / "a.save").read_bytes()[:99])

    def drop(name):
        game.post(pygame.DROPFILE, file=str(tmp_path / name))
        game.wait()
        game.wait_for_battle()
        return game.screen

    assert not drop("a.save").session.playback.is_replay
    assert drop("a.replay").session.playback.is_replay
    drop("cut.save")
    assert "cut.save is damaged" in game.words()


@pytest.mark.parametrize("style", [BODY, HEADING])
def test_letters_that_the_typefaces_lack_are_not_all_drawn_as_one_box(style):
    pictures = {lettering.rendered(letter, style, 1).get_buffer().raw for letter in "БЖЩλΩế\u0378"}
    assert len(pictures) == 7
    assert lettering.rendered("\u200b", style, 1).width == 0
