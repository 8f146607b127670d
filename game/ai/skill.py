"""The three difficulties. They differ in what the computer notices, and never in its dice."""

from typing import NamedTuple

from game.content.spelling import Word


class Talents(NamedTuple):
    seconds_to_think: int
    weighs_odds: bool
    """It picks targets by what it can do to them, and keeps off set weapons."""
    manoeuvres: bool
    """It rides round to a flank, and keeps its bowmen out of reach."""
    reads_the_field: bool
    """It sees pikes that screen a target, meets a charge with a charge, and takes to the woods."""


class Skill(Word):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"

    @property
    def talents(self) -> Talents:
        return _TALENTS[self]


_TALENTS = {
    Skill.EASY: Talents(4, weighs_odds=False, manoeuvres=False, reads_the_field=False),
    Skill.NORMAL: Talents(2, weighs_odds=True, manoeuvres=True, reads_the_field=False),
    Skill.HARD: Talents(1, weighs_odds=True, manoeuvres=True, reads_the_field=True),
}
