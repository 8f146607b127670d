"""The record of a battle so far: every event, and each side's strength over time."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.battle.clock import TICKS_PER_SECOND
from game.battle.events import Event
from game.battle.frame import Frame
from game.battle.vocabulary import NOBODY
from game.rules.dice import Purpose
from game.screens.battle import muster


class Luck(NamedTuple):
    attacks: int
    expected: float
    hits: int


class Chronicle:
    def __init__(self, opening: Frame) -> None:
        self.opening = opening
        """Every body as it was when it took the field."""
        self.events: list[Event] = []
        self.strengths = [(opening.seconds, muster.strengths(opening))]
        """Seconds, with the fighters standing on each side."""

    def add(self, frame: Frame, events: list[Event]) -> None:
        self.events += events
        if len(newcomers := frame.bodies[len(self.opening.bodies) :]):
            self.opening = replace(frame, bodies=np.concatenate([self.opening.bodies, newcomers]))
        if frame.tick % (TICKS_PER_SECOND // 2) == 0 or frame.outcome:
            self.strengths.append((frame.seconds, muster.strengths(frame)))

    def luck(self, frame: Frame) -> list[Luck]:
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
