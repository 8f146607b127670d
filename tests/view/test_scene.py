"""The whole picture, drawn from real battles."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pygame
import pytest

from game.battle.events import Happening
from game.battle.orders import ClearWork, LayTrap, PlantStakes
from game.battle.vocabulary import FIRE_RADIUS, Flag, Status
from game.content.level import TrapKind
from game.content.listing import shipped_levels
from game.match import Match
from game.view.camera import ZOOMS, Camera
from game.view.figures.painter import is_corpse
from game.view.scene import Scene
from game.view.scenery.standing import Scenery
from tests.view.film import Film, camera, charge, differing, level, opening, picture


@pytest.mark.parametrize("listing", shipped_levels()[:5], ids=lambda listing: listing.name)
def test_a_shipped_level_covers_the_screen_at_any_zoom(listing):
    film, scene = Film(listing.level, 3), Scene(listing.level)
    looking = Camera((320, 200), listing.level.field.size)
    for looking.zoom in ZOOMS[::3]:
        surface = pygame.Surface(looking.size)
        surface.fill("magenta")
        scene.draw(surface, looking, *film.frames[-2:], 0.5)
        assert not pygame.mask.from_threshold(surface, "magenta", (1, 1, 1)).count()


def test_bodies_are_drawn_between_their_places_at_two_ticks():
    before, after = charge().frames[80:82]
    shown = Scene(charge().level).draw(pygame.Surface((480, 320)), camera(), before, after, 0.25)
    assert (after.bodies["x"] != before.bodies["x"]).any()
    assert shown["x"] == pytest.approx(0.75 * before.bodies["x"] + 0.25 * after.bodies["x"])


def test_seeking_back_takes_away_the_fallen_and_the_hoofprints_that_were_yet_to_be():
    film, scene = charge(), Scene(charge().level)
    blow = film.first(Happening.SLAIN)
    looking, then = camera((blow.x - 5, blow.y)), blow.tick - 12
    before = film.play(scene, range(then + 1), looking)
    after = film.play(scene, range(then + 1, then + 60), looking)
    assert differing(before, after) > 1000
    assert differing(before, picture(scene, film.frames[then], looking)) == 0


def test_a_frame_drawn_cold_shows_its_dead():
    frame = charge().frames[-1]
    dead = np.flatnonzero(frame.bodies["status"] == Status.DEAD)[0]
    looking = camera((frame.bodies["x"][dead], frame.bodies["y"][dead]))
    bodies = frame.bodies.copy()
    bodies["status"][dead] = Status.FLED
    scene = Scene(charge().level)
    with_him = picture(scene, frame, looking)
    assert differing(with_him, picture(scene, replace(frame, bodies=bodies), looking)) > 100


def test_a_man_hurled_to_his_death_is_not_left_lying_until_he_has_landed():
    for before, after in pairwise(charge().frames):
        lying = is_corpse(before.bodies, before.tick)
        assert (after.bodies["x"][lying] == before.bodies["x"][lying]).all()
    aloft = after.bodies[lying]
    aloft["z"] = 0.5
    assert lying.any()
    assert not is_corpse(aloft, after.tick).any()


def test_a_dead_mount_stays_a_figure_while_it_pins_its_rider():
    bodies = charge().frames[0].bodies.copy()
    mount = bodies["mount"][0]
    bodies["status"][mount] = Status.DEAD
    assert is_corpse(bodies, 100)[mount]
    bodies["status"][0] = Status.PINNED
    assert not is_corpse(bodies, 100)[mount]


def test_hoofprints_are_left_even_where_the_camera_was_not():
    film, scene, trodden = charge(), Scene(charge().level), camera((28, 30), 24)
    film.play(scene, range(0, 140, 2), camera((90, 5)))
    cold = picture(Scene(film.level), film.frames[138], trodden)
    assert differing(cold, picture(scene, film.frames[138], trodden)) > 200


def test_a_hurried_scene_settles_on_the_true_picture_after_a_zoom_and_a_pan():
    frame, scene, looking = charge().frames[0], Scene(charge().level, hurried=True), camera()
    picture(scene, frame, looking)
    looking.zoom_by(1)
    looking.pan(300, 0)
    true = picture(Scene(charge().level), frame, looking)
    stand_in = picture(scene, frame, looking)
    assert not scene.settled
    assert abs(stand_in - true).mean() < 12
    for _ in range(10):
        last = picture(scene, frame, looking)
    assert scene.settled
    assert differing(last, true) == 0


def test_reinforcements_can_arrive_and_be_taken_back():
    film, scene, looking = charge(), Scene(charge().level), camera((70, 30))
    few = replace(film.frames[0], bodies=film.frames[0].bodies[:8])
    before = picture(scene, few, looking)
    shown = scene.draw(pygame.Surface(looking.size), looking, few, film.frames[1], 0.5)
    assert len(shown) == len(film.frames[1].bodies)
    assert differing(before, picture(scene, few, looking)) == 0


@pytest.mark.parametrize(
    "order", [PlantStakes((40, 30)), *(LayTrap(kind, (40, 30), (0.6, 0.8)) for kind in TrapKind)]
)
def test_a_work_is_seen_once_it_is_laid_and_until_it_is_taken_up(order):
    match, looking = Match(level(hours=8), 1, 0), camera((40, 30))
    scene = Scene(match.level)
    bare = picture(scene, match.frame(), looking)
    assert match.give(order) is None
    assert differing(bare, picture(scene, match.frame(), looking)) > 100
    assert match.give(ClearWork((40, 30))) is None
    assert differing(bare, picture(scene, match.frame(), looking)) == 0


def test_a_fire_lights_the_ground_that_the_rules_say_it_does():
    looking = camera(zoom=10)
    dark = opening(level(light="dark"), looking)
    lit = opening(level(light="dark", props=[{"kind": "fire", "at": [50, 30]}]), looking)

    def gain(share):
        x, y = map(round, looking.to_screen(50 - share * FIRE_RADIUS, 30))
        return lit[x, y].sum() / dark[x, y].sum()

    assert gain(0.3) > gain(0.6) > gain(0.9) > 1.15
    assert gain(1.35) == 1


def test_each_state_of_a_mount_or_its_rider_looks_like_no_other():
    frame, scene, looking = charge().frames[0], Scene(charge().level), camera((12, 30), 24)
    pictures = [picture(scene, frame, looking)]
    of_mounts, of_riders = (
        (Flag.NERVOUS, Flag.BOLTING, Flag.TETHERED),
        (Flag.SCATTERED, Flag.ROUTED),
    )
    for flag in (*of_mounts, *of_riders):
        bodies = frame.bodies.copy()
        bodies["flags"][bodies["is_mount"] == (flag in of_mounts)] |= flag
        flagged = picture(scene, replace(frame, bodies=bodies), looking)
        assert all(differing(flagged, other) > 40 for other in pictures), flag
        pictures.append(flagged)


@pytest.mark.parametrize(
    "field",
    [
        *({"props": [{"kind": kind, "at": [50, 30]}]} for kind in ("cottage", "tent", "haystack")),
        {"features": [{"terrain": "woods", "circle": [50, 31], "radius": 4}]},
        {"features": [{"terrain": "wall", "line": [[40, 29], [60, 29]], "width": 2}]},
    ],
    ids=["cottage", "tent", "haystack", "woods", "wall"],
)
def test_what_hides_a_fighter_fades_but_not_for_one_in_front_or_aside_or_dead(field):
    scenery, looking = Scenery(level(**field).field), camera()

    def opacity(x, y, status=Status.ACTIVE):
        man = charge().frames[0].bodies[:1].copy()
        man["x"], man["y"], man["status"] = x, y, status
        blits, _ = scenery.upright(looking, man, 0)
        return sum(int(pygame.surfarray.array_alpha(image).sum()) for image, _ in blits)

    whole = opacity(5, 5)
    assert opacity(50, 27.5) < whole
    assert opacity(50, 37) == opacity(63, 27.5) == opacity(50, 27.5, Status.DEAD) == whole


def test_a_named_horse_has_the_same_coat_wherever_it_stands_in_the_order_of_battle():
    def seen(name, others):
        named = {"troop": "lancer", "at": [50, 30], "members": [{"mount_name": name}]}
        field = level({"troop": "levy", "count": others, "at": [5, 5]}, named | {"facing": 90})
        return opening(field, camera(zoom=32))[220:260, 125:150].mean(axis=(0, 1))

    oak = seen("Oak", 1)
    assert all(abs(seen("Oak", others) - oak).max() < 3 for others in (2, 3))
    assert any(abs(seen(name, 1) - oak).max() > 6 for name in ("Elm", "Ash"))
