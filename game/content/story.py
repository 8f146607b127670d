"""What turns a fight into a story: objectives, and triggers."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from game.content.conditions import Condition, Count, Seconds
from game.content.labels import MomentId, MomentName, ReserveName, SideName, Who, ZoneName
from game.content.model import Model, Name, Prose, Whole
from game.content.problems import misfits, refusal
from game.content.spelling import Word
from game.content.vetting import Place


class Goal(Word):
    ROUT = "rout"
    HOLD = "hold"
    REACH = "reach"
    ESCORT = "escort"
    SURVIVE = "survive"
    CAPTURE = "capture"
    PROTECT = "protect"
    TASK = "task"


GOAL_KEYS = {
    Goal.ROUT: ((), ("who",)),
    Goal.HOLD: (("zone", "seconds"), ("who",)),
    Goal.REACH: (("zone",), ("who", "count")),
    Goal.ESCORT: (("who", "zone"), ("count",)),
    Goal.SURVIVE: (("seconds",), ("who",)),
    Goal.CAPTURE: ((), ("who", "count", "zone")),
    Goal.PROTECT: ((), ("who", "losses")),
    Goal.TASK: (("when",), ("zone",)),
}
"""For each goal, the keys that it needs and those that it may have."""


class Objective(Model):
    """Something that a side sets out to do."""

    id: MomentId | None = None
    """A name for `since` to refer to."""
    goal: Goal
    """Its kind."""
    text: Name
    """What the player reads."""
    who: Who | None = None
    """Who is to be routed, or whose mounts taken: by default, any enemy. Else who is to do it."""
    zone: ZoneName | None = None
    """The place to hold or reach, to bring captured mounts to, or to mark for a task."""
    count: Count | None = None
    """How many must arrive or be captured; by default, one."""
    seconds: Annotated[Seconds, Field(gt=0)] | None = None
    """How long to hold the zone in all, or to survive."""
    losses: Annotated[Whole, Field(ge=0, le=20_000)] | None = None
    """The most that those to `protect` may lose; by default, all but one."""
    when: Condition | None = None
    """What completes a `task`."""
    since: MomentName | None = None
    """The trigger or objective that opens it. Until then it is hidden."""
    deadline: Annotated[Seconds, Field(gt=0)] | None = None
    """The seconds from its opening after which it has failed."""
    fails: Condition | None = None
    """It has failed as soon as this holds."""
    optional: bool = False
    """Whether it earns a star, and neither wins nor loses the battle."""

    @model_validator(mode="after")
    def _fits_its_goal(self) -> Self:
        keys = ("who", "zone", "count", "seconds", "losses", "when")
        given = {key for key in keys if getattr(self, key) is not None}
        if problems := misfits(f"the goal `{self.goal}`", given, *GOAL_KEYS[self.goal]):
            raise refusal(*problems)
        return self


class Trigger(Model):
    """Something that happens once, as soon as its condition holds."""

    id: MomentId | None = None
    """A name for `since` to refer to."""
    when: Condition | None = None
    """With none, it fires as the battle opens."""
    say: Prose = ""
    """A message for the player."""
    speaker: Name | None = None
    """Who says it."""
    look: Place | None = None
    """The place that the message is about."""
    pause: bool = False
    """Whether the game pauses for it."""
    bring: tuple[ReserveName, ...] = Field(default=(), max_length=100)
    """The ids of squads in reserve that come on."""
    alarm: SideName | None = None
    """A side whose alarm it raises."""
