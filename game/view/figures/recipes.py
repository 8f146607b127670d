"""From a table of bodies to a recipe for each figure: all that decides how it looks."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.battle.clock import TICK
from game.battle.frame import Cast, Table
from game.battle.vocabulary import NOBODY, Flag, Pose, Status
from game.content.definitions import Mount, Troop
from game.view.figures.clips import BLADE, FACINGS, GRIPS, ORDERS, SPEAR, WHOLE_BODY, Clip
from game.view.figures.looks import MOUNT_LOOKS, TROOP_LOOKS
from game.view.figures.sheets import load_sheet

Column = NDArray[Any]


class Recipe(NamedTuple):
    """A mount, a fighter, or both. Indices are into the cast; frames are within their clips."""

    facing: int
    mount: int = NOBODY
    coat: int = 0
    mount_livery: int = NOBODY
    gait: int = Clip.REST
    gait_frame: int = 0
    troop: int = NOBODY
    livery: int = NOBODY
    stance: int = Clip.STAND
    stance_frame: int = 0
    action: int = Clip.CARRY
    action_frame: int = 1
    aim: int = 0
    weapon: int = NOBODY
    torch: int = False


_MOUNT_FIELDS = slice(Recipe._fields.index("mount"), Recipe._fields.index("troop"))
_FIGHTER_FIELDS = slice(_MOUNT_FIELDS.stop, None)

# Metres a second at which each gait gives way to the next.
_MOUNT_GAITS, _MOUNT_SPEEDS = (
    np.array([Clip.REST, Clip.WALK, Clip.TROT, Clip.GALLOP]),
    (0.15, 2.2, 5),
)
_FOOT_GAITS, _FOOT_SPEEDS = np.array([Clip.STAND, Clip.WALK, Clip.RUN]), (0.15, 2.1)
# Seconds for a cycle of what loops by the clock.
_REST_CYCLE, _FIDGET_CYCLE, _WINGBEAT, _HAUL_CYCLE = 9, 11, 0.8, 0.9
_GOLDEN = (math.sqrt(5) - 1) / 2  # spreads the phases of neighbouring ids most evenly
AIRBORNE = 0.05
"""Metres above which a body has left the ground."""

_STEPS = 120
_FRAME_AT = np.array(
    [[ORDERS[clip][step * len(ORDERS[clip]) // _STEPS] for step in range(_STEPS)] for clip in Clip]
)
_KEEPS_GAIT = -1


def _by_pose(values: dict[Pose, Any], otherwise: int) -> Column:
    return np.array([values.get(pose, otherwise) for pose in Pose])


_MOUNT_CLIP = _by_pose(
    {
        **dict.fromkeys((Pose.REAR, Pose.STRIKE), Clip.REAR),
        **dict.fromkeys((Pose.DIE, Pose.FALL, Pose.RISE), Clip.DIE),
        Pose.BUCK: Clip.BUCK,
    },
    _KEEPS_GAIT,
)
_LUNGES = (Pose.STRIKE, Pose.SHOOT, Pose.THROW, Pose.GRAB, Pose.CAST, Pose.COUCH)
_STILL_STANCE = _by_pose(
    dict.fromkeys(_LUNGES, Clip.LUNGE)
    | dict.fromkeys((Pose.SET, Pose.BRACE, Pose.HAUL), Clip.CROUCH),
    Clip.STAND,
)
_MOVES_WHOLE_BODY = _by_pose(dict.fromkeys(WHOLE_BODY, True), False)
_AIMED = (Pose.STRIKE, Pose.SHOOT, Pose.THROW, Pose.GRAB, Pose.CAST, Pose.HAUL)
_IS_AIMED = _by_pose(dict.fromkeys(_AIMED, True), False)
_IS_DOWN = np.array([status in (Status.PRONE, Status.PINNED, Status.ASLEEP) for status in Status])


class Choreographer:
    """Chooses the clips and frames for whole tables of bodies at once."""

    def __init__(self, cast: Cast) -> None:
        # NOBODY, as an index, finds the last row: bare hands.
        grips = [GRIPS[weapon.look] for weapon in cast.weapons] + [BLADE]
        self._actions = np.array([[grip.clip(pose) for pose in Pose] for grip in grips])
        self._is_spear = np.array([grip is SPEAR for grip in grips])
        self._strides = np.array([_strides(kind) for kind in cast.kinds])
        self._coats = np.array([_coats(kind) for kind in cast.kinds])
        self._has_wings = np.array([_has_wings(kind) for kind in cast.kinds])

    def recipes(self, bodies: Table, ids: Column, tick: float) -> NDArray[np.int16]:
        """A row of Recipe fields for each of `ids`. A mount's includes its rider."""
        rows = np.empty((len(ids), len(Recipe._fields)), np.int16)
        rows[:] = Recipe(0)
        rows[:, 0] = _facing(bodies["heading_x"][ids], bodies["heading_y"][ids])
        is_mount = bodies["is_mount"][ids]
        fighters = np.where(is_mount, bodies["rider"][ids], ids)
        has_fighter = fighters != NOBODY
        rows[is_mount, _MOUNT_FIELDS] = self._mounts(bodies, ids[is_mount], tick)
        rows[has_fighter, _FIGHTER_FIELDS] = self._fighters(
            bodies, fighters[has_fighter], rows[has_fighter, 0], tick
        )
        return rows

    def _mounts(self, bodies: Table, ids: Column, tick: float) -> Column:
        mounts = bodies.take(ids)
        kind, pose = mounts["kind"], mounts["pose"]
        gait = _MOUNT_GAITS[np.searchsorted(_MOUNT_SPEEDS, mounts["speed"])]
        phase = self._gait_phase(mounts, ids, gait, tick * TICK / _REST_CYCLE)

        flying = mounts["z"] > AIRBORNE
        on_wings = np.where(pose == Pose.SWOOP, Clip.SWOOP, Clip.FLY)
        gait = np.where(flying, np.where(self._has_wings[kind], on_wings, Clip.GALLOP), gait)
        phase = np.where(flying, (tick * TICK / _WINGBEAT + ids * _GOLDEN) % 1, phase)

        posed = (_MOUNT_CLIP[pose] != _KEEPS_GAIT) & (~flying | (mounts["status"] == Status.DEAD))
        progress = _progress(mounts, tick)
        gait = np.where(posed, _MOUNT_CLIP[pose], gait)
        phase = np.where(posed, np.where(pose == Pose.RISE, 1 - progress, progress), phase)
        coat = (ids * _GOLDEN % 1 * self._coats[kind]).astype(int)
        return np.column_stack([kind, coat, mounts["livery"], gait, _frame(gait, phase)])

    def _fighters(self, bodies: Table, ids: Column, facing: Column, tick: float) -> Column:
        fighters = bodies.take(ids)
        weapon, speed, flags = fighters["weapon"], fighters["speed"], fighters["flags"]
        mounted = fighters["mount"] != NOBODY
        lying = _IS_DOWN[fighters["status"]] & (fighters["pose"] == Pose.IDLE) & ~mounted
        pose = np.where(lying, Pose.FALL, fighters["pose"])
        # In the press a spear is held ready, not shouldered.
        ready = (pose == Pose.IDLE) & (flags & Flag.ENGAGED > 0) & self._is_spear[weapon]
        pose = np.where(ready, Pose.COUCH, pose)

        gait = _FOOT_GAITS[np.searchsorted(_FOOT_SPEEDS, speed)]
        # A rider has no gait of his own, but sways and flutters as if he were running.
        paced = np.where(mounted & (gait != Clip.STAND), Clip.RUN, gait)
        phase = self._gait_phase(fighters, ids, paced, tick * TICK / _FIDGET_CYCLE)
        action = self._actions[weapon, pose]
        progress = np.where(lying, 1, _progress(fighters, tick))
        progress = np.where((action == Clip.CARRY) | (action == Clip.COUCH), phase, progress)
        progress = np.where(action == Clip.HAUL, tick * TICK / _HAUL_CYCLE % 1, progress)

        whole = _MOVES_WHOLE_BODY[pose]
        stance = np.where(whole, action, np.where(gait == Clip.STAND, _STILL_STANCE[pose], gait))
        stance = np.where(mounted, Clip.RIDE, stance)
        aimed = _facing(fighters["aim_x"], fighters["aim_y"])
        return np.column_stack(
            [
                fighters["kind"],
                fighters["livery"],
                stance,
                _frame(stance, np.where(whole, progress, phase)),
                action,
                _frame(action, progress),
                np.where(_IS_AIMED[pose], aimed, facing),
                weapon,
                flags & Flag.TORCH > 0,
            ]
        )

    def _gait_phase(self, bodies: Table, ids: Column, gait: Column, at_rest: float) -> Column:
        """How far through its cycle each gait is: by ground covered, so that feet do not slide."""
        stride = self._strides[bodies["kind"], gait]
        cycles = np.where(stride > 0, bodies["stride"] / np.maximum(stride, 1e-9), at_rest)
        phase: Column = (cycles + ids * _GOLDEN) % 1
        return phase


