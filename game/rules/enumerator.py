"""Dice that give every answer in turn, so that a rule's exact odds come from the rule itself."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby
from math import fsum
from typing import Any, TypeVar, cast

from game.content.measures import DiceRoll
from game.rules.dice import Dice, Edge, Modifier, Modifiers, Purpose, Roll, Trial, bonus_of, spread
from game.rules.ids import Rule

T = TypeVar("T")
Branches = list[tuple[float, T]]
"""The answers to one question, each after its chance."""


class Enumerator(Dice):
    """Walks the tree of a rule's questions depth first, running the rule once for each leaf."""

    def __init__(self) -> None:
        self.attack: Roll | None = None
        """One of the ways in which the rule's first attack roll can fall."""
        self._forks: list[Branches[Any]] = []
        """For each question on the way to this leaf, the answers left. The last is in use."""
        self._depth = 0

    def outcomes(self, rule: Callable[[Dice], T]) -> Iterator[tuple[float, T]]:
        """Every way in which a rule can turn out, each after its chance."""
        forks = self._forks
        while True:
            self._depth = 0
            outcome = rule(self)
            chance = 1.0
            for branches in forks:
                chance *= branches[-1][0]
            yield chance, outcome
            while forks and len(forks[-1]) == 1:
                forks.pop()
            if not forks:
                return
            forks[-1].pop()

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
        if self._depth == len(self._forks):
            bands = _trial_bands(trial, against, bonus_of(modifiers), edge, cuts)
            start = (who, purpose, rule, trial.sides)
            rolls = [
                (chance, Roll(*start, (kept,), kept, modifiers, total, trial, needed, passed, edge))
                for chance, kept, total, needed, passed in bands
            ]
            self._forks.append(rolls)
            if purpose is Purpose.ATTACK and self.attack is None:
                self.attack = rolls[0][1]
        return cast(Roll, self._answer())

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
        if self._depth == len(self._forks):
            factor = times.value if times else 1
            self._forks.append([*_amount_bands(dice, factor, bonus_of(modifiers), cuts, signed)])
        return cast(float, self._answer())

    def note(self, rule: Rule) -> None:
        """The odds keep no log."""

    def forfeit(self, who: int, purpose: Purpose, rule: Rule) -> None:
        """The odds keep no log."""

    def _answer(self) -> object:
        self._depth += 1
        return self._forks[self._depth - 1][-1][1]


@lru_cache(maxsize=4096)
def _trial_bands(
    trial: Trial, against: int, bonus: int, edge: Edge | None, cuts: tuple[int, ...]
) -> tuple[tuple[float, int, int, int, bool], ...]:
    """The runs of natural rolls that a rule cannot tell apart: a chance and one roll for each."""
    order = sorted(cuts)
    runs = groupby(
        trial.spread(edge),
        lambda each: (bisect_right(order, each[0]), trial.judge(each[0], against, bonus)[2]),
    )
    bands = []
    for _, run in runs:
        naturals, chances = zip(*run, strict=True)
        bands.append((fsum(chances), naturals[0], *trial.judge(naturals[0], against, bonus)))
    return tuple(bands)


@lru_cache(maxsize=4096)
def _amount_bands(
    dice: DiceRoll, factor: int, bonus: int, cuts: tuple[int, ...], signed: bool
) -> tuple[tuple[float, float], ...]:
    """The chance and the mean of the amounts between each pair of cuts."""
    if not cuts and (signed or (dice.count + dice.bonus) * factor + bonus >= 0):
        return ((1, dice.mean * factor + bonus),)
    totals = [
        ((kept + dice.bonus) * factor + bonus, chance)
        for kept, chance in spread(dice.count, dice.sides)
    ]
    if not signed:
        totals = [(max(0, total), chance) for total, chance in totals]
    order = sorted(cuts)
    bands = []
    for _, run in groupby(totals, lambda each: bisect_right(order, each[0])):
        band = list(run)
        least, weight = band[0][0], fsum(chance for _, chance in band)
        # Measured from the least, so that rounding cannot carry the mean across a cut.
        excess = fsum((total - least) * chance for total, chance in band) / weight
        bands.append((weight, least + excess))
    return tuple(bands)
