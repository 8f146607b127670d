"""The named values that fill a frame's columns."""

from enum import IntEnum

NOBODY = -1
"""In a column that names a body, squad, side or weapon: none."""


class Status(IntEnum):
    """What a body is able to do.

    The order matters: from PRONE on it is lying down, from PINNED on it is helpless, and from DEAD
    on it is out of the battle.
    """

    ACTIVE = 0
    BUSY = 1  # mounting, dismounting or leaping
    CLINGING = 2  # to the rider in `grip`
    PRONE = 3
    PINNED = 4
    ASLEEP = 5
    DEAD = 6
    YIELDED = 7
    FLED = 8  # has left the field, and is not drawn


class Pose(IntEnum):
    """What a body is seen to do. Gaits are not poses: they follow from `speed` and `stride`.

    A pose runs from tick `pose_from` to `pose_until`; one marked "held" loops or keeps its last
    picture after that. A blow lands, or a missile leaves, IMPACT of the way through its pose.
    """

    IDLE = 0  # held
    STRIKE = 1
    COUCH = 2  # held: the lance, or any weapon, levelled for a charge
    SHOOT = 3
    SET = 4  # held: a weapon set against a charge
    BRACE = 5  # held: a weapon raised against a swoop
    THROW = 6  # swinging and casting a lasso
    HAUL = 7  # held: pulling on a rope
    GRAB = 8  # reaching for a rider or a bridle, or heaving a horse off a friend
    CAST = 9
    LEAP = 10
    CLING = 11  # held
    FALL = 12  # held: tumbles backwards, and ends lying. `z` carries the arc.
    RISE = 13
    DIE = 14  # held: sinks where it stands, and ends lying
    CLIMB = 15  # getting into or out of a saddle
    YIELD = 16  # held
    REAR = 17  # mounts: also how they strike
    BUCK = 18  # mounts
    SWOOP = 19  # held, mounts


IMPACT = 0.6
FIRE_RADIUS, TORCH_RADIUS = 12, 8
"""The metres that each kind of flame lights."""


class Flag(IntEnum):
    """Bits of the `flags` column."""

    SET = 1
    CHARGING = 2  # galloping with the run-up made
    BOLTING = 4  # mounts
    NERVOUS = 8  # mounts
    SCATTERED = 16
    ROUTED = 32
    HELD = 64  # by a rope
    ENGAGED = 128  # a foe is within arm's length
    LEADER = 256
    TORCH = 512
    BRACED = 1024
    SHY = 2048  # mounts: will not enter melee again
    TETHERED = 4096  # mounts
    LANCELESS = 8192  # he has broken his last lance
    REGROUPING = 16384  # he rides for his place, from which all will charge again


class Task(IntEnum):
    """What a fighter is about. `kernels/task_kinds.py` sorts these by their order here."""

    HOLD = 0
    MARCH = 1
    MELEE = 2
    CHARGE = 3
    SHOOT = 4
    LASSO = 5
    TACKLE = 6
    PULL_DOWN = 7
    MOUNT = 8
    DISMOUNT = 9
    AID = 10
    FLEE = 11
    CATCH = 12


class Missile(IntEnum):
    ARROW = 0
    BOLT = 1
    JAVELIN = 2
    SPELL = 3
