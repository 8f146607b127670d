"""Tactics for those who shoot, on foot or from the saddle."""

from game.ai.bands import Band
from game.ai.council import Council
from game.ai.drills import drill
from game.battle.orders import Manner, Order
from game.content.drill import Stance


def skirmish(council: Council, band: Band, foes: list[Band]) -> list[Order]:
    """Shoot whoever matters most, and keep away from any who can be outrun."""

    def appeal(foe: Band) -> float:
        nearness = council.keenness(band, foe) * (1.05 - foe.engaged) / (15 + band.distance(foe))
        if not council.talents.weighs_odds:
            return nearness
        coming = 1 + foe.speed * max(foe.faces(band.at), 0) / 4
        return nearness * coming * council.appraiser.worth(band, Manner.SHOOT, foe)

    outpaced = band.mount is None and foes[0].top_speed > band.top_speed
    stance = Stance.SKIRMISH if council.talents.manoeuvres and not outpaced else Stance.HOLD
    return drill(band, stance=stance) + council.attack(band, Manner.SHOOT, max(foes, key=appeal))
