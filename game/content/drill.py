"""The words for how a squad stands, moves and fights."""

from game.content.spelling import Word


class Formation(Word):
    LINE = "line"
    COLUMN = "column"
    WEDGE = "wedge"
    SQUARE = "square"
    LOOSE = "loose"


class Gait(Word):
    """The fastest pace on the march. For those on foot the three are a walk, a jog and a run."""

    WALK = "walk"
    TROT = "trot"
    GALLOP = "gallop"


class Aim(Word):
    AUTO = "auto"
    RIDER = "rider"
    MOUNT = "mount"


class Stance(Word):
    """What fighters do about foes that they have no order to attack."""

    HOLD = "hold"  # keep their places, and fight what comes within reach
    SKIRMISH = "skirmish"  # shoot, and keep their distance
    PURSUE = "pursue"  # go out to meet a foe who comes near, then return


class Behaviour(Word):
    """How the computer leads a squad."""

    AUTO = "auto"
    HOLD = "hold"
    ASSAULT = "assault"
    GUARD = "guard"
    WAIT = "wait"
