"""No storm of clicks, keys and resizes brings down any screen."""

import random

import pygame
import pytest

from game.screens.battle.result import Result
from game.screens.keys import ALT, CONTROL, DEFAULT_KEYS, FIXED_KEYS, GROUP_KEYS, SHIFT, Command
from tests.screens.driver import LEFT, MIDDLE, RIGHT, skirmish, squad

KEYS = [*DEFAULT_KEYS.values(), *FIXED_KEYS, *GROUP_KEYS, *SHIFT, *CONTROL, *ALT, 0, 511]
SIZES = [(1024, 640), (1100, 900), (1281, 721)]


def in_menus(*buttons):
    def reach(game):
        for button in buttons:
            game.click(button)

    return reach


def in_battle(game):
    own = [squad(troop, 14, 6 + 7 * n, 2) for n, troop in enumerate(("raider", "knight", "archer"))]
    own += [squad("cleric", 8, 30), {"mount": "pony", "at": [20, 34]}]
    foes = [squad("lancer", 45, 12, 3, behaviour="auto"), squad("spearman", 40, 26, 5)]
    game.begin(skirmish(own, foes, hours=8, rules="dark-eye"))


def in_a_fight(game):
    in_battle(game)
    game.press(Command.SELECT_ALL)
    game.click(game.body(game.squad(6)[0]), RIGHT)
    game.play_until(lambda: len(game.events) > 30)
    game.press(Command.LOG)


def at_the_result(game):
    game.begin(skirmish([squad("levy", 6)], [squad("levy", 60)]))
    for command in (Command.SELECT_ALL, Command.WITHDRAW, Command.PAUSE):
        game.press(command)
    game.wait_until(lambda: isinstance(game.screen, Result))


PLACES = {
    "title": in_menus(),
    "help": in_menus("How to play"),
    "settings": in_menus("Settings"),
    "levels": in_menus("Battles"),
    "briefing": in_menus("Battles", "Briefing"),
    "preparing": in_battle,
    "fighting": in_a_fight,
    "result": at_the_result,
}


def do_anything(game, chance):
    width, height = game.window.surface.size
    pixel = (chance.randint(-5, width + 5), chance.randint(-5, height + 5))
    if (controls := game.app.mouse.controls) and chance.random() < 0.5:
        pixel = tuple(game.app.scale * each for each in chance.choice(controls).rect.center)
    button = chance.choice((LEFT, LEFT, LEFT, RIGHT, RIGHT, MIDDLE, 7))
    kind = chance.random()
    if kind < 0.35:
        game.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
        game.post(pygame.MOUSEBUTTONUP, pos=pixel, button=button)
    elif kind < 0.5:
        half = chance.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        game.post(half, pos=pixel, button=button)
    elif kind < 0.62:
        game.post(pygame.MOUSEMOTION, pos=pixel)
    elif kind < 0.68:
        game.post(pygame.MOUSEWHEEL, precise_x=0, precise_y=chance.uniform(-4, 4))
    elif kind < 0.99:
        key = chance.choice(KEYS)
        game.post(pygame.KEYDOWN, scancode=key)
        game.post(pygame.KEYUP, scancode=key if chance.random() < 0.9 else chance.choice(KEYS))
    else:
        game.window.resize(chance.choice(SIZES))


def storm(game, reach, seed, turns):
    """Returns how many turns began on the screen that it was aimed at."""
    chance = random.Random(seed)
    reach(game)
    aimed_at, spent = list(game.app.screens), 0
    for turn in range(turns):
        if not game.app.screens or turn % 8 == 0:
            game.app.screens[:] = aimed_at
            game.wait()
        spent += game.screen is aimed_at[-1]
        for _ in range(chance.randint(1, 4)):
            do_anything(game, chance)
        game.wait(chance.choice((0.02, 0.4)))
    return spent


@pytest.mark.parametrize("place", PLACES)
def test_random_input_never_crashes(game, place):
    assert storm(game, PLACES[place], seed=place, turns=64) > 16