def _strides(kind: Troop | Mount) -> list[float]:
    """By clip, the metres that this kind of body covers in a cycle."""
    if isinstance(kind, Mount):
        sheet, scale = MOUNT_LOOKS[kind.look].sheets[0], MOUNT_LOOKS[kind.look].scale
    else:
        sheet, scale = TROOP_LOOKS[kind.look].legs, TROOP_LOOKS[kind.look].scale
    clips = load_sheet(sheet).clips
    return [clips[clip]["stride"] * scale if clip in clips else 0 for clip in Clip]


def _coats(kind: Troop | Mount) -> int:
    return len(MOUNT_LOOKS[kind.look].coats) if isinstance(kind, Mount) else 1


def _has_wings(kind: Troop | Mount) -> bool:
    return (
        isinstance(kind, Mount) and Clip.FLY in load_sheet(MOUNT_LOOKS[kind.look].sheets[0]).clips
    )


def _facing(east: Column, south: Column) -> Column:
    facing: Column = np.rint(np.arctan2(-south, east) * FACINGS / math.tau).astype(int) % FACINGS
    return facing


def _progress(bodies: Table, tick: float) -> Column:
    length = np.maximum(bodies["pose_until"] - bodies["pose_from"], 1)
    progress: Column = ((tick - bodies["pose_from"]) / length).clip(0, 1)
    return progress


def _frame(clip: Column, phase: Column) -> Column:
    frame: Column = _FRAME_AT[clip, np.minimum(phase * _STEPS, _STEPS - 1).astype(int)]
    return frame
