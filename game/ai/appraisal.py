"""What one kind of fighter can do to another, by the odds under the book in force."""

from functools import lru_cache

from game.ai.bands import Band
from game.battle.orders import Manner
from game.content.definitions import Mount, Troop, Weapon, WeaponKind
from game.content.rulebook import Rulebook
from game.rules.missiles import shots_per_round
from game.rules.odds import Odds, odds
from game.rules.situation import Approach, Fighter, Steed

_UNHORSED = 0.45
"""What putting a man on the ground is worth, beside killing him."""
_HELPERS = 4
"""How many are taken to join in dragging a rider down."""
_SLIGHTEST = 1e-3
"""The worth of an attack that can be made, however poor it is."""


class Appraiser:
    def __init__(self, book: Rulebook, dagger: Weapon) -> None:
        self._book, self._dagger = book, dagger
        self._worth = lru_cache(maxsize=None)(self._work_out)

    def worth(self, band: Band, manner: Manner, foe: Band) -> float:
        """The share of a foe that one attack puts out of the fight; 0 if it cannot be made."""
        if manner is Manner.SHOOT and not band.armed:
            return 0
        return self._worth(band.troop, band.mount, manner, foe.troop, foe.mount)

    def _work_out(
        self,
        troop: Troop,
        mount: Mount | None,
        manner: Manner,
        foe: Troop,
        foes_mount: Mount | None,
    ) -> float:
        book, action = self._book, manner.action(self._book)
        if not manner.is_in(book) or (weapon := _weapon(troop, manner, self._dagger)) is None:
            return 0
        actor = _fresh(troop, weapon, mount)
        target = _fresh(foe, sidearm_of(foe) or self._dagger, foes_mount)
        helpers = [troop.size] * _HELPERS if manner is Manner.PULL_DOWN else []
        best = 0.0
        for at_mount in (False, True):
            answer = odds(action, actor, target, book, Approach(at_mount), helpers)
            if isinstance(answer, Odds):
                figures = answer.figures
                worth = min(figures.target_damage / foe.hit_points, figures.hit)
                worth += _UNHORSED * (figures.target_falls + (figures.held + figures.clinging) / 2)
                worth += (
                    _UNHORSED
                    * figures.target_mount_damage
                    / (foes_mount.hit_points if foes_mount else 1)
                )
                stake = min(troop.hit_points / foe.hit_points, 1) / 2
                best = max(best, worth - _UNHORSED * figures.actor_falls * stake, _SLIGHTEST)
        rate = (
            shots_per_round(actor, book) if manner is Manner.SHOOT else 1 / (1 + len(helpers) / 2)
        )
        return round(best * rate, 6)


def _fresh(troop: Troop, weapon: Weapon, mount: Mount | None) -> Fighter:
    steed = Steed(1, mount, mount.hit_points) if mount else None
    return Fighter(0, troop, weapon, troop.hit_points, steed)


def sidearm_of(troop: Troop) -> Weapon | None:
    sidearms = (each for each in troop.weapons if each.kind.is_sidearm)
    return next(sidearms, None)


def _weapon(troop: Troop, manner: Manner, dagger: Weapon) -> Weapon | None:
    if manner is Manner.SHOOT:
        return next((each for each in troop.weapons if each.shoots), None)
    if manner is Manner.LASSO:
        return next((each for each in troop.weapons if each.kind is WeaponKind.LASSO), None)
    lances = (each for each in troop.weapons if each.kind.is_lance and manner is Manner.CHARGE)
    return next(lances, None) or sidearm_of(troop) or dagger
