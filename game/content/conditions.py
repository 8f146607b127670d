"""Conditions: the questions that triggers, objectives and scripted orders ask of a battle."""

from typing import Annotated

from pydantic import Field

from game.content.labels import MomentName, SideName, Who, ZoneName
from game.content.model import Model, Number, Whole
from game.content.problems import Problem, one_of, stray_keys
from game.content.spelling import Word

Seconds = Annotated[Number, Field(ge=0, le=3600)]
Count = Annotated[Whole, Field(ge=1, le=20_000)]
Several = Annotated[tuple["Condition", ...], Field(min_length=1, max_length=20)]


class Deed(Word):
    """What a squad can be seen to have done. An attempt counts, whether or not it lands."""

    STRIKE = "strike"
    CHARGE = "charge"
    TRAMPLE = "trample"
    SHOOT = "shoot"
    LASSO = "lasso"
    TACKLE = "tackle"
    PULL_DOWN = "pull-down"
    UNHORSE = "unhorse"
    SLAY = "slay"
    CATCH = "catch"
    MOUNT = "mount"
    DISMOUNT = "dismount"


TESTS = {
    "after": ("since",),
    "since": (),
    "inside": ("who", "count"),
    "near": ("who", "within"),
    "beaten": (),
    "losses": ("who",),
    "did": ("who", "count"),
    "alarm": (),
    "all": (),
    "any": (),
    "unless": (),
}
"""Each test, and the keys that may go with it."""


class Condition(Model):
    """One test of the battle as it stands."""

    after: Seconds | None = None
    """This many seconds of play have passed: from the start, or from `since`."""
    since: MomentName | None = None
    """This trigger has fired, or this objective has been met."""
    inside: ZoneName | None = None
    """`count` of `who` are in this zone."""
    near: Who | None = None
    """The middle of a squad of `who` is `within` some metres of the middle of one of these."""
    beaten: Who | None = None
    """These have all come on, and are slain, fled or broken."""
    losses: Count | None = None
    """`who` have lost this many."""
    did: Deed | None = None
    """`who` have done this `count` times."""
    alarm: SideName | None = None
    """This side's alarm has been raised."""
    all: Several | None = None
    """Every one of these holds."""
    any: Several | None = None
    """One of these holds."""
    unless: "Condition | None" = None
    """This does not hold."""
    who: Who | None = None
    """A side or a squad's id. By default the order's squad, the objective's side, or the player."""
    count: Count | None = None
    """How many; by default, one."""
    within: Annotated[Number, Field(gt=0, le=3000)] | None = None
    """Metres; by default, 30."""

    @classmethod
    def problems_with_keys(cls, given: set[str]) -> list[Problem]:
        tests = given - {"since"} if "after" in given else given
        if problems := one_of("a condition", tests, *TESTS, mend="join tests with `all` or `any`"):
            return problems
        (test,) = tests & TESTS.keys()
        return stray_keys(f"`{test}`", given, test, *TESTS[test])
