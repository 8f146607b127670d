"""What the panels have room for, and what they leave in view."""

import numpy as np
import pygame
import pytest

from game.screens.keys import Command
from game.screens.ui import lettering
from game.screens.ui.theme import STRONG
from tests.screens.driver import skirmish, squad


@pytest.fixture
def host(game):
    """Twelve squads, whose cards scroll and so touch the objectives."""
    own = [squad("levy", 20 + 30 * n, 100) for n in range(12)]
    aims = {"objectives": [{"goal": "rout", "text": "Win"}]}
    game.begin(skirmish(own, [squad("levy", 390)], side=aims, field={"size": [400, 200]}))
    game.press(Command.SELECT_ALL)
    return game


@pytest.mark.parametrize("pixel", [(200, 300), (200, 450), (40, 300)])
def test_a_banner_stays_by_its_squad_in_the_corner_between_two_panels(host, pixel):
    camera, (levy,) = host.session.camera, host.squad(5)
    camera.zoom_by(3)
    camera.pan(*np.subtract(host.body(levy), pixel))
    host.words()
    (rect,) = (rect for rect, body in host.screen._pointer.banners if body == levy)
    assert rect.inflate(180, 120).collidepoint(pixel)


def test_cards_run_down_to_the_time_bar_unless_the_console_needs_the_room(host):
    def rects():
        return {control.name: control.rect for control in host.app.mouse.controls}

    host.window.resize((1280, 720))
    host.wait()
    assert rects()["squad 8"].size == rects()["squad 0"].size
    host.window.resize((1024, 640))
    host.wait()
    assert rects()["cards"].bottom < rects()[Command.CHARGE].top


def test_a_great_army_is_named_in_full(game):
    own = [squad("levy", 20, count=120)]
    game.begin(skirmish(own, [squad("levy", 60)], side={"name": "The Company"}))
    game.window.resize((1024, 640))
    game.wait()
    assert "The Company" in game.lines()


def test_a_long_name_gives_way_to_its_count(game):
    bow = {"based_on": "long-bow", "name": "Great bow of the western hills", "ammunition": 12}
    troop = {"based_on": "archer", "weapons": [bow]}
    name = "The most worshipful company of the bowmen of the west"
    game.begin(skirmish([squad(troop, 5, count=3, name=name)], [squad("levy", 60)]))
    game.press(Command.SELECT_ALL)
    assert {"×12", "(3)"} <= {line.partition("… ")[2] for line in game.lines()}


def test_no_gap_follows_a_double_f():
    inked = pygame.surfarray.array_alpha(lettering.rendered("ffo", STRONG, 4)).any(axis=1)
    assert inked[inked.argmax() : -4].all()
