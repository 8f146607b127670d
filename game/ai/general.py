"""The computer's command of some sides of a battle."""

from collections.abc import Iterator, Sequence

from game.ai import drills
from game.ai.appraisal import Appraiser
from game.ai.bands import Band, bands_of
from game.ai.chores import chore
from game.ai.council import Council
from game.ai.engineer import preparations
from game.ai.foot import lead_foot
from game.ai.horse import lead_riders
from game.battle.clock import TICKS_PER_SECOND
from game.battle.frame import Frame
from game.battle.orders import Order, Preparation
from game.content.field import Light
from game.content.ground import survey
from game.content.level import Behaviour, Level

THINKS_EVERY = TICKS_PER_SECOND


class General:
    def __init__(self, level: Level, sides: Sequence[int]) -> None:
        self._level = level
        self._sides = sides
        self._ground = survey(level.field)
        self._appraiser = Appraiser(level.rules)

    def preparations(self, frame: Frame) -> Iterator[tuple[int, Preparation]]:
        """Each after the side that makes it."""
        for side, council in self._councils(frame):
            if frame.hours[side]:
                yield from ((side, each) for each in preparations(council, self._level.rules))

    def orders(self, frame: Frame) -> Iterator[tuple[int, Order]]:
        """Each after the side that gives it."""
        for side, council in self._councils(frame):
            for band in council.friends:
                if not band.routed:
                    yield from ((side, order) for order in self._lead(council, band))

    def _councils(self, frame: Frame) -> Iterator[tuple[int, Council]]:
        bands, dark = bands_of(frame), self._level.field.light is Light.DARK
        for side in self._sides:
            friends = [band for band in bands if band.side == side]
            if foes := [band for band in bands if band.side != side]:
                foes = [foe for foe in foes if not foe.routed] or foes
                seen = frame.seen_by(side)
                yield side, Council(seen, self._ground, dark, self._appraiser, friends, foes)

    def _lead(self, council: Council, band: Band) -> list[Order]:
        match council.frame.squads[band.plan.squad].behaviour:
            case Behaviour.WAIT:
                return []
            case Behaviour.HOLD:
                return drills.hold(council, band)
            case Behaviour.ASSAULT:
                return drills.assault(council, band)
        if (orders := chore(council, band)) is not None:
            return orders
        return lead_riders(council, band) if band.mount else lead_foot(council, band)
