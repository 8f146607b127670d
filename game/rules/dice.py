"""The questions that rules put to the dice, and the record of a roll.

Rule code never sees where its answers come from: `SeededDice` rolls them in a battle, and the
enumerator behind the odds gives each possible answer in turn.
"""

from abc import ABC, abstractmethod
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from game.content.measures import DiceRoll
from game.content.roll_purposes import Purpose as Purpose
from game.rules.ids import Rule


class Modifier(NamedTuple):
    name: str
    value: int
    rule: Rule | None = None
    times: int = 1
    """In the record of a multiplied amount, the factor. The `value` is then what that added."""


Modifiers = tuple[Modifier, ...]
Spread = tuple[tuple[int, float], ...]
"""Every natural roll of some dice, in rising order, with its chance."""


class Edge(NamedTuple):
    """A reason to roll two dice and keep the better (favoured) or the worse (hindered)."""

    name: str
    favoured: bool
    rule: Rule


class Trial(NamedTuple):
    """A kind of roll that passes or fails."""

    name: str
    dice: int
    sides: int
    at_most: bool
    """Whether the total must be at most the number needed, rather than at least."""
    naturals: bool = False
    """Whether the best face always passes and the worst always fails."""

    def judge(self, kept: int, against: int, bonus: int) -> tuple[int, int, bool]:
        """The total, the number needed, and whether the roll passes."""
        if self.at_most:
            total, needed = kept, against + bonus
            passed = total <= needed
        else:
            total, needed = kept + bonus, against
            passed = total >= needed
        if self.naturals and (kept == 1 or kept == self.sides):
            passed = (kept == 1) == self.at_most
        return total, needed, passed

    def keeps_higher(self, edge: Edge) -> bool:
        return edge.favoured != self.at_most

    def spread(self, edge: Edge | None) -> Spread:
        if edge is None:
            return spread(self.dice, self.sides)
        faces = range(1, self.sides + 1)
        ranks = faces if self.keeps_higher(edge) else reversed(faces)
        return tuple((face, (2 * rank - 1) / self.sides**2) for face, rank in enumerate(ranks, 1))


ATTACK = Trial("attack roll", 1, 20, at_most=False, naturals=True)
SAVE = Trial("save", 1, 20, at_most=False)
CHECK = Trial("check", 1, 20, at_most=True, naturals=True)
MORALE = Trial("morale check", 2, 10, at_most=True)
PERCENT = Trial("chance in 100", 1, 100, at_most=True)
IN_SIX = Trial("chance in 6", 1, 6, at_most=True)


class Roll(NamedTuple):
    """One roll, as the log shows it.

    Modifiers are already counted: in `needed` where the trial is `at_most`, else in `total`.
    """

    who: int
    purpose: Purpose
    rule: Rule | None
    sides: int
    faces: tuple[int, ...]
    """Empty for a check that an untrained fighter fails without rolling."""
    kept: int
    """The natural roll: the sum of the faces or, with an edge, the one kept."""
    modifiers: Modifiers
    total: int
    trial: Trial | None = None
    """None for an amount, such as damage, which neither passes nor fails."""
    needed: int = 0
    passed: bool = True
    edge: Edge | None = None

    @property
    def chance(self) -> float:
        """How likely the roll was to pass."""
        if self.trial is None or not self.faces:
            return float(self.passed)
        bonus = self.total - self.kept
        return sum(
            chance
            for kept, chance in self.trial.spread(self.edge)
            if self.trial.judge(kept, self.needed, bonus)[2]
        )


@cache
def spread(count: int, sides: int) -> Spread:
    ways = [1]
    for _ in range(count):
        padding = [0] * sides
        sums = list(accumulate(padding + ways + padding[1:]))
        ways = [high - low for low, high in zip(sums, sums[sides:], strict=False)]
    return tuple((count + n, each / sides**count) for n, each in enumerate(ways))


def bonus_of(modifiers: Modifiers) -> int:
    bonus = 0
    for modifier in modifiers:
        bonus += modifier.value
    return bonus


def named(name: str, value: int, rule: Rule | None = None) -> Modifiers:
    """A modifier ready to add to others, or none where it would change nothing."""
    return (Modifier(name, value, rule),) if value else ()


class Dice(ABC):
    """A source of answers. `who` is the id of the body that rolls.

    A rule that looks at more than pass or fail says where, in `cuts`: the values at which its
    answer changes. The odds then tell apart only those rolls that matter.
    """

    @abstractmethod
    def roll(
        self,
        trial: Trial,
        who: int,
        purpose: Purpose,
        rule: Rule | None,
        against: int,
        modifiers: Modifiers = (),
        edge: Edge | None = None,
        cuts: tuple[int, ...] = (),
    ) -> Roll:
        """Make a trial against a number. `cuts` are natural rolls."""

    @abstractmethod
    def amount(
        self,
        who: int,
        purpose: Purpose,
        rule: Rule | None,
        dice: DiceRoll,
        modifiers: Modifiers = (),
        times: Modifier | None = None,
        cuts: tuple[int, ...] = (),
        signed: bool = False,
    ) -> float:
        """Roll dice, multiply by `times` and add the modifiers. Unless `signed`, 0 is the least.

        In a battle the answer is whole. For the odds it is the mean between two `cuts`.
        """

    @abstractmethod
    def note(self, rule: Rule) -> None:
        """Say that a rule took effect. One named by a roll or a modifier needs no note."""

    @abstractmethod
    def forfeit(self, who: int, purpose: Purpose, rule: Rule) -> None:
        """Say that a check failed for want of the skill to try it."""

    def check(
        self, who: int, purpose: Purpose, rule: Rule, score: int | None, modifiers: Modifiers = ()
    ) -> bool:
        """A riding, strength or dexterity check. With no score it fails unrolled."""
        if score is None:
            self.forfeit(who, purpose, rule)
            return False
        return self.roll(CHECK, who, purpose, rule, score, modifiers).passed

    def save(
        self, who: int, purpose: Purpose, rule: Rule, number: int, modifiers: Modifiers = ()
    ) -> bool:
        return self.roll(SAVE, who, purpose, rule, number, modifiers).passed

    def morale(
        self, who: int, purpose: Purpose, rule: Rule, morale: int, modifiers: Modifiers = ()
    ) -> bool:
        return self.roll(MORALE, who, purpose, rule, morale, modifiers).passed
