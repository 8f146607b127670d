"""Keys, the window, and the file that keeps them."""

from itertools import combinations

import pygame
import pytest

from game.screens import keys
from game.screens.keys import Command
from game.screens.menus.help import Help
from game.screens.settings import Alarm, SettingsFile
from tests.screens.driver import Driver


def test_settings_and_rebound_keys_outlast_the_game(game, tmp_path):
    for control in ("Settings", "Volume less", "A mount bolts"):
        game.click(control)
    game.point(game.control("keys"))
    game.scroll(-9)
    game.click("key for help")
    game.press(pygame.KSCAN_P)
    game.click("Done")

    again = Driver(tmp_path / "settings.json")
    again.press(pygame.KSCAN_P)
    assert isinstance(again.screen, Help)
    assert again.app.settings.volume == 0.6
    assert Alarm.BOLTED in again.app.settings.auto_pause
    again.window.close()


def test_a_key_that_is_taken_is_exchanged(game):
    game.click("Settings")
    game.click("key for charge")
    game.press(pygame.KSCAN_H)
    bindings = game.app.keyboard.bindings
    assert (bindings[Command.CHARGE], bindings[Command.HALT]) == (pygame.KSCAN_H, pygame.KSCAN_C)


def test_keys_go_by_position_whatever_letter_they_bear(battle):
    battle.click("squad 0")
    before = battle.session.commander.drill
    battle.post(pygame.KEYDOWN, scancode=pygame.KSCAN_Z, key=pygame.K_w, unicode="w")
    battle.wait()
    assert battle.session.commander.drill.formation != before.formation


@pytest.mark.parametrize("text", ["{", '{"format": 2}', '{"volume": "loud"}'])
def test_a_damaged_file_is_named_and_left_alone(tmp_path, text):
    path = tmp_path / "settings.json"
    path.write_text(text)
    file = SettingsFile(path)
    file.settings.volume = 0.1
    file.save()
    assert str(path) in file.complaint
    assert path.read_text() == text


@pytest.mark.parametrize(
    ("size", "scale"), [((1024, 640), 1.5), ((1280, 720), 1.5), ((2560, 1440), 1)]
)
def test_no_button_hides_another(battle, size, scale):
    battle.app.settings.interface_scale = scale
    battle.window.resize(size)
    battle.wait()
    battle.click("squad 0")
    battle.press(Command.LOG)
    assert battle.window.surface.size == size
    buttons = [each for each in battle.app.mouse.controls if each.click or each.drag]
    assert len(buttons) > 30
    assert not [(a.name, b.name) for a, b in combinations(buttons, 2) if a.rect.colliderect(b.rect)]


def test_a_much_larger_window_shows_the_same_ground_larger(battle):
    camera = battle.session.camera
    battle.window.resize((1024, 640))
    camera.zoom_by(-2)
    battle.wait()
    before = camera.visible()
    battle.window.resize((2048, 1280))
    battle.words()
    assert camera.visible() == pytest.approx(before, abs=0.5)


def test_a_dead_key_is_named_by_its_place(monkeypatch):
    monkeypatch.setattr(keys, "key_caps", dict)
    assert keys.Keyboard({}).label(Command.SKIP_BACK) == "Right of P"
