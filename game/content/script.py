"""Scripted orders: what a level tells a squad to do, when the computer leads it."""

from typing import Self

from pydantic import model_validator

from game.content.bearings import Bearing
from game.content.conditions import Condition
from game.content.drill import Aim, Behaviour, Formation, Gait, Stance
from game.content.labels import Who
from game.content.model import Model
from game.content.problems import misfits, refusal
from game.content.spelling import Word
from game.content.vetting import Place


class Verb(Word):
    MOVE = "move"
    MELEE = "melee"
    CHARGE = "charge"
    SHOOT = "shoot"
    LASSO = "lasso"
    TACKLE = "tackle"
    PULL_DOWN = "pull-down"
    RIDE_DOWN = "ride-down"
    SET = "set"
    MOUNT = "mount"
    DISMOUNT = "dismount"
    AID = "aid"
    HALT = "halt"
    WITHDRAW = "withdraw"


VERB_KEYS: dict[Verb | None, tuple[tuple[str, ...], tuple[str, ...]]] = {
    **dict.fromkeys(Verb, ((), ("target",))),
    Verb.MOVE: (("to",), ("facing", "through_stakes")),
    Verb.SET: ((), ("facing",)),
    Verb.AID: (("target",), ()),
    **dict.fromkeys((None, Verb.DISMOUNT, Verb.HALT, Verb.WITHDRAW), ((), ())),
}
"""The keys that a verb needs and those that it may have."""


class ScriptedOrder(Model):
    """One of a squad's orders. Changes of behaviour and drill last until they are changed again."""

    when: Condition | None = None
    """It cuts in as soon as this holds. With none, it follows the order before it."""
    do: Verb | None = None
    """What to do. An order that cannot be obeyed is passed over."""
    to: Place | None = None
    """Where to `move`."""
    facing: Bearing | None = None
    """The bearing to face at the end of a `move`, or to `set` weapons towards."""
    through_stakes: bool | None = None
    """Whether riders `move` through stakes, not round them."""
    target: Who | None = None
    """Whom to attack or aid, or whose mounts to take; by default, the nearest."""
    behaviour: Behaviour | None = None
    """How the computer leads the squad whenever it has no order in hand."""
    formation: Formation | None = None
    """How it draws up."""
    gait: Gait | None = None
    """Its fastest pace on the march."""
    aim: Aim | None = None
    """Which body of a mounted foe it attacks."""
    stance: Stance | None = None
    """What it does about foes that it has no order to attack."""
    shoot_into_melee: bool | None = None
    """Whether it shoots at foes who are fighting friends."""
    drive_lances_home: bool | None = None
    """In books with the choice: more damage, at the risk of the lance."""
    seize_saddles: bool | None = None
    """Whether a tackler tries to take his man's mount."""
    leap_to_dodge: bool | None = None
    """In books with dodges: whether a rider leaves the saddle to dodge."""
    pull_up: bool | None = None
    """Whether a flier breaks off a swoop at a braced foe."""

    @model_validator(mode="after")
    def _fits_its_verb(self) -> Self:
        keys = ("to", "facing", "through_stakes", "target")
        given = {key for key in keys if getattr(self, key) is not None}
        what = f"`{self.do}`" if self.do else "an order with no `do`"
        if problems := misfits(what, given, *VERB_KEYS[self.do]):
            raise refusal(*problems)
        return self
