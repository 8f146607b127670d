"""The animations that sheets hold, and how each weapon is handled. The baker follows this too."""

from enum import IntEnum, auto
from typing import NamedTuple

from game.battle.vocabulary import Pose

FACINGS = 16
"""Directions, counted anticlockwise from east."""


class Clip(IntEnum):
    """One animation of one part of a figure."""

    # A mount.
    REST = 0
    TROT = auto()
    GALLOP = auto()
    FLY = auto()
    SWOOP = auto()
    REAR = auto()
    BUCK = auto()
    # A mount, or a fighter's legs.
    WALK = auto()
    # A fighter's legs.
    STAND = auto()
    RUN = auto()
    LUNGE = auto()
    CROUCH = auto()
    RIDE = auto()
    # A fighter above the waist, and what he holds.
    CARRY = auto()
    SPUR = auto()
    FLEE = auto()
    COUCH = auto()
    SET = auto()
    BRACE = auto()
    SWING = auto()
    HEW = auto()
    THRUST = auto()
    PUSH = auto()
    DRAW = auto()
    AIM = auto()
    WHIRL = auto()
    HAUL = auto()
    GRAB = auto()
    CAST = auto()
    # The whole of a fighter. Mounts also DIE.
    LEAP = auto()
    CLING = auto()
    CLIMB = auto()
    YIELD = auto()
    FALL = auto()
    RISE = auto()
    DIE = auto()
    # A leader's pennon.
    FLUTTER = auto()


_BLOWS = (Clip.SWING, Clip.HEW, Clip.THRUST, Clip.PUSH, Clip.DRAW, Clip.AIM, Clip.WHIRL)
FRAMES = {
    **dict.fromkeys(Clip, 1),
    **dict.fromkeys((Clip.SPUR, Clip.FLEE, Clip.COUCH, Clip.HAUL, Clip.LEAP, Clip.CLIMB), 2),
    **dict.fromkeys((Clip.CARRY, Clip.GRAB, Clip.CAST, Clip.RISE, Clip.BUCK), 3),
    **dict.fromkeys((Clip.REST, Clip.REAR, Clip.FLUTTER), 4),
    # With five frames, the fourth begins just as a blow lands.
    **dict.fromkeys((*_BLOWS, Clip.FALL, Clip.DIE), 5),
    **dict.fromkeys((Clip.WALK, Clip.RUN, Clip.TROT, Clip.FLY), 8),
    Clip.GALLOP: 10,
}

ORDERS = {clip: tuple(range(count)) for clip, count in FRAMES.items()} | {
    Clip.REST: (0, 0, 0, 1, 0, 1, 0, 0, 2, 3, 3, 3, 2, 0, 0),
    Clip.REAR: (0, 1, 2, 3, 2, 3, 1, 0),
    Clip.BUCK: (0, 1, 2, 2, 1) * 4,
    Clip.CARRY: (0, 1, 2, 1),
    # The noose leaves the hand early, since it has to be seen to fly.
    Clip.WHIRL: (0, 1, 2) * 2 + (3,) * 4 + (4,) * 5,
    Clip.CLIMB: (0,) * 7 + (1,),
    Clip.GRAB: (0, 1, 1, 2, 2),
    Clip.CAST: (0, 1, 1, 2, 2),
}
"""The order in which each clip's frames are shown, for equal times."""

WHOLE_BODY = {
    Pose.LEAP: Clip.LEAP,
    Pose.CLING: Clip.CLING,
    Pose.CLIMB: Clip.CLIMB,
    Pose.YIELD: Clip.YIELD,
    Pose.FALL: Clip.FALL,
    Pose.RISE: Clip.RISE,
    Pose.DIE: Clip.DIE,
}


class Grip(NamedTuple):
    """The clips with which a weapon strikes, shoots and is levelled."""

    strike: Clip
    shoot: Clip
    couch: Clip = Clip.COUCH
    takes_both_hands: bool = False

    def clip(self, pose: Pose) -> Clip:
        """What the arms do in a pose."""
        by_pose = {
            Pose.STRIKE: self.strike,
            Pose.SHOOT: self.shoot,
            Pose.COUCH: self.couch,
            Pose.SET: Clip.SET,
            Pose.BRACE: Clip.BRACE,
            Pose.THROW: Clip.WHIRL,
            Pose.HAUL: Clip.HAUL,
            Pose.GRAB: Clip.GRAB,
            Pose.CAST: Clip.CAST,
        }
        return (by_pose | WHOLE_BODY).get(pose, Clip.CARRY)


BLADE = Grip(Clip.SWING, Clip.CAST)
GREAT = Grip(Clip.HEW, Clip.CAST, Clip.SET, takes_both_hands=True)
SPEAR = Grip(Clip.THRUST, Clip.SWING)
PIKE = Grip(Clip.PUSH, Clip.PUSH, Clip.SET, takes_both_hands=True)
BOW = Grip(Clip.SWING, Clip.DRAW, Clip.CARRY, takes_both_hands=True)
CROSSBOW = Grip(Clip.SWING, Clip.AIM, Clip.CARRY, takes_both_hands=True)
LASSO = Grip(Clip.SWING, Clip.WHIRL, Clip.CARRY, takes_both_hands=True)

GRIPS = {
    **dict.fromkeys(("dagger", "short-sword", "long-sword", "mace", "club"), BLADE),
    **dict.fromkeys(("wand", "staff"), BLADE),
    **dict.fromkeys(("two-handed-sword", "halberd"), GREAT),
    **dict.fromkeys(("spear", "javelin", "light-lance", "medium-lance", "heavy-lance"), SPEAR),
    "pike": PIKE,
    **dict.fromkeys(("short-bow", "composite-bow", "long-bow"), BOW),
    **dict.fromkeys(("light-crossbow", "heavy-crossbow"), CROSSBOW),
    "lasso": LASSO,
}
"""By weapon look, which is also the name of the weapon's sheet."""
