"""The gallery, through the mouse and the keyboard."""

import random

import pygame
import pytest
from PIL import Image

from game.battle.events import Happening
from game.content.rulebook import Rulebook
from game.rules.ids import Rule
from game.screens.battle.screen import BattleScreen
from game.screens.dice.entry import phrases
from game.screens.gallery.index import Index
from game.screens.gallery.screen import SceneScreen
from game.screens.keys import Command
from tests.screens.conftest import battle, game  # noqa: F401

# ruff: noqa: F811


def opened(game, rule):
    game.click("Rules gallery")
    game.wait_for_battle()
    game.wait()
    game.click(f"scene {rule}")
    return game.screen


def books(screen):
    return [book.name for book in screen.showing.books]


def test_a_search_opens_a_scene_that_stops_for_its_dice_and_goes_on(game):
    game.click("Rules gallery")
    game.wait_for_battle()
    for letter in "BREAKAGE":
        game.press(getattr(pygame, f"KSCAN_{letter}"))
    game.press(Command.CONFIRM)
    showing = game.screen.showing
    assert "needs" not in game.words()
    game.wait_until(lambda: showing.seconds > showing.pacing.decided)
    words = game.words()
    assert showing.tick == -1
    for shown in ("Cavalier +1", "6, needs 10 or more", "Staged dice", "’s lance shatters", "own"):
        assert shown in words
    game.wait_until(lambda: showing.is_over)
    game.press(Command.BACK)
    assert isinstance(game.screen, Index)


def test_stepping_and_scrubbing_go_both_ways(game):
    showing = opened(game, Rule.LASSO).showing
    game.press(Command.CONFIRM)
    ticks = []
    for name in ("Step", "Step", "Step back", "Step back", "Step back", "Step back"):
        game.click(name)
        ticks.append(showing.tick)
    assert ticks == [0, 1, 0, -1, -1, -2]
    x, y = game.control("timeline")
    game.drag((x, y), (0, y))
    assert showing.seconds == 0 and not showing.playing


def test_a_die_set_by_hand_changes_what_happens_and_reset_undoes_it(game):
    opened(game, Rule.LANCE_BREAKAGE)
    game.press(Command.CONFIRM)
    game.click("die lance holds 0 0")
    game.click("20")
    assert "set by hand" in game.words() and "’s lance shatters" not in game.words()
    game.click("Reset")
    assert "’s lance shatters" in game.words()
    game.click("Lance: Light")
    assert "Lance breaks 5%" in game.words()
    game.click("Roll again")
    assert "Staged" not in game.words()


def test_up_to_four_books_are_compared_and_one_without_the_rule_says_so(game):
    screen = opened(game, Rule.KNOCKDOWN)
    game.click("Compare")
    assert len(books(screen)) == 2 and "no such rule" in game.words()
    for book in ("bx", "wsg", "oa"):
        game.click(book)
    assert len(books(screen)) == 4 and "oa" in books(screen)
    chosen = books(screen)
    game.press(pygame.KSCAN_RIGHT)
    assert screen.showing.staging.scene.rule == Rule.CHARGE_SHOCK and books(screen) == chosen


def test_the_book_that_a_comparison_began_from_stays_first_and_outlasts_it(game):
    screen = opened(game, Rule.CLINGING)
    game.press(pygame.KSCAN_C)
    rivals = set()
    for _ in range(6):
        game.press(pygame.KSCAN_UP)
        rivals.add(books(screen)[1])
    assert books(screen)[0] == "wsg" and len(rivals) == 6
    game.press(pygame.KSCAN_C)
    assert books(screen) == ["wsg"]


def test_the_tour_turns_the_scenes_and_leaves_the_window_as_it_was(game):
    screen = opened(game, Rule.MOUNTING)
    game.click("Tour")
    assert game.app.full_screen
    assert not game.app.settings.full_screen, "quitting now would keep it"
    game.wait_until(lambda: screen.showing.staging.scene.rule == Rule.HORSE_PRIZE, step=2)
    game.press(Command.BACK)
    assert game.screen is screen and not (screen.touring or game.app.full_screen)


def test_the_button_writes_a_clip(game):
    opened(game, Rule.MOUNTING)
    game.click("Save clip")
    while "saved as" not in game.words():
        for _ in range(60):
            game.screen.update(0)
    assert game.screen.path.stat().st_size < 5_000_000
    assert Image.open(game.screen.path).size == (960, 540)


@pytest.mark.parametrize(
    ("rule", "button"),
    [
        (Rule.JOUST, "Enter the lists"),
        (Rule.WAR_TRAINING, "Go to the stables"),
        (Rule.RATIONS, "Go to the camp"),
    ],
)
def test_a_rule_of_the_campaign_opens_its_own_screen(game, rule, button):
    screen = opened(game, rule)
    game.click(button)
    assert game.screen is not screen
    game.press(Command.BACK)
    assert game.screen is screen


def test_a_line_of_the_log_opens_its_scene_and_back_finds_the_battle_as_it_was(battle):
    battle.press(Command.SELECT_ALL)
    battle.click(battle.body(battle.squad(2)[0]), pygame.BUTTON_RIGHT)
    battle.play_until(lambda: battle.happened(Happening.CHARGE))
    battle.press(Command.LOG)
    before = battle.session.match.battle.digest()
    battle.click(next(name for name in battle.controls() if name.startswith("scene of")))
    assert isinstance(battle.screen, SceneScreen)
    battle.wait(3)
    battle.click("Back")
    assert isinstance(battle.screen, BattleScreen) and battle.session.playback.paused
    assert battle.session.match.battle.digest() == before


def test_random_input_never_breaks_it(game):
    screen, chance = opened(game, Rule.ROUT), random.Random(6)
    names = ("LEFT", "RIGHT", "UP", "DOWN", "SPACE", "COMMA", "PERIOD", "RETURN", "R", "C", "P")
    for _ in range(50):
        if chance.random() < 0.5 and game.screen is screen:
            game.press(getattr(pygame, f"KSCAN_{chance.choice(names)}"))
        elif controls := [
            c for c in game.app.mouse.controls if c.name not in ("Back", "Save clip")
        ]:
            game.click(pygame.Vector2(chance.choice(controls).rect.center) * game.app.scale)
    assert screen in game.app.screens


@pytest.mark.parametrize("rule", [Rule.SADDLE_DEFENCE, Rule.JOUST])
def test_a_comparison_has_room_for_every_modifier(game, rule):
    showing = opened(game, rule).showing
    showing.show([Rulebook.named(book) for book in ("2e", "dark-eye")])
    words = game.words()
    rolls = [throw.roll for take in showing.takes for throw in take.throws]
    assert all(phrase in words for roll in rolls if roll.trial for phrase in phrases(roll))
    assert words.count(" charges ") == 2, "the verdicts, which come last, are not cut off"


def test_the_badge_says_when_only_the_set_up_is_staged(game):
    showing = opened(game, Rule.CLINGING).showing
    assert "Staged dice" in game.words()
    showing.roll_again()
    assert "Staged set-up" in game.words() and "Staged dice" not in game.words()
