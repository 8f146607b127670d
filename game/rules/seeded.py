"""The dice of a battle: addressed, recorded, and open to staging."""

from typing import NamedTuple
from zlib import crc32

from game.content.measures import DiceRoll
from game.rules.dice import CHECK, Dice, Edge, Modifier, Modifiers, Purpose, Roll, Trial, bonus_of
from game.rules.ids import Rule

_MASK = (1 << 64) - 1
_STEP = 0x9E3779B97F4A7C15


def _mix(value: int) -> int:
    """SplitMix64's finaliser: every bit of the answer depends on every bit given."""
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    value = (value ^ value >> 27) * 0x94D049BB133111EB & _MASK
    return value ^ value >> 31


class Staged(NamedTuple):
    """Faces that wait for a roll. See `SeededDice.stage`."""

    purpose: str
    faces: tuple[int, ...]
    who: int | None
    nth: int | None
    times: int


class DiceState(NamedTuple):
    """All that dice remember besides their seed, as plain data in a fixed order."""

    counts: tuple[tuple[str, int, int], ...]
    """A purpose, a body, and how many such rolls it has made."""
    staged: tuple[Staged, ...]


class SeededDice(Dice):
    """Each roll follows from the seed, the body, the purpose and how many such rolls it has made.

    So the order in which bodies act changes nothing, and two books can fight on the same dice.
    """

    def __init__(self, seed: int) -> None:
        base = _mix(seed * _STEP & _MASK)
        self._salts = {purpose: _mix(base ^ crc32(purpose.encode())) for purpose in Purpose}
        self._counts: dict[Purpose, dict[int, int]] = {purpose: {} for purpose in Purpose}
        self._staged: list[Staged] = []
        self._rolls: list[Roll] = []
        self._rules: dict[Rule, None] = {}

    def stage(
        self,
        purpose: Purpose,
        *faces: int,
        who: int | None = None,
        nth: int | None = None,
        times: int = 1,
    ) -> None:
        """Fix the faces of the next `times` rolls for a purpose. The last face repeats as needed.

        `who` narrows it to one body, and `nth` to that body's roll of that number, from 0.
        A face that the die lacks counts as the nearest it has.
        """
        if not faces or times < 1:
            raise ValueError("Staging needs at least one face and one roll.")
        self._staged.append(Staged(purpose.value, faces, who, nth, times))

    def drain(self) -> tuple[tuple[Roll, ...], tuple[Rule, ...]]:
        """The rolls made and the rules that took effect since the last call, each rule once."""
        rolls, rules = tuple(self._rolls), self._rules
        for roll in rolls:
            if roll.rule:
                rules[roll.rule] = None
            if roll.edge:
                rules[roll.edge.rule] = None
            for modifier in roll.modifiers:
                if modifier.rule:
                    rules[modifier.rule] = None
        self._rolls, self._rules = [], {}
        return rolls, tuple(rules)

    def snapshot(self) -> DiceState:
        counts = sorted(
            (purpose.value, who, count)
            for purpose, made in self._counts.items()
            for who, count in made.items()
        )
        return DiceState(tuple(counts), tuple(self._staged))

    def restore(self, state: DiceState) -> None:
        """Carry on from a snapshot of dice with the same seed."""
        self._counts = {purpose: {} for purpose in Purpose}
        for purpose, who, count in state.counts:
            self._counts[Purpose(purpose)][who] = count
        self._staged = list(state.staged)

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
        sides = trial.sides
        if edge is None:
            faces = self._throw(who, purpose, trial.dice, sides)
            kept = sum(faces)
        else:
            faces = self._throw(who, purpose, 2, sides)
            kept = max(faces) if trial.keeps_higher(edge) else min(faces)
        total, needed, passed = trial.judge(kept, against, bonus_of(modifiers))
        roll = Roll(
            who, purpose, rule, sides, faces, kept, modifiers, total, trial, needed, passed, edge
        )
        self._rolls.append(roll)
        return roll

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
    ) -> int:
        faces = self._throw(who, purpose, dice.count, dice.sides)
        kept = sum(faces)
        # The record holds what a bonus and a doubling each added, so that its sum is plain.
        if times:
            added = (kept + dice.bonus) * (times.value - 1)
            modifiers = (Modifier(times.name, added, times.rule, times.value), *modifiers)
        if dice.bonus:
            modifiers = (Modifier("bonus", dice.bonus), *modifiers)
        total = kept + bonus_of(modifiers)
        if total < 0 and not signed:
            total = 0
        self._rolls.append(Roll(who, purpose, rule, dice.sides, faces, kept, modifiers, total))
        return total

    def note(self, rule: Rule) -> None:
        self._rules[rule] = None

    def forfeit(self, who: int, purpose: Purpose, rule: Rule) -> None:
        self._rolls.append(Roll(who, purpose, rule, CHECK.sides, (), 0, (), 0, CHECK, 0, False))

    def _throw(self, who: int, purpose: Purpose, count: int, sides: int) -> tuple[int, ...]:
        made = self._counts[purpose]
        nth = made.get(who, 0)
        made[who] = nth + 1
        if self._staged and (fixed := self._take_staged(who, purpose, nth)):
            return tuple(min(max(1, fixed[min(n, len(fixed) - 1)]), sides) for n in range(count))
        bits = _mix(self._salts[purpose] + (who << 32 | nth) * _STEP & _MASK)
        if count == 1:
            return (bits % sides + 1,)
        faces = []
        for _ in range(count):
            faces.append(bits % sides + 1)
            bits = _mix(bits + _STEP & _MASK)
        return tuple(faces)

    def _take_staged(self, who: int, purpose: Purpose, nth: int) -> tuple[int, ...]:
        for index, staged in enumerate(self._staged):
            if (
                staged.purpose == purpose
                and staged.who in (None, who)
                and staged.nth in (None, nth)
            ):
                if staged.times == 1:
                    del self._staged[index]
                else:
                    self._staged[index] = staged._replace(times=staged.times - 1)
                return staged.faces
        return ()
