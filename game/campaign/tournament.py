"""A tournament: bouts up the ladder, with horses won and lost."""

import secrets
from random import Random
from typing import Literal, NamedTuple

from pydantic import Field

from game.campaign.company import Book, Horse, Kept, Tally
from game.campaign.ladder import LADDER, Rival
from game.content.definitions import Barding, Mount, Troop
from game.content.rulebook import Rulebook
from game.content.rulebook_entry import BOOKS
from game.rules import joust
from game.rules.dice import Roll
from game.rules.joust import Blow, Choice, Verdict
from game.rules.seeded import SeededDice


class Course(NamedTuple):
    """One pass, as it was run. The player comes first in each pair."""

    choices: tuple[Choice, Choice]
    blows: tuple[Blow, Blow]


def _horse(name: str, breed: str) -> Horse:
    return Horse(name=name, breed=Mount.named(breed), barding=Barding.CHAIN)


def _first_horses() -> tuple[Horse, ...]:
    return _horse("Bayard", "medium-warhorse"), _horse("Sparrow", "light-warhorse")


class Tournament(Kept):
    """It is stored after every pass, so leaving in the middle of a bout changes nothing."""

    format: Literal[1] = 1
    seed: Tally = Field(default_factory=lambda: secrets.randbelow(10**9))
    rules: Book = BOOKS[0]
    rung: int = Field(default=0, ge=0, le=len(LADDER))
    """How many rivals are beaten."""
    stable: tuple[Horse, ...] = Field(default_factory=_first_horses)
    """The player rides the first."""
    forfeits: tuple[Horse, ...] = ()
    """What this rival has won. Unhorsing him wins them back."""
    past: tuple[Course, ...] = ()
    """Earlier bouts' passes against this rival."""
    bout: tuple[Course, ...] = ()
    passes: Tally = 0
    """Run in the whole tournament."""

    @property
    def book(self) -> Rulebook:
        return Rulebook.named(self.rules)

    @property
    def is_won(self) -> bool:
        return self.rung == len(LADDER)

    @property
    def rival(self) -> Rival:
        return LADDER[min(self.rung, len(LADDER) - 1)]

    @property
    def horse(self) -> Horse:
        """With none of his own the player borrows one, which he cannot lose."""
        return self.stable[0] if self.stable else _horse("Charity", "light-warhorse")

    @property
    def troops(self) -> tuple[Troop, Troop]:
        own = Troop.named("knight").model_copy(update={"mount": self.horse.mount})
        return own, self.rival.troop()

    @property
    def score(self) -> tuple[int, int]:
        return joust.score([course.blows for course in self.bout])

    def verdict(self, book: Rulebook) -> Verdict | None:
        return joust.verdict([course.blows for course in self.bout], book)

    def riding(self, horse: Horse) -> "Tournament":
        return self.but(stable=(horse, *(each for each in self.stable if each != horse)))

    def run(self, choice: Choice, book: Rulebook) -> tuple["Tournament", list[tuple[Roll, ...]]]:
        """After one more pass; and the rolls that each lance led to."""
        seed = self.seed * 10_000 + self.passes
        past = [course.choices for course in (*self.past, *self.bout)]
        choices = choice, self.rival.choose(past, Random(seed))
        riders = [joust.jouster(troop, body) for body, troop in enumerate(self.troops)]
        dice, blows, rolls = SeededDice(seed), [], []
        for own, other in ((0, 1), (1, 0)):
            aim, seat = choices[own].aim, choices[other].seat
            blows.append(joust.tilt(riders[own], riders[other], aim, seat, book, dice))
            rolls.append(dice.drain()[0])
        course = Course(choices, (blows[0], blows[1]))
        return self.but(bout=(*self.bout, course), passes=self.passes + 1), rolls

    def spoils(self, verdict: Verdict) -> tuple[Horse, ...]:
        """The horses that change hands."""
        if not verdict.by_a_fall:
            return ()
        if verdict.winner:
            return self.stable[:1]
        return _horse(self.rival.horse, self.rival.breed), *self.forfeits

    def settled(self, verdict: Verdict) -> "Tournament":
        """Ready for the next bout: with the next rival, or else with the same again."""
        spoils = self.spoils(verdict)
        if verdict.winner == 0:
            won = (*self.stable, *spoils)
            return self.but(rung=self.rung + 1, stable=won, forfeits=(), past=(), bout=())
        lost = {"stable": self.stable[len(spoils) :], "forfeits": (*self.forfeits, *spoils)}
        return self.but(past=(*self.past, *self.bout), bout=(), **lost)
