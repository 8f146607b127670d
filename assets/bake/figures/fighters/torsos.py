"""A fighter above the waist: a posture dressed in an outfit."""

from functools import cache, partial

from assets.bake.engine.geometry import LEFT, RIGHT, turn, vec
from assets.bake.engine.shapes import Model, ellipsoid, limb, place
from assets.bake.figures.fighters.outfits import OUTFITS, Outfit
from assets.bake.figures.fighters.postures import POSTURES, Posture
from assets.bake.figures.sheets import Posed, Subject
from game.view.figures.clips import Clip

# From the hips up: height, half-width and half-depth.
_TRUNK = ((-0.02, 0.195, 0.148), (0.12, 0.17, 0.132), (0.36, 0.215, 0.16), (0.48, 0.205, 0.125))
_HEAD = vec(0.02, 0, 0.755)
_PENNON_SOCKET = vec(-0.2, 0, 0.2)
# Heads and arms are larger than life, so that they read from afar.
_HEAD_SIZE, _ARM_SIZE = 1.12, 1.12


@cache
def _rigid_parts(look: str) -> tuple[Model, Model]:
    """The chest with its gear, and the head."""
    outfit = OUTFITS[look]
    knots = ((0, 0, z, wide * outfit.bulk, deep * outfit.bulk) for z, wide, deep in _TRUNK)
    gear = (part for item in outfit.gear for part in item())
    chest = place([limb(outfit.chest, *knots, cap=0.7), *gear])
    return chest, place(outfit.head(), scale=_HEAD_SIZE)


def _arm(outfit: Outfit, posture: Posture, side: int) -> list[Model]:
    shoulder, elbow, hand = posture.arm(side)
    bulk, upper_arm = outfit.bulk * _ARM_SIZE, elbow - shoulder
    wrist = hand + (elbow - hand) * 0.2
    return [
        limb(
            outfit.shoulder, (*shoulder, 0.088 * bulk), (*shoulder + upper_arm * 0.3, 0.078 * bulk)
        ),
        limb(outfit.sleeve, (*shoulder, 0.072 * bulk), (*elbow, 0.058 * bulk)),
        limb(outfit.cuff, (*elbow, 0.06 * bulk), (*wrist, 0.044 * bulk)),
        ellipsoid(outfit.glove, hand, 0.052 * bulk),
    ]


def _pose(look: str, clip: Clip, frame: int) -> Posed:
    posture = POSTURES[clip][frame]
    chest, head = _rigid_parts(look)
    # He keeps his eyes on the foe, however his shoulders turn.
    gaze = turn(posture.twist * 0.2, -posture.lean * 0.3)
    parts = [
        place([chest], rotation=posture.chest),
        place([head], posture.chest @ _HEAD, gaze),
        *_arm(OUTFITS[look], posture, LEFT),
        *_arm(OUTFITS[look], posture, RIGHT),
    ]
    return Posed(place(parts, rotation=posture.tipped), posture.chest @ _PENNON_SOCKET)


SUBJECTS = {look: Subject(POSTURES, partial(_pose, look)) for look in OUTFITS}
