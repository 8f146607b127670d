"""Words, missiles and what flies from a blow."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from game.battle.events import Event, Happening
from game.battle.vocabulary import NOBODY
from game.rules.ids import Rule
from game.view.effects.missiles import missile_blits
from game.view.effects.sayings import Saying, saying
from game.view.effects.wakes import wake_blits
from game.view.effects.words import Words
from game.view.scene import Scene
from game.view.sound.battle import BattleSounds
from game.view.sound.cues import Cue
from tests.view.film import KNIGHTS, SIZE, Film, camera, charge, differing, level, picture

SHOWN_WITHOUT_WORDS = {
    *(Happening.STRIKE, Happening.MOUNT_ATTACK, Happening.FIRST_STRIKE, Happening.WOUNDED),
    *(Happening.SHOT, Happening.MISSILE_LANDS, Happening.TUG, Happening.HEAL, Happening.NERVE),
    *(Happening.SLAIN, Happening.KNOCKED_DOWN, Happening.MOUNTED, Happening.LEFT_FIELD),
}


def test_every_happening_has_words_unless_the_figures_show_it():
    frame = charge().frames[0]
    # Goods have names, and this cast has none.
    for what in set(Happening) - SHOWN_WITHOUT_WORDS - {Happening.GOODS_BROKE}:
        events = (
            Event(0, what, 0, 1, 0, 0, won, rules=(Rule.MOVING_SHOT,)) for won in (True, False)
        )
        assert any(saying(event, frame) for event in events), what


def test_a_shot_held_back_says_why():
    event = Event(0, Happening.HELD_BACK, 0, 1, 0, 0, rules=(Rule.ROUGH_GROUND_SHOT,))
    assert "rough ground" in saying(event, charge().frames[0]).text


def test_words_stay_on_the_screen_and_clear_of_one_another():
    bodies, words, looking = charge().frames[0].bodies, Words(), camera((78, 34), 24)
    surface = pygame.Surface(SIZE)
    for tick in range(30):
        body = len(bodies) - 1 - tick % 10
        words.say(Saying(f"Word {tick}", body, tick % 2 == 0), tick, bodies, looking)
        words.tally(-tick - 1, body, tick, bodies, looking)
        places = words.draw(surface, bodies, tick, looking)
        assert places
        assert all(surface.get_rect().contains(place) for place in places)
        assert not any(first.colliderect(second) for first, second in combinations(places, 2))
    assert not words.draw(surface, bodies, 200, looking)


def test_like_words_merge_and_far_out_only_news_is_told():
    bodies, words, looking = charge().frames[0].bodies, Words(), camera((12, 30), 6)
    for body in range(4):
        words.say(Saying("Bolts!", body, True), 0, bodies, looking)
        words.say(Saying("Nervous", body, False), 0, bodies, looking)
    assert len(words.draw(pygame.Surface(SIZE), bodies, 1, looking)) == 1


def test_a_broken_lance_bursts_and_its_pieces_stay():
    frames, looking = charge().frames, camera((12, 30), 24)
    told, untold = Scene(charge().level), Scene(charge().level)
    told.notice([Event(1, Happening.LANCE_BROKE, 0, NOBODY, 14, 25)])
    burst, later = (
        differing(picture(told, frames[tick], looking), picture(untold, frames[tick], looking))
        for tick in (6, 70)
    )
    assert burst > later > 40


def test_an_arrow_rises_above_its_shadow_and_comes_down():
    archer = {"troop": "archer", "at": [30, 30], "facing": 90, "behaviour": "hold"}
    missiles = next(f.missiles for f in Film(level(archer), 100).frames if len(f.missiles))[:1]
    heights = []
    for tick in np.linspace(missiles["loosed"][0], missiles["lands"][0], 3):
        (shadow,), (arrow,) = missile_blits(missiles, tick, camera(zoom=8))
        heights.append(shadow[1][1] - arrow[1][1])
    assert heights[1] > max(heights[0], heights[2]) + 20


def test_a_gallop_raises_dust_but_not_from_mud():
    frame = charge().frames[80]
    looking = camera((frame.bodies["x"][0], 30))
    assert not wake_blits(level().field, charge().frames[0].bodies, 0, camera((12, 30)))
    assert len(wake_blits(level().field, frame.bodies, 80, looking)) > 3 * KNIGHTS["count"]
    assert not wake_blits(level(ground="mud").field, frame.bodies, 80, looking)


@pytest.mark.parametrize(
    ("weapon", "twangs", "lies"),
    [("short-bow", True, True), ("javelin", False, True), ("fire-bolt", False, False)],
)
def test_a_shot_sounds_and_is_left_lying_as_what_it_was(weapon, twangs, lies):
    troop = {"based_on": "archer", "weapons": [weapon]}
    film, looking = (
        Film(level({"troop": troop, "at": [56, 30], "facing": 90, "behaviour": "hold"}), 120),
        camera((60, 30), 24),
    )
    shot, frame = film.first(Happening.SHOT), film.frames[-1]
    noises = BattleSounds(film.level.field).noises(frame, [shot], looking)
    assert (Cue.BOWSTRING in [noise.cue for noise in noises]) == twangs
    told, untold = Scene(film.level), Scene(film.level)
    told.notice([shot._replace(what=Happening.MISSILE_LANDS, target=NOBODY, x=60, y=34)])
    assert bool(differing(picture(told, frame, looking), picture(untold, frame, looking))) == lies
