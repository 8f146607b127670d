"""Whatever differs in a frame's bodies differs in their pictures."""

import math
from itertools import combinations

import numpy as np
import pygame
import pytest

from game.battle.vocabulary import NOBODY, Flag, Status
from game.content.definitions import Barding, Mount, Troop, Weapon
from game.view.figures.dyes import Coat, Dye, tints
from game.view.figures.portraits import portrait
from game.view.palette import SIDE_COLOURS
from tests.view.figures.stage import Stage, differing, paint

EMPTY = paint([])
DEUTERANOPE_LUMINANCE = (0.278, 0.667, 0.055)


def assert_all_differ(pictures, pixels):
    for (first, one), (second, other) in combinations(pictures.items(), 2):
        assert differing(one, other) > pixels, (first, second)


def test_every_troop_has_its_own_figure_even_unarmed():
    assert_all_differ({name: Stage(name, weapons=()).picture() for name in Troop.shipped()}, 40)


def test_every_mount_has_its_own_figure():
    assert_all_differ({name: Stage("levy", name).picture() for name in Mount.shipped()}, 200)


def test_the_weapon_in_hand_shows():
    stage = Stage("levy", weapons=Weapon.looks())
    pictures = {}
    for weapon in range(NOBODY, len(Weapon.looks())):
        stage.fighter["weapon"] = weapon
        pictures[weapon] = stage.picture(zoom=40)
    assert_all_differ(pictures, 10)


def test_there_are_sixteen_facings():
    stage, pictures = Stage("knight", "heavy-warhorse"), {}
    for facing in range(16):
        stage.face(facing * math.tau / 16)
        pictures[facing] = stage.picture()
    assert_all_differ(pictures, 200)


@pytest.mark.parametrize("barding", Barding)
@pytest.mark.parametrize("name", Mount.shipped())
def test_barding_shows_on_any_mount(name, barding):
    barded = Mount.named(name).model_copy(update={"barding": barding})
    assert differing(Stage("levy", name).picture(), Stage("levy", barded).picture()) > 60


@pytest.mark.parametrize("flag", [Flag.TORCH, Flag.LEADER])
def test_torches_and_pennons_show(flag):
    stage = Stage("spearman")
    without = stage.picture()
    stage.fighter["flags"] = flag
    assert differing(without, stage.picture()) > 40


def test_leaders_of_two_sides_differ_in_outline():
    stage, outlines = Stage("swordsman"), []
    stage.fighter["flags"] = Flag.LEADER
    for side in (0, 1):
        stage.fighter["livery"] = side
        outlines.append((stage.picture() != EMPTY).any(axis=2))
    assert (outlines[0] ^ outlines[1]).sum() > 30


def test_the_first_four_sides_bear_different_devices():
    plain = Coat((1, 1, 1), (1, 1, 1))
    tables = [tints(side, plain, far=False)[Dye.FIELD : Dye.COAT] for side in range(4)]
    assert len({(table == table[0]).all(axis=1).tobytes() for table in tables}) == 4


@pytest.mark.parametrize("zoom", [3, 6])
def test_far_out_a_red_knight_is_darker_than_the_grass_to_an_eye_without_green(zoom):
    def lightness(picture):
        return ((picture / 255) ** 2.2 @ DEUTERANOPE_LUMINANCE) ** (1 / 3)

    seen = Stage("knight", Troop.named("knight").mount).picture(zoom=zoom)
    is_red = seen[..., 0] > 2.5 * seen[..., 1]
    assert np.quantile(lightness(seen[is_red]), 0.9) < 0.92 * lightness(EMPTY[0, 0])


def test_the_horses_of_a_squad_differ_in_coat():
    stage = Stage("lancer", "medium-warhorse")
    herd = np.repeat(stage.bodies[1:], 12)
    herd["rider"] = NOBODY
    herd["status"] = Status.DEAD
    corpses = [stage.painter.corpse(herd, horse, 12).surface for horse in range(len(herd))]
    assert len({pygame.image.tobytes(surface, "RGBA") for surface in corpses}) >= 4


@pytest.mark.parametrize("size", [(24, 30), (64, 64), (400, 300)])
def test_a_portrait_fills_its_surface(size):
    for kind in (Troop.named("knight"), Troop.named("goblin"), Mount.named("giant-lizard")):
        surface = portrait(kind, len(SIDE_COLOURS) - 1, size)
        drawn = surface.get_bounding_rect(128)
        assert surface.size == size
        assert max(drawn.width / size[0], drawn.height / size[1]) > 0.75
