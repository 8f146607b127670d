"""What a level's sides are checked against while they are read, so all faults show at once."""

from contextlib import AbstractContextManager
from contextvars import ContextVar
from functools import cached_property
from typing import TYPE_CHECKING, Annotated

from pydantic import AfterValidator

from game.content.field import Battlefield, Point
from game.content.model import holding
from game.content.problems import Problem, refusal
from game.content.spelling import fold, quote
from game.content.terrain import IMPASSABLE

if TYPE_CHECKING:
    from game.content.ground import Ground


class Vetting:
    """The field, and the sides read so far. Each check returns its value, or raises."""

    def __init__(self, field: Battlefield | None = None) -> None:
        self.field = field
        self._names: set[str] = set()
        self._has_player = False

    @staticmethod
    def current() -> "Vetting":
        return _current.get(None) or Vetting()

    def in_force(self) -> AbstractContextManager[None]:
        return holding(_current, self)

    def check_place(self, point: Point) -> Point:
        if self.field and (problems := self.field.problems_at(point)):
            raise refusal(*problems)
        return point

    def check_footing(self, point: Point) -> Point:
        if self._obstacles and (terrain := self._obstacles.terrain_at(point)) in IMPASSABLE:
            where = f"[{point[0]:g}, {point[1]:g}] is inside `{self._prop_at(point) or terrain}`"
            raise refusal(Problem(f"{where}; move the squad to open ground"))
        return point

    def check_name(self, name: str) -> str:
        if fold(name) in self._names:
            raise refusal(Problem(f"two sides are called {quote(name)}; rename one"))
        self._names.add(fold(name))
        return name

    def check_player(self, player: bool) -> bool:
        if player and self._has_player:
            raise refusal(Problem("the player can lead only one side; take `player` off this one"))
        self._has_player |= player
        return player

    def _prop_at(self, point: Point) -> str | None:
        """The ground has a solid prop down as a wall."""
        import numpy as np

        solid = (prop for prop in (self.field.props if self.field else ()) if prop.is_solid)
        x, y = np.array(point[:1]), np.array(point[1:])
        return next((prop.kind for prop in solid if prop.shape.distance(x, y).item() < 1), None)

    @cached_property
    def _obstacles(self) -> "Ground | None":
        """The surveyed ground, if any of it may be impassable."""
        if self.field is None:
            return None
        terrains = {self.field.ground, *(feature.terrain for feature in self.field.features)}
        if terrains.isdisjoint(IMPASSABLE) and not any(prop.is_solid for prop in self.field.props):
            return None
        from game.content.ground import survey  # needs NumPy, which is slow to import

        return survey(self.field)


_current: ContextVar[Vetting] = ContextVar("vetting")

Place = Annotated[Point, AfterValidator(lambda point: Vetting.current().check_place(point))]
"""A point on the field."""
