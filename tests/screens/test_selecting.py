"""Choosing fighters, and moving the view."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pygame
import pytest

from game.battle.orders import Move
from game.battle.vocabulary import Flag
from game.screens.battle import banners, roll_call
from game.screens.battle.doings import doing
from game.screens.keys import Command
from game.screens.panning import Panning
from game.view.camera import ZOOMS
from game.view.effects.words import Words
from tests.screens.driver import MIDDLE, RIGHT, skirmish, squad


def chosen(game):
    return game.session.selection.fighters


def test_a_click_takes_a_squad_and_a_double_click_one_fighter(battle):
    knights = battle.squad(0)
    battle.click(battle.body(knights[1]))
    assert chosen(battle) == knights
    battle.double_click(battle.body(knights[1]))
    assert chosen(battle) == (knights[1],)
    battle.click(battle.ground(30, 22))
    assert chosen(battle) == ()


def test_a_box_takes_every_squad_of_ones_own_that_it_touches(battle):
    battle.drag(battle.ground(9, 12), battle.ground(58, 32))
    assert chosen(battle) == battle.squad(0) + battle.squad(1)


def test_shift_adds_a_squad_and_takes_it_away(battle):
    battle.click("squad 0")
    with battle.holding(pygame.KSCAN_LSHIFT):
        battle.click("squad 1")
        assert chosen(battle) == battle.squad(0) + battle.squad(1)
        battle.click("squad 0")
    assert chosen(battle) == battle.squad(1)


def test_control_groups(battle):
    battle.click("squad 1")
    with battle.holding(pygame.KSCAN_LCTRL):
        battle.press(pygame.KSCAN_3)
    battle.press(Command.NEXT_SQUAD)
    assert chosen(battle) == battle.squad(0)
    battle.press(pygame.KSCAN_3)
    assert chosen(battle) == battle.squad(1)


def test_the_panel_shows_rider_and_mount(battle):
    battle.click("squad 0")
    words = battle.words()
    for part in ("Heavy lance", "Morale", "Heavy warhorse", "Still"):
        assert part in words


def test_the_view_pans_by_key_drag_and_minimap(battle):
    camera = battle.session.camera
    battle.point(battle.ground(35, 20))
    before = camera.zoom
    battle.scroll(3)
    assert camera.zoom > before
    x, _ = camera.centre
    with battle.holding(pygame.KSCAN_D):
        battle.wait(0.1)
    battle.wait()
    assert camera.centre[0] > x
    x, _ = camera.centre
    battle.drag((500, 300), (700, 300), MIDDLE)
    assert camera.centre[0] == pytest.approx(x - 200 / camera.zoom, abs=0.1)
    battle.click("minimap")
    assert camera.centre == pytest.approx((35, 20), abs=0.5)


def test_a_trackpad_pans_by_fractions_of_a_notch(battle):
    battle.app.settings.wheel_pans = True
    camera = battle.session.camera
    battle.point(battle.ground(35, 20))
    (x, _), zoom = camera.centre, camera.zoom
    battle.scroll(0, across=0.1)
    assert 0 < (camera.centre[0] - x) * zoom < 10
    assert camera.zoom == zoom


def test_the_view_follows_the_selection_until_it_is_panned(battle):
    camera = battle.session.camera
    camera.zoom_by(9)
    battle.click("squad 0")
    battle.press(Command.FOLLOW)
    battle.wait(5)
    assert camera.centre == pytest.approx((12, 14), abs=1)
    battle.click("minimap")
    battle.wait(5)
    assert camera.centre == pytest.approx((35, 20), abs=0.5)


def test_floating_words_lie_over_the_banners(battle, monkeypatch):
    battle.session.camera.zoom_by(-5)
    drawn = []
    monkeypatch.setattr(banners, "draw", lambda *_: drawn.append("banners") or [])
    monkeypatch.setattr(Words, "draw", lambda *_: drawn.append("words"))
    battle.words()
    assert drawn[:2] == ["banners", "words"]


def test_a_trackpad_zooms_between_the_steps_and_settles_on_the_nearest(battle):
    camera, pointer = battle.session.camera, (640, 360)
    camera.zoom_by(-2)
    panning, zooms = Panning(battle.app, camera), [camera.zoom]
    battle.point(pointer)
    spot = camera.to_field(*pointer)
    for _ in range(7):
        panning.roll(0, 0.25)
        seen = panning.magnify(battle.window.surface.copy())
        assert seen.to_screen(*spot) == pytest.approx(pointer, abs=3)
        zooms.append(seen.zoom)
    assert all(1 < nearer / farther < 1.1 for farther, nearer in pairwise(zooms))
    panning.update(1)
    assert camera.zoom == ZOOMS[ZOOMS.index(zooms[0]) + 2]
    assert not panning.update(1)


def test_a_squad_beneath_a_panel_has_its_banner_beside_it(battle):
    battle.click("squad 0")
    camera, foe = battle.session.camera, battle.squad(3)[0]
    camera.zoom_by(9)
    camera.look_at(56, 30)
    camera.pan(*np.subtract(battle.body(foe), battle.control(Command.HALT)))
    battle.point(battle.body(foe))
    assert battle.app.mouse.over
    battle.words()
    (rect,) = (rect for rect, body in battle.screen._pointer.banners if body == foe)
    battle.click(rect.center, RIGHT)
    assert [order.target for order in battle.orders()] == [foe]


@pytest.mark.parametrize("pixel", [(950, 250), (950, 520), (1200, 300)])
def test_a_squad_beneath_or_beyond_the_open_log_has_a_banner_in_the_clear(game, pixel):
    game.begin(skirmish([squad("knight", 5)], [squad("levy", 200)], field={"size": [300, 200]}))
    game.press(Command.SELECT_ALL)
    game.press(Command.LOG)
    camera, (foe,) = game.session.camera, game.squad(1)
    camera.zoom_by(9)
    camera.pan(*np.subtract(game.body(foe), pixel))
    game.words()
    (rect,) = (rect for rect, body in game.screen._pointer.banners if body == foe)
    game.click(rect.center, RIGHT)
    assert [order.target for order in game.orders()] == [foe]
    assert game.window.surface.get_rect().contains(rect)


def test_the_marks_on_the_ground_are_as_bright_by_night(game):
    brightest = []
    for light in ("lit", "dark"):
        field = {"size": [70, 40], "light": light}
        game.begin(skirmish([squad("knight", 30)], [squad("levy", 40)], field=field))
        session = game.screen.session
        game.press(Command.SELECT_ALL)
        x, y = session.camera.to_screen(30, 21.3)
        rim = game.window.surface.subsurface(x - 4, y - 4, 8, 8)
        brightest.append(pygame.surfarray.array_red(rim).max())
    assert min(brightest) > 230


def test_a_squad_half_off_the_screen_keeps_its_banner_on_it(game):
    column = squad("levy", 200, count=30, formation="column")
    game.begin(skirmish([squad("knight", 5)], [column], field={"size": [400, 40]}))
    camera, first = game.session.camera, min(game.squad(1), key=game.body)
    camera.frame(100, 0, 200, 40)
    camera.pan(game.body(first)[0] - camera.size[0] + 4, 0)
    game.words()
    (rect,) = (rect for rect, body in game.screen._pointer.banners if body in game.squad(1))
    assert game.window.surface.get_rect().contains(rect)


def test_squads_in_one_melee_each_keep_a_banner(game):
    own = [squad("levy", x, count=2) for x in (198, 200)]
    foes = [squad("levy", x, count=2) for x in (202, 204, 206)]
    game.begin(skirmish(own, foes, field={"size": [400, 40]}))
    game.session.camera.frame(0, 0, 400, 40)
    game.words()
    rects = [rect for rect, _ in game.screen._pointer.banners]
    assert [len(rect.collidelistall(rects)) for rect in rects] == [1] * 5


def test_the_panel_and_the_odds_speak_for_most_of_the_selection(game):
    own = [squad("knight", 10, count=3, members=[{"troop": "lancer"}], formation="column")]
    game.begin(skirmish(own, [squad("levy", 60)]))
    odd_one, *_ = game.squad(0)
    assert roll_call.nearest(game.frame, np.array(game.squad(0)), (60, 20)) == odd_one
    game.press(Command.SELECT_ALL)
    assert "Cavalier" in game.tip(game.body(game.squad(1)[0]))
    game.session.commander.give([Move((odd_one,), (30, 5))])
    game.press(Command.SINGLE_STEP)
    assert doing(game.frame, odd_one) == "Marching"
    game.point((5, 400))
    assert "Marching" not in game.words()


def test_taking_command_slows_down_and_selects_those_who_are_alive_again(game):
    game.begin(skirmish([squad("levy", 30, count=6)], [squad("ogre", 34, behaviour="assault")]))
    game.press(Command.SELECT_ALL)
    game.press(Command.FASTER)
    game.play_until(lambda: len(chosen(game)) < 6)
    game.session.seek(0)
    game.press(Command.CONFIRM)
    assert (chosen(game), game.session.playback.speed) == (game.squad(0), 1)


def test_a_rider_who_is_carried_off_is_said_to_be(battle):
    bodies = battle.frame.bodies.copy()
    bodies["flags"][bodies["mount"][0]] |= Flag.BOLTING
    assert doing(replace(battle.frame, bodies=bodies), 0) == "Bolting"
