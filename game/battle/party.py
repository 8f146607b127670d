"""A party: fighters of one squad who share orders and march as one."""

from dataclasses import dataclass, field

from game.battle.orders import Drill, Order, Point


@dataclass(slots=True)
class Party:
    """All ride, or none does. A squad begins as one party, and splits as orders and falls do."""

    id: int
    squad: int
    fighters: tuple[int, ...]
    mounted: bool
    drill: Drill
    at: Point
    """The middle of its formation, which goes a little ahead of the fighters and draws them on."""
    facing: Point
    width: float | None = None
    orders: list[Order] = field(default_factory=list)
    route: list[Point] = field(default_factory=list)
    """The turning points still ahead of `at`."""
    route_at: int = 0
    """The tick at which to find the route afresh."""
    since: int = 0
    """The tick at which the order in hand began."""
    formed: int = 0
    """How many there were when places were last dealt; 0 asks for a new deal."""
    loosed: bool = False
    """They are near enough to their quarry for each to go for his own man."""
    hunting: bool = False
    """Their quarry had already broken when they were sent after it."""
    making_way: bool = False
    """They stand, to let friends through who are coming the other way."""
    regroups_until: int = 0
    """While they form up between charges, the tick at which they go regardless."""

    @property
    def order(self) -> Order | None:
        """The one in hand."""
        return self.orders[0] if self.orders else None
