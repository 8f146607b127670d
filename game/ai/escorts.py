"""Wards and their guards. On the road the guards go first, and the wards follow and keep back."""

from dataclasses import dataclass

from game.ai.bands import Band, way
from game.ai.council import Council
from game.ai.drills import Watch, keep_back
from game.battle.orders import Move, Order, Point
from game.content.drill import Behaviour

_IN_THE_WAY, _AT_THEIR_HEELS = 50.0, 25.0
"""Metres within which a foe must be dealt with, if he is before them and if he is behind."""
_GIVING_CHASE = 80.0
_LEASH = 110.0
"""Metres from the wards beyond which no foe is worth going for."""
_FOLLOWING = 15.0
_GOING_ON, _WAITING, _TURNING_BACK = 30.0, 40.0, 65.0
"""Metres from the wards at which guards who are in front do each."""


@dataclass
class Escort:
    council: Council
    goal: Point
    wards: list[Band]
    others: list[Band]
    """The rest of the side."""

    def lead_ward(self, ward: Band) -> list[Order] | None:
        """None, if the road is barred and there is nobody else to clear it."""
        council, guards = self.council, list(filter(self._is_auto, self.others))
        barred = any(self._bars(ward, foe) for foe in council.foes)
        if barred and not (guards or any(each.order for each in self.others)):
            return None
        if barred:
            orders = keep_back(council, ward, guards)
            return council.halt(ward) if orders is None else orders
        van = max(guards, key=lambda guard: len(guard.fighters), default=None)
        if not van or hunters_of(council, [ward]):
            return council.march(ward, self.goal)
        if self._in_the_way(van, ward) or self._is_too_forward(ward, van):
            return council.halt(ward)
        return council.march(ward, self.goal)

    def watch(self, guard: Band) -> Watch | None:
        """None, if the wards wait for something, and so leave the guard free to seek the enemy."""
        ward = max(self.wards, key=lambda ward: len(ward.fighters))
        foes = [
            foe
            for foe in self.council.foes
            if any(self._bars(each, foe) or _is_upon(each, foe) for each in self.wards)
        ] or self._in_the_way(guard, ward)
        if not (foes or ward.order or self._is_auto(ward)):
            return None
        return Watch(foes, self._station(guard, ward))

    def _station(self, guard: Band, ward: Band) -> Point | None:
        span = guard.distance(ward)
        lead = _WAITING if isinstance(guard.order, Move) else _GOING_ON
        if span > _TURNING_BACK:
            return ward.at
        return None if span > lead and self._is_before(guard, ward) else self.goal

    def _in_the_way(self, guard: Band, ward: Band) -> list[Band]:
        quarry = self.council.quarry(guard)
        return [
            foe
            for foe in self.council.foes
            if not foe.routed
            and foe.distance(ward) < _LEASH
            and (
                self._bars(guard, foe)
                or _is_upon(guard, foe)
                or (foe.plan.squad == quarry and guard.distance(foe) < _GIVING_CHASE)
            )
        ]

    def _is_too_forward(self, ward: Band, van: Band) -> bool:
        """On a winding road, it is the guards' next turning that shows who is in front."""
        if way(van.at, self.goal)[2] < _FOLLOWING:
            return False
        if van.distance(ward) < _FOLLOWING:
            return True
        turning = van.plan.route[0] if van.plan.route else self.goal
        return way(ward.at, turning)[2] < way(van.at, turning)[2]

    def _bars(self, band: Band, foe: Band) -> bool:
        return not foe.routed and band.distance(foe) < _IN_THE_WAY and self._is_before(foe, band)

    def _is_before(self, band: Band, other: Band) -> bool:
        return way(band.at, self.goal)[2] < way(other.at, self.goal)[2]

    def _is_auto(self, band: Band) -> bool:
        return self.council.frame.squads[band.plan.squad].behaviour is Behaviour.AUTO


def hunters_of(council: Council, wards: list[Band]) -> list[Band]:
    return [foe for foe in council.foes if any(_is_upon(ward, foe) for ward in wards)]


def _is_upon(band: Band, foe: Band) -> bool:
    hunting = foe.aims_at == band.plan.squad
    return not foe.routed and band.distance(foe) < (_GIVING_CHASE if hunting else _AT_THEIR_HEELS)
