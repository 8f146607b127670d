"""One scene before a viewer: its books, his changes, and how far it has played."""

from collections.abc import Sequence
from dataclasses import replace

from game.content.rulebook import Rulebook
from game.gallery.outcomes import Outcomes, outcomes_of
from game.gallery.pacing import Pacing
from game.gallery.staging import Staging
from game.gallery.take import Take


class Showing:
    def __init__(self, staging: Staging, books: Sequence[Rulebook] = ()) -> None:
        """With no books, it is shown under the level's own."""
        self.staging = replace(staging, compared=len(books) > 1)
        own = staging.written.rules
        self.books = list(books) or [own]
        self.shelf = list(dict.fromkeys([*Rulebook.shipped().values(), *self.books, own]))
        """The books to choose from."""
        self.seconds = 0.0
        self.playing = True
        self._takes: dict[Rulebook, Take] = {}
        self._outcomes: dict[Rulebook, Outcomes] = {}
        self.pacing = self._pace()

    @property
    def takes(self) -> list[Take]:
        return [self.take(book) for book in self.books]

    @property
    def is_over(self) -> bool:
        return self.seconds >= self.pacing.length

    @property
    def tick(self) -> float:
        """From the moment."""
        return self.pacing.tick_at(self.seconds)

    @property
    def rolled(self) -> float:
        return self.pacing.rolled_at(self.seconds)

    @property
    def fallen(self) -> int:
        """How many of the moment's dice have come to rest."""
        return int(min(self.rolled, self._most_dice))

    @property
    def _most_dice(self) -> int:
        return max(sum(take.is_at_once(t.tick) for t in take.throws) for take in self.takes)

    def label(self, book: Rulebook) -> str:
        """A level's own book may have the id of the shipped one that it amends."""
        return book.name if book in Rulebook.shipped().values() else "own"

    def rival(self) -> Rulebook:
        """The book that is best worth comparing with the first: it has the rule, but other odds."""
        first, rule = self.books[0], self.staging.scene.rule

        def worth(book: Rulebook) -> tuple[bool, bool, bool]:
            differs = self.outcomes(book).values != self.outcomes(first).values
            return differs, book.has(rule), book.summary(rule) != first.summary(rule)

        return max((book for book in self.shelf if book != first), key=worth)

    def take(self, book: Rulebook) -> Take:
        if book not in self._takes:
            self._takes[book] = Take(self.staging, book)
        return self._takes[book]

    def outcomes(self, book: Rulebook) -> Outcomes:
        if book not in self._outcomes:
            self._outcomes[book] = outcomes_of(self.take(book))
        return self._outcomes[book]

    def let_pass(self, seconds: float) -> bool:
        """Returns whether it has moved on."""
        if not self.playing or self.is_over:
            return False
        self.seconds = min(self.seconds + seconds, self.pacing.length)
        return True

    def toggle_play(self) -> None:
        if self.is_over:
            self.seconds, self.playing = 0, True
        else:
            self.playing = not self.playing

    def seek(self, seconds: float) -> None:
        self.seconds, self.playing = max(0, min(seconds, self.pacing.length)), False

    def step(self, way: int) -> None:
        self.seek(self.pacing.stepped(self.seconds, way))

    def go_to_moment(self) -> None:
        self.seek(self.pacing.decided)

    def restage(self, staging: Staging) -> None:
        self.staging, self._takes, self._outcomes = staging, {}, {}
        self._follow()

    def roll_again(self) -> None:
        self.restage(self.staging.rolled_again())
        self.seconds, self.playing = self.pacing.stops, True

    def show(self, books: Sequence[Rulebook]) -> None:
        self.books = list(books)
        if self.staging.compared != (len(books) > 1):
            self.restage(replace(self.staging, compared=len(books) > 1))
        else:
            self._follow()

    def _follow(self) -> None:
        """After a change the viewer sees at once what it does to the moment."""
        self.pacing = self._pace()
        self.seconds = self.pacing.decided

    def _pace(self) -> Pacing:
        takes = self.takes
        return Pacing(
            min(take.start - take.pivot for take in takes),
            max(take.end - take.pivot for take in takes),
            self._most_dice,
        )
