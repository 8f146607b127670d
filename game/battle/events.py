"""Events: what happened, with every die and modifier."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.rules.dice import Purpose, Roll
from game.rules.ids import Rule


class Happening(StrEnum):
    # Attempts by `actor` on `target`. `success` says whether it landed.
    STRIKE = auto()
    CHARGE = auto()
    SET_BLOW = auto()
    MOUNT_ATTACK = auto()
    TRAMPLE = auto()
    SLAM = auto()  # a mount's knockdown
    SHOT = auto()  # at the loosing. `amount` indexes Cast.weapons; old replays have 0
    MISSILE_LANDS = auto()  # `amount` likewise. For a miss, `target` is NOBODY
    LASSO = auto()
    TUG = auto()  # a round after a rider was held
    TACKLE = auto()
    CLING = auto()
    PULL_DOWN = auto()
    SWARM = auto()
    HEAVE = auto()  # to free the pinned
    HEAL = auto()  # by `amount`
    FIRST_STRIKE = auto()  # success: the actor strikes first

    # Tests of `actor` alone. `success` says whether he passed.
    STARTLE = auto()
    NERVE = auto()  # a nervous mount's morale
    STAY_ON = auto()
    REGAIN_CONTROL = auto()
    STAKES = auto()  # a rider puts his mount at them; then the mount, for each belt, is unhurt
    TRAP = auto()
    NOTICE_TRAP = auto()
    COMMAND = auto()
    DISENGAGE = auto()
    LEAP_CLEAR = auto()
    CHARGE_SHOCK = auto()  # the actor stands for his squad, as in the next two
    MORALE = auto()
    RALLY = auto()

    # What came of it for `actor`. Where another body caused it, that is `target`.
    WOUNDED = auto()  # by `amount`
    SLAIN = auto()
    UNHORSED = auto()
    KNOCKED_DOWN = auto()
    PINNED = auto()
    GOODS_BROKE = auto()  # `amount` is the index of the thing in his troop's goods
    LANCE_BROKE = auto()
    REARMED = auto()
    PULLED_UP = auto()
    HELD_BACK = auto()  # the one rule in `rules` forbids his shot just now
    BALKED = auto()  # the actor is a mount that will not go into the dark
    ALARM = auto()
    BOLTED = auto()
    ROPED = auto()
    CLINGS = auto()
    SEIZED_MOUNT = auto()
    CAUGHT = auto()  # the actor is a mount
    MOUNTED = auto()
    DISMOUNTED = auto()
    OUT_OF_ARROWS = auto()
    YIELDED = auto()
    LEFT_FIELD = auto()


_ATTACKS = frozenset(
    {Happening.STRIKE, Happening.CHARGE, Happening.TRAMPLE, Happening.SHOT, Happening.LASSO}
)


class Event(NamedTuple):
    tick: int
    what: Happening
    actor: int
    target: int
    x: float
    """Where it happened: at the target of an attempt, or else at the actor."""
    y: float
    success: bool = True
    amount: int = 0
    rolls: tuple[Roll, ...] = ()
    rules: tuple[Rule, ...] = ()
    """The rules that took effect, each once."""

    @property
    def is_lost_attack(self) -> bool:
        """Whether a failed command or a fall ended an attack before it was made."""
        return self.what in _ATTACKS and any(
            roll.purpose in (Purpose.COMMAND, Purpose.BALANCE) and not roll.passed
            for roll in self.rolls
        )
