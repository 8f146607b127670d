"""What a band does when the enemy leaves it a moment: remounting, rearming, freeing, healing."""

from itertools import compress
from math import inf

import numpy as np

from game.ai.bands import Band, way
from game.ai.council import Council
from game.battle.orders import Aid, Dismount, MountUp, Order
from game.battle.table import Table
from game.battle.vocabulary import NOBODY, Flag, Status
from game.content.definitions import Mount, WeaponKind
from game.content.field import Light, PropKind

_A_SHORT_WALK = 18.0
_A_SHORT_RIDE = 30.0
_UNMOLESTED = 7.0
_BADLY_HURT = _MOSTLY = 0.6
_THERE = 6.0
_SLOW_ENOUGH_TO_HEAL, _SLOW_ENOUGH_TO_CATCH = 3.0, 2.0
_LIFTERS = 2
"""How many go to free a man from under his mount."""


def chore(council: Council, band: Band) -> list[Order] | None:
    """Orders to begin one, no orders to carry on with one, or None if there is none to do."""
    if band.aloft and (failing := _on_failing_wings(council, band)):
        return [] if isinstance(band.order, Dismount) else [Dismount(failing)]
    if band.is_fighting:
        return None
    if isinstance(band.order, MountUp | Aid):
        return []
    peace = min(map(band.distance, council.nearest_foes(band, 1)), default=inf)
    if peace < _UNMOLESTED:
        return None
    # A healer with no castings left, or a raider with his hands full, has better things to do.
    wanted = _free_a_friend(council, band), _heal(council, band), _take_mounts(council, band, peace)
    order = next((each for each in wanted if each and not council.refusal(each)), None)
    return [order] if order else _fetch_lances(council, band)


def _on_failing_wings(council: Council, band: Band) -> tuple[int, ...]:
    bodies = council.frame.bodies
    failing = _is_failing(council)[bodies["mount"][list(band.fighters)]]
    return tuple(compress(band.fighters, failing)) if band.mount else ()


def _is_failing(council: Council) -> Table:
    """For each body, whether it is a flier too badly hurt to be ridden safely."""
    kinds, bodies = council.frame.cast.kinds, council.frame.bodies
    whole = np.array([kind.hit_points * (isinstance(kind, Mount) and kind.flies) for kind in kinds])
    failing: Table = 2 * bodies["hit_points"] < whole[bodies["kind"]]
    return failing


def _fetch_lances(council: Council, band: Band) -> list[Order] | None:
    if not band.mount or band.flies or band.lanceless < _MOSTLY:
        return None
    baggage = (prop.at for prop in council.level.field.props if prop.kind is PropKind.BAGGAGE)
    if not (at := min(baggage, key=lambda at: way(band.at, at)[2], default=None)):
        return None
    guarded = any(way(foe.at, at)[2] < _A_SHORT_WALK for foe in council.foes)
    if guarded or not _THERE < way(band.at, at)[2] < 2 * _A_SHORT_RIDE:
        return None
    return council.march(band, at)


def _free_a_friend(council: Council, band: Band) -> Order | None:
    bodies = council.frame.bodies
    pinned = (bodies["status"] == Status.PINNED) & (bodies["side"] == band.side)
    if (friend := _nearest(council, pinned, band, _A_SHORT_WALK)) is None or any(
        isinstance(other.order, Aid) and other.order.target == friend for other in council.friends
    ):
        return None
    return Aid(band.fighters[-_LIFTERS:], friend)


def _heal(council: Council, band: Band) -> Order | None:
    if not any(weapon.kind is WeaponKind.HEALING for weapon in band.troop.weapons):
        return None
    bodies = council.frame.bodies
    whole = np.array([kind.hit_points for kind in council.frame.cast.kinds])[bodies["kind"]]
    hurt = (bodies["hit_points"] < _BADLY_HURT * whole) & (bodies["side"] == band.side)
    hurt &= (bodies["status"] < Status.DEAD) & (bodies["speed"] < _SLOW_ENOUGH_TO_HEAL)
    hurt &= ~bodies["is_mount"] | (bodies["rider"] != NOBODY)
    friend = _nearest(council, hurt, band, _A_SHORT_RIDE)
    return None if friend is None else Aid(band.fighters, friend)


def _take_mounts(council: Council, band: Band, peace: float) -> Order | None:
    """Riders on foot want a saddle again, and raiders want every horse that they can get."""
    raiding = any(weapon.kind is WeaponKind.LASSO for weapon in band.troop.weapons)
    if band.mount:
        if not raiding or peace < 2 * _A_SHORT_RIDE:
            return None
    elif band.troop.mount is None:
        return None
    bodies = council.frame.bodies
    loose = bodies["is_mount"] & (bodies["rider"] == NOBODY) & (bodies["status"] == Status.ACTIVE)
    loose &= (bodies["speed"] < _SLOW_ENOUGH_TO_CATCH) & (bodies["rope"] == NOBODY)
    loose &= (bodies["flags"] & (Flag.BOLTING | Flag.SHY) == 0) & ~_is_failing(council)
    fit = [_will_serve(council, band, kind) for kind in range(len(council.frame.cast.kinds))]
    loose &= bodies["side"] != band.side if band.mount else np.array(fit)[bodies["kind"]]
    mount = _nearest(council, loose, band, _A_SHORT_RIDE if band.mount else _A_SHORT_WALK)
    return None if mount is None else MountUp(band.fighters, mount)


def _will_serve(council: Council, band: Band, kind: int) -> bool:
    breed = council.frame.cast.kinds[kind]
    dark = council.level.field.light is Light.DARK
    if not isinstance(breed, Mount) or (dark and not breed.sees_in_dark):
        return False
    return breed.trained and (not breed.bonded or breed == band.troop.mount)


def _nearest(council: Council, among: Table, band: Band, within: float) -> int | None:
    row, span = council.nearest_body(among, band)
    return row if span < within else None
