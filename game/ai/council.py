"""What the computer knows as it decides, and the questions that all its tactics ask."""

from dataclasses import dataclass
from heapq import nsmallest

import numpy as np

from game.ai.appraisal import Appraiser
from game.ai.bands import Band
from game.battle.frame import Frame
from game.battle.orders import Attack, Manner, Order, Point
from game.content.ground import Ground
from game.content.terrain import Terrain

_MOST_WEIGHED = 6
_NO_GALLOP = frozenset(
    {Terrain.WOODS, Terrain.MUD, Terrain.ROCKS, Terrain.BRUSH, Terrain.STREAM, Terrain.STAKES}
)


@dataclass(slots=True)
class Council:
    frame: Frame
    ground: Ground
    dark: bool
    appraiser: Appraiser
    friends: list[Band]
    foes: list[Band]
    """Those still fighting or, if there are none, those in flight."""

    def nearest_foes(self, band: Band, most: int = _MOST_WEIGHED) -> list[Band]:
        x, y = band.at

        def square(foe: Band) -> float:
            east, south = foe.at[0] - x, foe.at[1] - y
            return east * east + south * south

        return nsmallest(most, self.foes, key=square)

    def on_field(self, point: Point, margin: float = 4.0) -> Point:
        height, width = self.ground.terrain.shape
        return min(max(point[0], margin), width - margin), min(
            max(point[1], margin), height - margin
        )

    def is_rough(self, point: Point) -> bool:
        return self.ground.terrain_at(self.on_field(point, 0)) in _NO_GALLOP

    def attack(self, band: Band, manner: Manner, foe: Band) -> list[Order]:
        """No order, if that is the one in hand."""
        if self.quarry(band) == foe.plan.squad and self.manner(band) is manner:
            return []
        bodies, rows = self.frame.bodies, np.array(foe.fighters)
        east, south = bodies["x"][rows] - band.at[0], bodies["y"][rows] - band.at[1]
        return [Attack(band.fighters, manner, foe.fighters[np.argmin(east * east + south * south)])]

    def quarry(self, band: Band) -> int | None:
        """The squad that they have orders to attack."""
        order = band.order
        return self.frame.bodies["squad"].item(order.target) if isinstance(order, Attack) else None

    @staticmethod
    def manner(band: Band) -> Manner | None:
        return band.order.manner if isinstance(band.order, Attack) else None
