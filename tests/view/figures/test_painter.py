"""What is drawn, and how the work is spread over frames."""

import numpy as np
import pygame
import pytest

from game.battle.vocabulary import NOBODY, Status
from game.view.camera import ZOOMS
from game.view.figures.cache import PictureCache
from game.view.figures.painter import Painter
from tests.view.figures.stage import Stage, camera, differing, paint


@pytest.fixture
def stampede():
    """A cast, and more different loose horses than one hurried frame can join."""
    stage, rng = Stage("lancer", "medium-warhorse"), np.random.default_rng(1)
    herd = np.repeat(stage.bodies[1:], 200)
    herd["rider"], herd["speed"] = NOBODY, 9
    for column in ("x", "y", "heading_x", "heading_y", "stride"):
        herd[column] = rng.uniform(-4, 4, len(herd))
    return stage.cast, herd


def test_a_rider_and_his_mount_are_one_figure_until_they_part():
    stage = Stage("knight", "heavy-warhorse")
    assert len(stage.figures().blits) == 1
    stage.fighter["mount"] = stage.mount["rider"] = NOBODY
    assert len(stage.figures().blits) == 2


@pytest.mark.parametrize(("column", "value"), [("x", 40), ("y", -60), ("status", Status.FLED)])
def test_what_cannot_be_seen_is_not_drawn(column, value):
    stage = Stage("levy")
    stage.fighter[column] = value
    assert stage.figures().blits == []


def test_a_figure_stands_on_its_place_at_every_zoom():
    stage = Stage("ogre")
    for zoom in ZOOMS:
        ((surface, corner),) = stage.figures(zoom=zoom).blits
        solid = surface.get_bounding_rect(200).move(corner)
        assert solid.left <= 160 <= solid.right
        assert abs(solid.bottom - 220) <= 2 + zoom / 3


def test_a_hurried_painter_draws_everyone_at_once_and_settles_on_the_true_picture(stampede):
    cast, herd = stampede
    hurried = Painter(cast, hurried=True)
    for zoom in (12, 16, 8):
        assert len(hurried.figures(herd, 0, camera(zoom)).blits) == len(herd)
        assert not hurried.settled
        for _ in range(12):
            blits = hurried.figures(herd, 0, camera(zoom)).blits
        assert hurried.settled
        assert (
            differing(paint(blits), paint(Painter(cast).figures(herd, 0, camera(zoom)).blits)) == 0
        )


def test_stand_ins_have_the_size_of_the_new_zoom(stampede):
    cast, herd = stampede
    hurried = Painter(cast, hurried=True)
    for _ in range(12):
        hurried.figures(herd, 0, camera(10))
    shown = hurried.figures(herd, 0, camera(24)).blits
    true = Painter(cast).figures(herd, 0, camera(24)).blits
    for (stand_in, _), (picture, _) in zip(shown, true, strict=True):
        assert stand_in.height == pytest.approx(picture.height, rel=0.2)


def test_reinforcements_are_drawn(stampede):
    cast, herd = stampede
    painter = Painter(cast, hurried=True)
    assert [len(painter.figures(herd[:n], 0, camera()).blits) for n in (0, 3, 200)] == [0, 3, 200]


def test_the_cache_forgets_what_was_used_longest_ago():
    cache, entry = PictureCache(100_000), (pygame.Surface((100, 100)), 0, 0)
    cache.add(b"first", entry)
    cache.add(b"second", entry)
    cache.get(b"first")
    cache.add(b"third", entry)
    assert [cache.get(key) for key in (b"first", b"second", b"third")] == [entry, None, entry]
