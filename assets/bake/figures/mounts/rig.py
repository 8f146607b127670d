"""A skeleton that puts a build of beast through a motion."""

import math
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from assets.bake.engine.geometry import SIDES, Array, reach, turn, vec
from assets.bake.engine.shapes import Model, place
from assets.bake.figures.mounts.motion import FETLOCK, ON_THE_GROUND, Motion, motion
from assets.bake.figures.sheets import Posed, Subject
from game.view.figures.clips import Clip

_LYING_HEIGHT, _LYING_ROLL = 0.3, 1.42


class Limb(NamedTuple):
    """The left one of a pair of legs."""

    top: tuple[float, float, float]
    """The shoulder or the hip."""
    elbow: tuple[float, float, float]
    """The elbow or the stifle, when it stands."""
    bones: tuple[float, float]
    bend: tuple[float, float, float]
    """The way that the knee or the hock points."""
    foot: tuple[float, float]
    """Where it stands."""


class Build(NamedTuple):
    fore: Limb
    hind: Limb
    centre: float
    """The height of the middle of the barrel."""
    seat: float
    """The height of the saddle."""
    step: float = 1
    """The size of its steps, beside a horse's."""


class Leg(NamedTuple):
    is_fore: bool
    side: int
    top: Array
    elbow: Array
    knee: Array
    fetlock: Array
    toe: Array
    """The direction from the fetlock to the toe."""


class Rig:
    def __init__(self, build: Build, clip: Clip, moving: Motion) -> None:
        self.build, self.clip, self.motion = build, clip, moving
        self._rotation = turn(pitch=moving.pitch, roll=moving.fallen * _LYING_ROLL)
        pivot = vec(moving.pivot * build.fore.top[0], 0, build.centre)
        lift = moving.lift * build.step + moving.fallen**0.5 * (_LYING_HEIGHT - build.centre)
        self._origin = pivot + vec(0, 0, lift) - self._rotation @ pivot

    def point(self, x: float, y: float, z: float) -> Array:
        """Where a point of the standing body now is."""
        moved: Array = self._rotation @ vec(x, y, z) + self._origin
        return moved

    def carry(self, parts: Iterable[Model]) -> Model:
        """Move parts modelled on the standing body to where the body now is."""
        return place(parts, self._origin, self._rotation)

    def legs(self) -> Iterator[Leg]:
        step = self.build.step
        for index, (ahead, height, angle) in enumerate(self.motion.feet):
            is_fore, side = index < 2, SIDES[index % 2]
            limb = self.build.fore if is_fore else self.build.hind
            aloft = self.motion.fore_aloft if is_fore else self.motion.hind_aloft
            mirror = vec(1, side, 1)
            goal = vec(limb.foot[0] + ahead * step, limb.foot[1] * side, height * step)
            toe, bend = vec(math.sin(angle), 0, -math.cos(angle)), vec(*limb.bend) * mirror
            if aloft:
                goal, toe, bend = self.point(*goal), self._rotation @ toe, self._rotation @ bend
            # The elbow swings with the foot, and sinks to keep a planted foot on the ground.
            sink = 0.24 * ahead**2 * (height < FETLOCK * 1.5)
            elbow = self.point(*limb.elbow * mirror + vec(0.3 * ahead, 0, -sink) * step)
            knee, fetlock = reach(elbow, goal, limb.bones, bend)
            yield Leg(is_fore, side, self.point(*limb.top * mirror), elbow, knee, fetlock, toe)


def subject(
    build: Build,
    dress: Callable[[Rig], list[Model]],
    clips: Iterable[Clip] = ON_THE_GROUND,
    moves: Callable[[Clip, int], Motion] = motion,
) -> Subject:
    def pose(clip: Clip, frame: int) -> Posed:
        rig = Rig(build, clip, moves(clip, frame))
        seat = rig.point(0, 0, build.seat)
        # It falls with its legs to the left, and reads best when they point at the camera.
        return Posed(
            place(dress(rig)), seat, rig.motion.stride * build.step, shows_left=clip is Clip.DIE
        )

    return Subject(clips, pose)
