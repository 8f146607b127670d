"""What troops cost, and armies that are bought with points."""

from functools import cache
from math import sqrt
from random import Random

from game.content.definitions import Troop, Weapon, WeaponKind
from game.content.measures import Size
from game.rules.situation import Steed

Army = dict[str, int]
"""How many there are of each shipped troop."""

BUDGETS = (200, 400, 800, 1600, 3200)
HOSTS = {
    "Chivalry": {"knight": 4, "lancer": 3, "crossbowman": 1, "spearman": 2},
    "Town militia": {"pikeman": 4, "crossbowman": 2, "swordsman": 2, "lancer": 2},
    "Steppe riders": {"horse-archer": 5, "raider": 2, "lancer": 3},
    "Goblin horde": {"goblin": 4, "wolf-rider": 3, "ogre": 3},
    "Shire levy": {"levy": 2, "archer": 3, "spearman": 3, "knight": 2},
    "Holy order": {"paladin": 4, "cleric": 2, "swordsman": 3, "archer": 1},
    "Sky guard": {"griffon-rider": 4, "mage": 2, "spearman": 3, "archer": 1},
}
"""Ready-made armies, as the shares of their points that go to each troop."""

_ARMOUR, _THAC0 = 5, 17
"""Those of the ordinary foe that every troop is measured against."""
_STEADY = 15
"""The morale beyond which more is of little use."""
_FROM_AFAR = 3.2
"""What a shot is worth beside a blow."""
_SHORT_ARMS = 0.6
"""What a blow is worth when only the front rank can strike it."""
_ODD_SIZE = 0.6
"""The small are trampled, and the large take deeper wounds."""
_HOOVES, _HORSEFLESH = 0.4, 0.3
"""The shares of a mount's attacks and of its hit points that count for its rider."""


@cache
def cost(troop: Troop) -> int:
    """By the square law: a fighter is worth the root of what he deals times what he can take."""
    dealt = _chance(troop.thac0, _ARMOUR) * max(map(_weight, troop.weapons), default=1)
    taken = troop.hit_points / _chance(_THAC0, troop.armour_class)
    if mount := troop.mount:
        dealt += _HOOVES * _chance(mount.thac0, _ARMOUR) * sum(a.mean for a in mount.attacks)
        hide = Steed(0, mount, mount.hit_points).armour_class
        taken += _HORSEFLESH * mount.hit_points / _chance(_THAC0, hide)
    if troop.size is not Size.MEDIUM:
        taken *= _ODD_SIZE
    if all(each.kind in (WeaponKind.HAND, WeaponKind.HEALING) for each in troop.weapons):
        dealt *= _SHORT_ARMS
    nerve = min(troop.morale, _STEADY) / _STEADY
    return max(1, round(nerve * sqrt(dealt * taken)))


def points(army: Army) -> int:
    return sum(cost(Troop.named(name)) * count for name, count in army.items())


def muster(host: str, budget: int) -> Army:
    """The host in its proportions, with what is left over spent on whatever it will buy."""
    shares = HOSTS[host]
    costs = {name: cost(Troop.named(name)) for name in shares}
    army = {n: budget * share // sum(shares.values()) // costs[n] for n, share in shares.items()}
    for name in sorted(shares, key=costs.__getitem__, reverse=True):
        army[name] += (budget - points(army)) // costs[name]
    return {name: count for name, count in army.items() if count}


def rival_hosts(seed: int) -> list[str]:
    return Random(seed).sample(list(HOSTS), 2)


def _chance(thac0: int, armour_class: int) -> float:
    return max(1, min(21 - thac0 + armour_class, 19)) / 20


def _weight(weapon: Weapon) -> float:
    """Its damage in a round."""
    if weapon.kind in (WeaponKind.LASSO, WeaponKind.HEALING):
        return 0
    damage = (weapon.damage.mean + weapon.damage_large.mean) / 2
    return damage * _FROM_AFAR * sqrt(weapon.rate) if weapon.rate else damage
