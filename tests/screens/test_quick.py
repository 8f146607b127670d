"""Setting up a quick battle."""

from random import Random

import pygame
import pytest

from game.campaign.quick.armies import points
from game.campaign.quick.ground import ground
from game.content.definitions import Troop
from game.screens.keys import Command
from game.screens.likeness import emblem
from game.screens.menus.briefing import Briefing


def enter(game, choice):
    game.click(choice)
    game.wait_for_battle()


def test_the_battle_is_the_one_that_was_chosen(game):
    enter(game, "Quick battle")
    setup = game.screen
    for key in (pygame.KSCAN_4, pygame.KSCAN_2):
        game.press(key)
    for button in ("points 200", "rulebook up", "lead Blue"):
        game.click(button)
    setup.armies[1] = {"lancer": 1}
    assert f"{points(setup.armies[1])} of 200" in game.words()
    with game.holding(pygame.KSCAN_LSHIFT):
        game.click("Blue knight up")
    game.click("Blue knight up")
    assert setup.armies[1] == {"lancer": 1, "knight": 7} and points(setup.armies[1]) <= 200
    game.click("Briefing")
    enter(game, "To battle")
    level = game.session.level
    assert (level.name, level.rules.name, game.session.player) == (ground(42).name, "oa", 1)
    assert level.sides[1].fighters == 8


def test_with_neither_side_led_it_is_one_to_watch(game):
    enter(game, "Quick battle")
    game.click("lead Neither")
    for _ in range(2):
        game.press(Command.CONFIRM)
    game.wait_for_battle()
    assert game.session.player is None


@pytest.mark.parametrize("choice", ["Campaign", "Quick battle", "Tournament"])
def test_clicking_anything_never_crashes(game, choice):
    dice, seen = Random(5), set()
    game.window.resize((1024, 640))
    game.post(pygame.WINDOWEXPOSED)
    game.wait()
    enter(game, choice)
    for _ in range(60):
        control = dice.choice(
            [c for c in game.app.mouse.controls if c.name not in ("Back", "Leave")]
        )
        seen.add(control.name)
        assert not control.tip or control.tip()
        game.click(control.rect.center)
        if isinstance(game.screen, Briefing):
            game.click("Back")
    assert len(seen) > 12


def test_riders_with_spears_do_not_bear_the_emblem_of_set_pikes():
    wolves, pikes, lancers = (emblem(Troop.named(n)) for n in ("wolf-rider", "pikeman", "lancer"))
    assert wolves is lancers is not pikes
