"""The baker, and the sheets that it has shipped."""

import math

import numpy as np
import pytest

pytest.importorskip("scipy", reason="baking needs the `art` extra")

from assets.bake.engine.materials import LIVERY
from assets.bake.engine.render import Studio, render
from assets.bake.engine.shapes import ellipsoid
from assets.bake.figures.mounts import horse
from assets.bake.figures.mounts.motion import motion
from assets.bake.figures.mounts.rig import Rig
from assets.bake.figures.sheets import write_sheet
from assets.bake.figures.subjects import SUBJECTS
from game.view.camera import DEPTH_SCALE, HEIGHT_SCALE
from game.view.figures.clips import FRAMES, Clip
from game.view.figures.dyes import Dye
from game.view.figures.sheets import SPRITES


def test_a_ball_is_seen_whole_in_its_dye_and_lit_from_the_upper_left():
    (ball,) = render(ellipsoid(LIVERY, 0, 0.5), [0], Studio(40))
    area = math.pi * 20**2 * math.hypot(DEPTH_SCALE, HEIGHT_SCALE)
    assert ball.alpha.sum() == pytest.approx(area, rel=0.04)
    assert ball.light[..., Dye.FIELD, :].sum() == pytest.approx(ball.light.sum())
    assert ball.light[:20, :20].sum() > 1.3 * ball.light[-20:, -20:].sum()
    assert ball.depth.min() == pytest.approx(-0.5, abs=0.03)


@pytest.mark.parametrize("gait", [Clip.WALK, Clip.TROT, Clip.GALLOP], ids=lambda gait: gait.name)
def test_a_planted_hoof_stays_where_it_is_on_the_ground(gait):
    rigs = [Rig(horse.BUILD, gait, motion(gait, frame)) for frame in range(FRAMES[gait])]
    fetlocks = np.array([[leg.fetlock for leg in rig.legs()] for rig in [*rigs, rigs[0]]])
    down = fetlocks[..., 2] < 0.172
    planted = down[:-1] & down[1:]
    slip = np.diff(fetlocks[..., 0], axis=0) + rigs[0].motion.stride / len(rigs)
    assert planted.any(axis=0).all()
    assert abs(slip[planted]).max() < 0.06  # metres: about two pixels at the closest zoom


def test_every_subject_is_shipped_within_the_budget():
    shipped = list(SPRITES.iterdir())
    assert {file.stem for file in shipped} == set(SUBJECTS)
    assert sum(file.stat().st_size for file in shipped) <= 32_000_000


def test_baking_again_gives_the_shipped_sheet(tmp_path):
    write_sheet("mace", SUBJECTS["mace"], tmp_path)
    with np.load(tmp_path / "mace.npz") as fresh, np.load(SPRITES / "mace.npz") as shipped:
        assert fresh["clips"].tolist() == shipped["clips"].tolist()
        # Another processor may round a pixel here and there the other way.
        assert fresh["cels"]["pixels"] == pytest.approx(shipped["cels"]["pixels"], abs=2)
