"""Tactics for those who shoot, on foot or from the saddle."""

from game.ai.bands import Band
from game.ai.council import Council
from game.ai.drills import drill
from game.battle.orders import Manner, Order, Stance

_LOYALTY = 1.25


def skirmish(council: Council, band: Band, foes: list[Band]) -> list[Order]:
    """Shoot whoever matters most, and keep away from any who can be outrun."""
    quarry = council.quarry(band)

    def appeal(foe: Band) -> float:
        worth = council.appraiser.worth(band, Manner.SHOOT, foe) * (1.05 - foe.engaged)
        coming = 1 + foe.speed * max(foe.faces(band.at), 0) / 4
        return (
            worth
            * coming
            * (_LOYALTY if foe.plan.squad == quarry else 1)
            / (15 + band.distance(foe))
        )

    foe = max(foes, key=appeal)
    outpaced = band.mount is None and foes[0].top_speed > band.top_speed
    stance = Stance.HOLD if outpaced else Stance.SKIRMISH
    return drill(band, stance=stance) + council.attack(band, Manner.SHOOT, foe)
