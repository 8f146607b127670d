"""A quick battle as an ordinary level."""

from math import ceil

from game.campaign.quick.armies import Army
from game.campaign.quick.ground import CAMPS, DEPTH, WIDTH, Plain, ground
from game.content.definitions import Troop

SIDES = ("Red", "Blue")
_FILES = 5
"""Squads abreast."""
_FLANK = 14
_FRONT, _REAR = CAMPS - 6, 12
_LARGEST = {True: 8, False: 24}
"""A squad, by whether it rides, until the army is too large for its ground."""
_MOST_SQUADS = 15


def quick_level(seed: int, armies: tuple[Army, Army], book: str, player: int | None) -> Plain:
    """As a level file has it. Each army needs at least one fighter."""
    name, field = ground(seed)
    sides: list[Plain] = [
        {"name": SIDES[side], "squads": _drawn_up(army, side)} for side, army in enumerate(armies)
    ]
    level: Plain = {"name": name, "briefing": "Drive the enemy from the field.", "seed": seed}
    if player is not None:
        corners = ((1, 1), (CAMPS, 1), (CAMPS, DEPTH - 1), (1, DEPTH - 1))
        level["zones"] = {"lines": {"polygon": [[_east(x, player), y] for x, y in corners]}}
        sides[player] |= {"player": True, "deploy": "lines"}
    return level | {"rules": book, "field": field, "sides": sides}


def _east(from_own_edge: float, side: int) -> float:
    return WIDTH - from_own_edge if side else from_own_edge


def _drawn_up(army: Army, side: int) -> list[Plain]:
    """Foot in the centre, riders on the wings, and those who shoot on foot behind."""
    squads = _squads(army)
    foot = [each for each in squads if not Troop.named(each[0]).mount]
    foot.sort(key=lambda each: Troop.named(each[0]).weapons[0].kind.is_missile)
    riders = [each for each in squads if each not in foot]
    ranks = ceil(len(squads) / _FILES)
    placed = []
    for rank in range(ranks):
        wings = min(len(riders), max(ceil(len(riders) / (ranks - rank)), _FILES - len(foot)))
        centre = _FILES - wings
        row = [*riders[0:wings:2], *foot[:centre], *riders[1:wings:2]]
        riders, foot = riders[wings:], foot[centre:]
        x = _east(_FRONT - rank * (_FRONT - _REAR) / max(ranks - 1, 2), side)
        for file, (troop, count) in enumerate(row):
            y = DEPTH / 2 + (file - (len(row) - 1) / 2) * (DEPTH - 2 * _FLANK) / _FILES
            at = [round(x, 1), round(y, 1)]
            who = {"name": _squad_name(troop, count), "troop": troop, "count": count}
            placed.append(who | {"at": at, "facing": 90 + 180 * side})
    return placed


def _squad_name(troop: str, count: int) -> str:
    name = Troop.named(troop).name
    if count == 1 or name == "Levy":
        return name
    return name.removesuffix("man") + "men" if name.endswith("man") else f"{name}s"


def _squads(army: Army) -> list[tuple[str, int]]:
    needed = {n: count / _LARGEST[bool(Troop.named(n).mount)] for n, count in army.items() if count}
    crowding = max(1, sum(needed.values()) / _MOST_SQUADS)
    parts = {name: ceil(share / crowding) for name, share in needed.items()}
    return [(n, (army[n] + k) // parts[n]) for n in parts for k in range(parts[n])]
