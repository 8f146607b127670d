"""From a table of bodies to a recipe for each figure."""

import math
from typing import Any

import numpy as np

from game.battle.clock import TICK
from game.battle.frame import Cast
from game.battle.table import Table
from game.battle.vocabulary import NOBODY, Flag, Pose, Status, Task
from game.content.definitions import Mount, Troop
from game.view.figures.clips import BLADE, FACINGS, FRAMES, GRIPS, ORDERS, WHOLE_BODY, Clip
from game.view.figures.coats import ANY_COAT
from game.view.figures.looks import MOUNT_LOOKS, TROOP_LOOKS
from game.view.figures.optics import FAR_ZOOM
from game.view.figures.recipes import Column, Recipe
from game.view.figures.sheets import load_sheet

_MOUNT_FIELDS = slice(Recipe._fields.index("mount"), Recipe._fields.index("troop"))
_FIGHTER_FIELDS = slice(_MOUNT_FIELDS.stop, None)
_AIM = Recipe._fields.index("aim")

# Metres a second at which each gait gives way to the next.
_MOUNT_GAITS, _MOUNT_SPEEDS = (
    np.array([Clip.REST, Clip.WALK, Clip.TROT, Clip.GALLOP]),
    (0.25, 2.2, 5),
)
_FOOT_GAITS, _FOOT_SPEEDS = np.array([Clip.STAND, Clip.WALK, Clip.RUN]), (0.25, 2.1)
# Seconds for a cycle of what loops by the clock.
_REST_CYCLE, _WINGBEAT, _HAUL_CYCLE, _FLUTTER_CYCLE = 9, 0.8, 0.9, 0.7
# Multiples of these spread neighbouring ids evenly: over phases, and over coats.
_GOLDEN, _SILVER = (math.sqrt(5) - 1) / 2, math.sqrt(2) - 1
AIRBORNE = 0.05
"""Metres above which a body has left the ground."""

