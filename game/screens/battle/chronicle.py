"""The record of a battle so far: who is who, all that happened, and each side's strength."""

from collections import Counter
from typing import NamedTuple

from game.battle.clock import TICKS_PER_SECOND
from game.battle.events import Event
from game.battle.frame import Frame
from game.battle.reckoning import Prizes
from game.battle.vocabulary import NOBODY, Status
from game.content.level import Level
from game.match import Match
from game.rules.dice import Purpose
from game.screens.battle import muster
from game.screens.battle.story import Message

Entry = Event | Message


class Luck(NamedTuple):
    attacks: int
    expected: float
    hits: int


class Tally(NamedTuple):
    mustered: int
    standing: int
    slain: int
    prizes: Prizes
    luck: Luck


class Chronicle:
    def __init__(self, level: Level, opening: Frame, messages: list[Message]) -> None:
        self.entries: list[Entry] = [*messages]
        self.strengths = [(opening.seconds, muster.strengths(opening))]
        """Seconds, with the fighters standing on each side."""
        self.tallies: list[Tally] = []
        """For each side, as things stood when the battle was decided."""
        self._level = level
        self._names: list[str] = []
        self._numbered: Counter[tuple[int, int]] = Counter()
        self.enrol(opening)

    @property
    def events(self) -> list[Event]:
        return [entry for entry in self.entries if isinstance(entry, Event)]

    def add(self, frame: Frame, entries: list[Entry]) -> None:
        self.entries += entries
        if frame.tick % (TICKS_PER_SECOND // 2) == 0:
            self.strengths.append((frame.seconds, muster.strengths(frame)))

    def close(self, frame: Frame, match: Match) -> None:
        bodies = frame.bodies
        slain = bodies["side"][(bodies["status"] == Status.DEAD) & ~bodies["is_mount"]].tolist()
        mustered, luck = muster.mustered(frame), self._luck(frame)
        self.tallies = [
            Tally(mustered[n], match.battle.standing(n), slain.count(n), match.prizes(n), luck[n])
            for n in range(len(mustered))
        ]
        self.strengths.append((frame.seconds, [tally.standing for tally in self.tallies]))

    def name_of(self, body: int) -> str:
        """A name that lasts the whole battle: a mount is called after its first rider."""
        return "someone" if body == NOBODY else self._names[body]

    def enrol(self, frame: Frame) -> None:
        """Name the bodies that have just taken the field."""
        known = len(self._names)
        if known == len(frame.bodies):
            return
        own_names = {
            body: member.name
            for view, (_, squad) in zip(frame.squads, self._level.squads, strict=True)
            for body, member in zip(view.members, squad.members, strict=False)
        }
        newcomers = frame.bodies[known:]
        sorts = list(zip(newcomers["kind"].tolist(), newcomers["side"].tolist(), strict=True))
        alike = self._numbered + Counter(sorts)
        for body, sort in enumerate(sorts, known):
            self._numbered[sort] += 1
            kind = frame.cast.kinds[sort[0]].name
            numbered = f"{kind} {self._numbered[sort]}" if alike[sort] > 1 else kind
            self._names.append(own_names.get(body) or numbered)
        for body, rider in enumerate(newcomers["rider"].tolist(), known):
            if rider != NOBODY:
                breed = frame.cast.kinds[frame.bodies["kind"][body]].name.split()[-1].lower()
                self._names[body] = f"{self._names[rider]}’s {breed}"

    def _luck(self, frame: Frame) -> list[Luck]:
        """By side: the attack rolls made, and how many should have hit and did."""
        liveries = frame.bodies["livery"].tolist()
        chances: list[list[float]] = [[] for _ in frame.cast.sides]
        hits = [0] * len(chances)
        for event in self.events:
            for roll in event.rolls:
                if roll.purpose is Purpose.ATTACK and (side := liveries[roll.who]) != NOBODY:
                    chances[side].append(roll.chance)
                    hits[side] += roll.passed
        return [Luck(len(each), sum(each), hit) for each, hit in zip(chances, hits, strict=True)]
