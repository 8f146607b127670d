"""A bout, as it is played and seen."""

import itertools

import pygame
import pytest

from game.battle.vocabulary import NOBODY, Pose
from game.campaign.ladder import LADDER
from game.campaign.tournament import Tournament
from game.content.rulebook import Rulebook
from game.rules.joust import Blow, Choice, Point, Seat
from game.screens.dice.entry import phrases
from game.screens.keys import Command
from game.screens.tournament.bout import Bout
from game.screens.tournament.ladder import Ladder
from game.screens.tournament.lists import MIDDLE, Lists, level
from game.view.camera import Camera
from game.view.jousting import CLASH, Run
from game.view.scene import Scene


def enter(game, **state):
    game.click("Tournament")
    game.wait_for_battle()
    if state:
        game.screen.file.keep(Tournament(**state))
    game.wait()


@pytest.mark.parametrize("book", Rulebook.shipped())
def test_each_pass_shows_what_its_dice_decided(game, book):
    enter(game, seed=3, rules=book)
    game.click("To the lists")
    bout = game.screen
    game.click("Helm")
    game.click("Turned")
    while isinstance(game.screen, Bout):
        _, (rolls, _) = bout.shown.run(Choice(Point.HELM, Seat.TURNED), Rulebook.named(book))
        game.click("Ride")
        game.wait_until(lambda: "Skip" not in game.controls(), step=1)
        (mine, _), blows = bout.shown.bout[-1]
        assert mine == ("helm", "turned")
        bodies, words = bout.spectacle.frame.bodies, game.words()
        for rider, blow in enumerate(blows):
            assert (bodies["weapon"][rider] == NOBODY) == blow.breaks
            assert (bodies["pose"][1 - rider] == Pose.FALL) == blow.unhorses
        assert all(each in words for roll in rolls if roll.trial for each in phrases(roll))
        assert words.count("Keep seat") == sum(blow.hit for blow in blows)
        game.press(Command.CONFIRM)
    assert game.screen.file.value.rung == (bout.verdict.winner == 0)


def test_leaving_in_mid_pass_undoes_nothing(game):
    enter(game, seed=1)
    for button in ("Sparrow", "To the lists", "Ride", "Leave", "Back"):
        game.click(button)
    enter(game)
    assert isinstance(game.screen, Ladder) and game.screen.file.value.passes == 1


def test_a_champion_can_start_afresh_once_he_has_said_so_twice(game):
    enter(game, rung=len(LADDER), passes=20)
    assert "Champion of the lists" in game.words()
    game.click("Start afresh")
    assert game.screen.file.value.is_won
    game.click("Yes, afresh")
    assert game.screen.file.value.rung == 0


def test_every_aim_and_seat_looks_different_as_the_riders_meet():
    lists, pictures = Lists(Tournament().troops, (0, 1)), set()
    scene = Scene(field := level())
    camera = Camera((240, 160), field.field.size)
    camera.frame(0, 0, 10, 5)
    camera.look_at(*MIDDLE)
    for choice in itertools.starmap(Choice, itertools.product(Point, Seat)):
        frame = lists.frame(CLASH - 1, 0, (Run(0, choice, Blow()), Run(1, choice, Blow())))
        scene.draw(surface := pygame.Surface(camera.size, depth=32), camera, frame, frame, 0)
        pictures.add(pygame.image.tobytes(surface, "RGB"))
    assert len(pictures) == 9
