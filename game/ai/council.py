"""What the computer knows as it decides, and the questions that all its tactics ask."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from math import inf, sqrt

import numpy as np
from numpy.typing import NDArray

from game.ai.appraisal import Appraiser
from game.ai.bands import Band, way
from game.ai.skill import Talents
from game.battle.frame import Frame
from game.battle.orders import Attack, Halt, Manner, Move, Order, Point, Refusal
from game.battle.table import Table
from game.battle.vocabulary import Flag
from game.content.ground import Ground
from game.content.level import Level
from game.content.terrain import Terrain

_MOST_WEIGHED = 6
_LOYALTY, _WHIM = 1.35, 0.4
_PATIENCE, _MOODS = 60.0, 90.0
"""Seconds of looking for a better opening, out of every so many."""
_NEAR_ENOUGH = 6.0
_OUTSHOOTING = 1.5
"""Bows to each of the enemy's with which a side can afford to wait."""
_NO_GALLOP = frozenset(
    {Terrain.WOODS, Terrain.MUD, Terrain.ROCKS, Terrain.BRUSH, Terrain.STREAM, Terrain.STAKES}
)


@dataclass
class Council:
    frame: Frame
    ground: Ground
    level: Level
    appraiser: Appraiser
    talents: Talents
    seed: int
    friends: list[Band]
    foes: list[Band]
    """Those still fighting or, if there are none, those in flight."""
    urgency: dict[int, float]
    """By squad, for those foes who matter more than others."""
    refusal: Callable[[Order], Refusal | None]
    """What the battle would answer, which a player is shown too."""

    def keenness(self, band: Band, foe: Band) -> float:
        """How much a band wants to be at a foe, apart from what it can do to him.

        A commander has his whims, so that one level does not always open the same way.
        """
        squad = foe.plan.squad
        loyalty = _LOYALTY if squad == self.quarry(band) else 1
        return (
            self.urgency.get(squad, 1)
            * loyalty
            * (1 + _WHIM * whim(self.seed, band.plan.squad, squad))
        )

    def is_patient(self, seconds: float = _PATIENCE) -> bool:
        return self.talents.manoeuvres and not self.is_restless(seconds)

    def is_restless(self, after: float = _PATIENCE) -> bool:
        """Patience comes and goes, so that two commanders never wait for each other for good."""
        return self.frame.seconds % _MOODS >= after

    @cached_property
    def can_wait(self) -> bool:
        """Whether time is on this side: it has the more bows, or the enemy is coming on to them."""
        ours, theirs = (
            heads(band for band in bands if band.is_mostly_armed and not band.routed)
            for bands in (self.friends, self.foes)
        )
        if self.urgency or not (ours and self.talents.reads_the_field):
            return False
        home = max(self.friends, key=lambda band: len(band.fighters)).at
        coming = (foe for foe in self.foes if foe.is_coming_to(home))
        most_come = 2 * heads(coming) > heads(self.foes)
        return most_come or ours > _OUTSHOOTING * theirs + 1

    def nearest_foes(self, band: Band, most: int = _MOST_WEIGHED) -> list[Band]:
        """The nearest first. Those who matter more seem nearer."""
        if band.fighters not in self._rankings:
            xs, ys, urgency = self._foes_at
            east, south = xs - band.at[0], ys - band.at[1]
            ranking = _least((east * east + south * south) / urgency, _MOST_WEIGHED)
            self._rankings[band.fighters] = [self.foes[place] for place in ranking]
        return self._rankings[band.fighters][:most]

    @cached_property
    def _rankings(self) -> dict[tuple[int, ...], list[Band]]:
        return {}

    @cached_property
    def _foes_at(self) -> NDArray[np.float64]:
        facts = [(*foe.at, self.urgency.get(foe.plan.squad, 1)) for foe in self.foes]
        return np.array(facts, np.float64).reshape(-1, 3).T.copy()

    def nearest_body(self, among: Table, band: Band) -> tuple[int | None, float]:
        """Of the bodies that a mask picks out, and how far it is."""
        rows = np.flatnonzero(among)
        return self._nearest(rows, band) if len(rows) else (None, inf)

    def _nearest(self, rows: NDArray[np.intp], band: Band) -> tuple[int, float]:
        bodies = self.frame.bodies
        east, south = bodies["x"][rows] - band.at[0], bodies["y"][rows] - band.at[1]
        squares = east * east + south * south
        return int(rows[np.argmin(squares)]), sqrt(squares.min())

    def on_field(self, point: Point, margin: float = 4.0) -> Point:
        height, width = self.ground.terrain.shape
        x, y = point
        return min(max(x, margin), width - margin), min(max(y, margin), height - margin)

    def is_rough(self, point: Point) -> bool:
        return self.ground.terrain_at(self.on_field(point, 0)) in _NO_GALLOP

    def attack(self, band: Band, manner: Manner, foe: Band) -> list[Order]:
        """No order, if that is the one in hand."""
        if self.quarry(band) == foe.plan.squad and self.manner(band) is manner:
            return []
        target, _ = self._nearest(np.array(foe.fighters), band)
        return [Attack(band.fighters, manner, target)]

    def march(self, band: Band, to: Point) -> list[Order]:
        """No order, if they are there or on their way."""
        order = band.order
        bound_for = order.to if isinstance(order, Move) else band.at
        if way(bound_for, to)[2] < _NEAR_ENOUGH and not isinstance(order, Attack):
            return []
        return [Move(band.fighters, to)]

    @staticmethod
    def halt(band: Band) -> list[Order]:
        """No order, if they have none in hand."""
        return [Halt(band.fighters)] if band.order else []

    def quarry(self, band: Band) -> int | None:
        """The squad that they have orders to attack."""
        order = band.order
        return self.frame.bodies["squad"].item(order.target) if isinstance(order, Attack) else None

    def regrouping_against(self, band: Band) -> Band | None:
        """The foe whom riders are re-forming to charge again. Any new order would scatter them."""
        if band.engaged or not self.frame.bodies["flags"].item(band.fighters[0]) & Flag.REGROUPING:
            return None
        quarry = self.quarry(band)
        return next((foe for foe in self.nearest_foes(band) if foe.plan.squad == quarry), None)

    @staticmethod
    def manner(band: Band) -> Manner | None:
        return band.order.manner if isinstance(band.order, Attack) else None


def whim(*about: int) -> float:
    """From 0 to 1, and always the same for the same numbers."""
    return int.from_bytes(blake2b(repr(about).encode(), digest_size=2).digest()) / 2**16


def heads(bands: Iterable[Band]) -> int:
    return sum(len(band.fighters) for band in bands)


def _least(values: NDArray[np.float64], most: int) -> list[int]:
    """The places of the least few, with ties in the same order on every machine."""
    limit = np.partition(values, most)[most] if len(values) > most else inf
    places = np.flatnonzero(values <= limit)
    return list(places[np.argsort(values[places], kind="stable")[:most]].tolist())
