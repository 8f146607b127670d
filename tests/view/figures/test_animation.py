"""Figures do what the frame says that they do."""

import numpy as np
import pytest

from game.battle.vocabulary import IMPACT, NOBODY, Flag, Pose, Status
from game.content.definitions import Mount, Weapon
from game.view.camera import HEIGHT_SCALE
from game.view.figures.clips import FRAMES, Clip
from game.view.figures.painter import is_corpse
from game.view.figures.sheets import load_sheet
from tests.view.figures.stage import FIGHTER, MOUNT, Stage, differing, paint

MOUNT_POSES = (Pose.REAR, Pose.BUCK, Pose.SWOOP)
FIGHTER_POSES = [pose for pose in Pose if pose not in (Pose.IDLE, *MOUNT_POSES)]


@pytest.mark.parametrize("mount", [None, "pony"])
@pytest.mark.parametrize("pose", FIGHTER_POSES, ids=lambda pose: pose.name)
def test_every_pose_shows_with_every_weapon(pose, mount):
    stage = Stage("spearman", mount, Weapon.looks())
    for weapon, look in enumerate(Weapon.looks()):
        stage.fighter["weapon"] = weapon
        stage.pose(stage.fighter, Pose.IDLE)
        idle = stage.picture(zoom=16)
        stage.pose(stage.fighter, pose)
        for tick in (0, 6, 19, 500):
            assert stage.figures(tick, 16).blits
        if pose is not Pose.COUCH or Weapon.named(look).kind.is_melee:
            assert differing(idle, stage.picture(10, 16)) > 10, look


@pytest.mark.parametrize("mount", Mount.shipped())
def test_every_mount_rears_bucks_and_dies(mount):
    stage = Stage("levy", mount)
    idle = stage.picture()
    for pose in (Pose.REAR, Pose.BUCK, Pose.DIE):
        stage.pose(stage.mount, pose)
        assert differing(idle, stage.picture(10)) > 300, pose


@pytest.mark.parametrize(("speed", "gait"), [(1.5, Clip.WALK), (4, Clip.TROT), (9, Clip.GALLOP)])
def test_a_gait_goes_through_its_frames_once_in_a_stride_whatever_the_time(speed, gait):
    stage = Stage("lancer", "medium-warhorse")
    stage.mount["speed"] = speed
    frames = []
    for step in range(FRAMES[gait] + 1):
        stage.mount["stride"] = load_sheet("horse").clips[gait].stride * step / FRAMES[gait]
        assert stage.recipe(tick=0).gait == gait
        assert stage.recipe(tick=77).gait_frame == stage.recipe(tick=0).gait_frame
        frames.append(stage.recipe().gait_frame)
    assert (np.diff(frames) % FRAMES[gait] == 1).all()


def test_a_bow_is_aimed_apart_from_the_horse():
    stage = Stage("horse-archer", "light-warhorse")
    stage.fighter["aim_x"] = -1
    assert stage.recipe().aim == 0
    stage.pose(stage.fighter, Pose.SHOOT)
    assert (stage.recipe().facing, stage.recipe().aim) == (0, 8)


@pytest.mark.parametrize(("troop", "pose"), [("archer", Pose.SHOOT), ("knight", Pose.STRIKE)])
def test_the_picture_changes_just_as_a_blow_lands(troop, pose):
    stage = Stage(troop)
    stage.pose(stage.fighter, pose)
    moment = 20 * IMPACT
    assert [stage.recipe(moment + late).action_frame for late in (-0.3, 0.3)] == [2, 3]


def test_pikes_are_levelled_in_the_press_and_dropped_in_flight():
    stage = Stage("pikeman")
    stage.fighter["flags"] = Flag.ENGAGED
    assert stage.recipe().action == Clip.SET
    stage.fighter["flags"], stage.fighter["speed"] = Flag.ENGAGED | Flag.ROUTED, 2.7
    assert stage.recipe().action == Clip.FLEE


def test_a_clinging_man_faces_the_rider_he_holds():
    stage = Stage("raider", "pony")
    stage.fighter["mount"] = stage.mount["rider"] = NOBODY
    stage.fighter["grip"], stage.fighter["y"] = MOUNT, 0.55
    assert stage.recipe(body=FIGHTER).facing == 3


def test_a_flier_rises_above_its_shadow():
    stage = Stage("griffon-rider", "griffon")
    corners = []
    for height in (2, 5):
        stage.bodies["z"] = height
        corners.append(np.array([corner for _, corner in stage.figures().blits]))
    body, shadow = corners[1] - corners[0]
    assert body == pytest.approx([0, -3 * 24 * HEIGHT_SCALE], abs=1)
    assert not shadow.any()
    assert stage.recipe().gait == Clip.FLY
    stage.pose(stage.mount, Pose.SWOOP)
    assert stage.recipe().gait == Clip.SWOOP


@pytest.mark.parametrize("pose", [Pose.DIE, Pose.FALL])
def test_a_corpse_lies_as_its_last_frame_did(pose):
    stage = Stage("swordsman")
    stage.fighter["status"] = Status.DEAD
    stage.pose(stage.fighter, pose)
    last = stage.picture(19.9)
    assert is_corpse(stage.bodies, 20).all()
    assert not stage.figures(20).blits
    surface, left, top = stage.painter.corpse(stage.bodies, FIGHTER, 24)
    assert differing(last, paint([(surface, (160 + left, 220 + top))])) == 0