_STEPS = 120
_FRAME_AT = np.array(
    [[ORDERS[clip][step * len(ORDERS[clip]) // _STEPS] for step in range(_STEPS)] for clip in Clip]
)
_SHOWN = np.array([len(ORDERS[clip]) for clip in Clip])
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
_FOLLOWS_GAIT = np.isin(list(Clip), (Clip.CARRY, Clip.SPUR, Clip.FLEE, Clip.COUCH))
_IS_HEADLONG = np.isin(list(Clip), (Clip.RUN, Clip.GALLOP, Clip.SWOOP))
_IS_DOWN = np.array([status in (Status.PRONE, Status.PINNED, Status.ASLEEP) for status in Status])


class Animator:
    """Chooses the clips and frames for whole tables of bodies at once."""

    def __init__(self, cast: Cast) -> None:
        # NOBODY, as an index, finds the last row: bare hands.
        grips = [GRIPS[weapon.look] for weapon in cast.weapons] + [BLADE]
        self._actions = np.array([[grip.clip(pose) for pose in Pose] for grip in grips])
        self._strides = np.array([_strides(kind) for kind in cast.kinds])
        self._coats = np.array([_coats(kind) for kind in cast.kinds])
        self._has_wings = np.array([_has_wings(kind) for kind in cast.kinds])
        self.named_coats = np.array([ANY_COAT], np.int64)
        """By body. Any beyond its end are as the last."""

    def recipes(self, bodies: Table, ids: Column, tick: float, zoom: int) -> Column:
        """A row of Recipe fields for each of `ids`. A mount's includes its rider."""
        columns = np.repeat(np.array(Recipe(0), np.int16)[:, None], len(ids), axis=1)
        moving = bodies.take(ids)
        facing = columns[0] = _facing(*_bearing(moving, bodies))
        is_mount = moving["is_mount"]
        mounts = np.flatnonzero(is_mount)
        fighters = np.where(is_mount, moving["rider"], ids)
        manned = np.flatnonzero(fighters != NOBODY)
        coarseness = 2 if zoom <= FAR_ZOOM else 1  # half the frames and half the aims will do

        gait, phase = self._gaits(moving, ids, tick, coarseness)
        columns[_MOUNT_FIELDS, mounts] = self._mounts(
            moving.take(mounts), ids[mounts], gait[mounts], phase[mounts], tick
        )
        columns[_FIGHTER_FIELDS, manned] = self._fighters(
            bodies.take(fighters[manned]), facing[manned], gait[manned], phase[manned], tick
        )
        columns[_AIM] = (facing + (columns[_AIM] - facing) // coarseness * coarseness) % FACINGS
        return columns.T

    def corpse(self, bodies: Table, body: int) -> Recipe:
        """A dead body as it lies at last."""
        dead = bodies[body]
        facing, kind = int(_facing(dead["heading_x"], dead["heading_y"])), int(dead["kind"])
        livery = int(dead["livery"])
        if dead["is_mount"]:
            coat = int(self._coat(np.array(kind), np.array(body)))
            return Recipe(facing, kind, coat, livery, Clip.DIE, FRAMES[Clip.DIE] - 1)
        clip = Clip.FALL if dead["pose"] == Pose.FALL else Clip.DIE
        last = FRAMES[clip] - 1
        fighter = Recipe(facing, troop=kind, livery=livery, aim=facing, weapon=int(dead["weapon"]))
        return fighter._replace(stance=clip, stance_frame=last, action=clip, action_frame=last)

    def _gaits(
        self, bodies: Table, ids: Column, tick: float, coarseness: int
    ) -> tuple[Column, Column]:
        """How each body moves, and its phase: by ground covered, so that feet do not slide."""
        kind, speed, is_mount = bodies["kind"], bodies["speed"], bodies["is_mount"]
        gait = np.where(
            is_mount,
            _MOUNT_GAITS[np.searchsorted(_MOUNT_SPEEDS, speed)],
            _FOOT_GAITS[np.searchsorted(_FOOT_SPEEDS, speed)],
        )
        flying = is_mount & (bodies["z"] > AIRBORNE)
        stooping = (bodies["pose"] == Pose.SWOOP) | (bodies["flags"] & Flag.CHARGING > 0)
        on_wings = np.where(stooping, Clip.SWOOP, Clip.FLY)
        gait = np.where(flying, np.where(self._has_wings[kind], on_wings, Clip.GALLOP), gait)

        stride = np.where(flying, 0, self._strides[kind, gait])
        by_clock = tick * TICK / np.where(flying, _WINGBEAT, _REST_CYCLE)
        cycles = np.where(stride > 0, bodies["stride"] / np.maximum(stride, 1e-9), by_clock)
        # Phases move in whole frames, so that a rider's picture changes only when his mount's does.
        shown = _SHOWN[gait]
        step = np.floor(_fraction(cycles + ids * _GOLDEN) * shown / coarseness) * coarseness
        return gait, (step + 0.5) / shown

    def _mounts(
        self, mounts: Table, ids: Column, gait: Column, phase: Column, tick: float
    ) -> list[Column]:
        kind, pose = mounts["kind"], mounts["pose"]
        grounded = (mounts["z"] <= AIRBORNE) | (mounts["status"] == Status.DEAD)
        posed = (_MOUNT_CLIP[pose] != _KEEPS_GAIT) & grounded
        progress = _progress(mounts, tick)
        gait = np.where(posed, _MOUNT_CLIP[pose], gait)
        phase = np.where(posed, np.where(pose == Pose.RISE, 1 - progress, progress), phase)
        return [kind, self._coat(kind, ids), mounts["livery"], gait, _frame(gait, phase)]

    def _fighters(
        self, fighters: Table, facing: Column, gait: Column, phase: Column, tick: float
    ) -> list[Column]:
        """A rider's `gait` and `phase` are his mount's."""
        weapon, flags = fighters["weapon"], fighters["flags"]
        mounted, idle = fighters["mount"] != NOBODY, fighters["pose"] == Pose.IDLE
        lying = _IS_DOWN[fighters["status"]] & idle & ~mounted
        # In the press a weapon is held ready, not shouldered.
        ready = idle & (flags & (Flag.ENGAGED | Flag.ROUTED) == Flag.ENGAGED)
        pose = np.where(lying, Pose.FALL, np.where(ready, Pose.COUCH, fighters["pose"]))

        action = self._actions[weapon, pose]
        carrying = action == Clip.CARRY
        action[carrying & _IS_HEADLONG[gait]] = Clip.SPUR
        action[carrying & (gait == Clip.RUN) & (flags & Flag.ROUTED > 0)] = Clip.FLEE
        progress = np.where(lying, 1, _progress(fighters, tick))
        progress = np.where(_FOLLOWS_GAIT[action], phase, progress)
        progress[action == Clip.HAUL] = tick * TICK / _HAUL_CYCLE % 1
        progress[(action == Clip.CLIMB) & (fighters["task"] != Task.MOUNT)] = 0  # no vault up

        whole = _MOVES_WHOLE_BODY[pose]
        stance = np.where(whole, action, np.where(gait == Clip.STAND, _STILL_STANCE[pose], gait))
        stance[mounted] = Clip.RIDE
        flutter = int(tick * TICK / _FLUTTER_CYCLE % 1 * FRAMES[Clip.FLUTTER])
        return [
            fighters["kind"],
            fighters["livery"],
            stance,
            _frame(stance, np.where(whole, progress, phase)),
            action,
            _frame(action, progress),
            np.where(_IS_AIMED[pose], _facing(fighters["aim_x"], fighters["aim_y"]), facing),
            weapon,
            flags & Flag.TORCH > 0,
            np.where((flags & Flag.LEADER > 0) & ~whole, flutter, NOBODY),
        ]

    def _coat(self, kind: Column, ids: Column) -> Column:
        named, coats = self.named_coats.take(ids, mode="clip"), self._coats[kind]
        scattered = (_fraction(ids * _SILVER) * coats).astype(int)
        coat: Column = np.where(named == ANY_COAT, scattered, named % coats)
        return coat


def _strides(kind: Troop | Mount) -> list[float]:
    """By clip, the metres that this kind of body covers in a cycle."""
    if isinstance(kind, Mount):
        sheet, scale = MOUNT_LOOKS[kind.look].sheets[0], MOUNT_LOOKS[kind.look].scale
    else:
        sheet, scale = TROOP_LOOKS[kind.look].legs, TROOP_LOOKS[kind.look].scale
    clips = load_sheet(sheet).clips
    return [clips[clip].stride * scale if clip in clips else 0 for clip in Clip]


def _coats(kind: Troop | Mount) -> int:
    return len(MOUNT_LOOKS[kind.look].coats) if isinstance(kind, Mount) else 1


def _has_wings(kind: Troop | Mount) -> bool:
    return (
        isinstance(kind, Mount) and Clip.FLY in load_sheet(MOUNT_LOOKS[kind.look].sheets[0]).clips
    )


def _bearing(figures: Table, bodies: Table) -> tuple[Column, Column]:
    """Their headings, except that a man faces the rider whom he leaps at or clings to."""
    east, south = figures["heading_x"].copy(), figures["heading_y"].copy()
    holding = np.flatnonzero(figures["grip"] != NOBODY)
    for way, column in ((east, "x"), (south, "y")):
        way[holding] = way[holding] * 0.3 + bodies[column][figures["grip"][holding]]
        way[holding] -= figures[column][holding]
    return east, south


def _facing(east: Column, south: Column) -> Column:
    facing: Column = np.rint(np.arctan2(-south, east) * FACINGS / math.tau).astype(int) % FACINGS
    return facing


def _fraction(numbers: Column) -> Column:
    fraction: Column = numbers - np.floor(numbers)
    return fraction


def _progress(bodies: Table, tick: float) -> Column:
    length = np.maximum(bodies["pose_until"] - bodies["pose_from"], 1)
    progress: Column = ((tick - bodies["pose_from"]) / length).clip(0, 1)
    return progress


def _frame(clip: Column, phase: Column) -> Column:
    frame: Column = _FRAME_AT[clip, np.minimum(phase * _STEPS, _STEPS - 1).astype(int)]
    return frame
