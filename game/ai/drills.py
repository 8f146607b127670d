"""The plain behaviours, and what the subtler tactics share with them."""

from typing import Any, NamedTuple

from game.ai.appraisal import sidearm_of
from game.ai.bands import Band, way
from game.ai.council import Council
from game.battle.orders import Attack, Manner, Move, Order, Point, SetDrill, SetWeapons
from game.content.drill import Stance

_LOYALTY = 8.0
"""Metres by which another foe must be nearer to draw a band from its quarry."""
_BEAT, _AT_ITS_POST = 35.0, 9.0
_IN_PURSUIT = 1.25
"""How much wider a guard's beat is once it is attacking."""
_JOINING_IN = 12.0
"""Metres from a melee within which bowmen join it, and do not shoot into it."""
_TOO_CLOSE, _WARNING = 20.0, 3.0
"""Metres, and seconds of a foe's coming besides, at which those who must be kept safe give way."""
_GIVING_WAY = 20.0


class Watch(NamedTuple):
    """A guard's duty."""

    foes: list[Band]
    """Those whom it is to take on."""
    post: Point | None
    """Where to go if there are none. With no post, it stops where it is."""
    friends: tuple[Band, ...] = ()
    """Those whom it can fight beside without leaving its duty."""


def drill(band: Band, **wanted: Any) -> list[Order]:  # noqa: ANN401
    """No order, if those are their standing instructions already."""
    if band.plan.drill._replace(**wanted) == band.plan.drill:
        return []
    return [SetDrill(band.fighters, **wanted)]


def can_set(band: Band) -> bool:
    first = sidearm_of(band.troop)
    return band.mount is None and first is not None and first.kind.can_be_set


def can_brace(council: Council, band: Band) -> bool:
    return band.mount is None and not council.refusal(SetWeapons(band.fighters))


def shoots(council: Council, band: Band, foe: Band) -> bool:
    return council.appraiser.worth(band, Manner.SHOOT, foe) > 0


def hold(council: Council, band: Band) -> list[Order]:
    """Keep this ground and facing, set weapons, and fight what comes."""
    fliers_about = any(foe.flies for foe in council.foes)
    braces = fliers_about and not band.armed and can_brace(council, band)
    sets: list[Order] = [SetWeapons(band.fighters)] if can_set(band) or braces else []
    return drill(band, stance=Stance.HOLD) + ([] if band.order else sets)


def watch_over(council: Council, band: Band, post: Point) -> Watch:
    """A guard takes on the foes near its post, and any who draw it with arrows."""
    beat = _BEAT * (_IN_PURSUIT if isinstance(band.order, Attack) else 1)
    foes = [
        foe
        for foe in council.foes
        if not foe.routed
        and (
            way(foe.at, post)[2] < beat
            or (foe.armed and foe.aims_at == band.plan.squad and way(foe.at, post)[2] < 2 * _BEAT)
        )
    ]
    friends = (each for each in council.friends if way(each.at, post)[2] < _BEAT)
    return Watch(foes, post, tuple(friends))


def keep_back(council: Council, band: Band, guards: list[Band]) -> list[Order] | None:
    """Get behind the nearest guards, or away. None, if no foe is near enough to call for it."""
    foe = min((each for each in council.foes if not each.routed), key=band.distance, default=None)
    room = _TOO_CLOSE * (_IN_PURSUIT if isinstance(band.order, Move) else 1)
    if not foe or band.distance(foe) > room + _WARNING * foe.closing_speed(band.at):
        return None
    nearer = (each for each in guards if band.distance(each) < foe.distance(each))
    x, y = min(nearer, key=band.distance, default=band).at
    east, south, _ = way(foe.at, (x, y))
    return council.march(band, council.on_field((x + east * _GIVING_WAY, y + south * _GIVING_WAY)))


def return_to(council: Council, band: Band, post: Point | None) -> list[Order]:
    if post is None:
        return council.halt(band)
    if way(band.at, post)[2] > _AT_ITS_POST or isinstance(band.order, Attack):
        return drill(band, stance=Stance.HOLD) + council.march(band, post)
    return hold(council, band)


def assault(council: Council, band: Band) -> list[Order]:
    """Straight at the nearest foe, in the first manner that their arms allow."""
    quarry = council.quarry(band)
    foe = min(
        council.nearest_foes(band, 3),
        key=lambda foe: band.distance(foe) - _LOYALTY * (foe.plan.squad == quarry),
    )
    manners = [Manner.SHOOT, Manner.LASSO, Manner.CHARGE]
    if band.armed and foe.is_locked_in_melee and band.distance(foe) <= _JOINING_IN:
        manners.remove(Manner.SHOOT)
    manner = next((m for m in manners if council.appraiser.worth(band, m, foe)), Manner.MELEE)
    standing = drill(band, stance=Stance.PURSUE, shoot_into_melee=True, pull_up=False)
    return standing + council.attack(band, manner, foe)
