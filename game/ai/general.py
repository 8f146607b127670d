"""The computer's command of some sides of a battle."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.ai import drills, missions
from game.ai.appraisal import Appraiser
from game.ai.bands import Band, bands_of
from game.ai.chores import chore
from game.ai.council import Council, whim
from game.ai.engineer import preparations
from game.ai.foot import lead_foot
from game.ai.horse import lead_riders
from game.ai.missions import Mission
from game.ai.skill import Skill
from game.ai.traps import heed_traps
from game.battle.clock import TICKS_PER_SECOND
from game.battle.frame import DAGGER, Cast, Frame
from game.battle.orders import Order, Preparation, Refusal
from game.content.drill import Behaviour
from game.content.ground import survey
from game.content.level import Level

_TURNS = 4


class General:
    def __init__(
        self,
        level: Level,
        cast: Cast,
        seed: int,
        sides: Sequence[int],
        skill: Skill,
        refusal: Callable[[int, Order], Refusal | None],
    ) -> None:
        self._refusal = refusal
        self._level, self._seed, self._sides, self._talents = level, seed, sides, skill.talents
        self._ground = survey(level.field)
        self._appraiser = Appraiser(level.rules, cast.weapons[DAGGER])
        self._missions = missions.missions_of(level)
        # An army is thought about a part at a time. So no one tick is slow, and, as the seed
        # deals out the turns, neither side is always the first to react.
        self._turns = [int(whim(seed, squad) * _TURNS) for squad in range(len(level.squads))]
        self._between_turns = self._talents.seconds_to_think * TICKS_PER_SECOND // _TURNS

    def is_due(self, tick: int) -> bool:
        return tick % self._between_turns == 0

    def preparations(self, frame: Frame) -> Iterator[tuple[int, Preparation]]:
        """Each after the side that makes it."""
        for side, council in self._councils(frame, []):
            if frame.hours[side]:
                yield from ((side, each) for each in preparations(council))

    def orders(self, frame: Frame) -> Iterator[tuple[int, Order]]:
        """Each after the side that gives it."""
        open_missions = missions.still_open(self._missions, frame)
        turn = frame.tick // self._between_turns % _TURNS
        for side, council in self._councils(frame, open_missions):
            for band in council.friends:
                if self._turns[band.plan.squad] == turn and not band.routed:
                    yield from ((side, order) for order in _lead(council, open_missions, band))

    def _councils(
        self, frame: Frame, open_missions: list[Mission]
    ) -> Iterator[tuple[int, Council]]:
        bands = bands_of(frame)
        for side in self._sides:
            foes = [band for band in bands if band.side != side]
            council = Council(
                frame.seen_by(side),
                self._ground,
                self._level,
                self._appraiser,
                self._talents,
                self._seed,
                friends=[band for band in bands if band.side == side],
                foes=[foe for foe in foes if not foe.routed] or foes,
                urgency=missions.urgent_foes(open_missions, side, foes),
                refusal=partial(self._refusal, side),
            )
            yield side, council


def _lead(council: Council, open_missions: list[Mission], band: Band) -> list[Order]:
    match council.frame.squads[band.plan.squad].behaviour:
        case Behaviour.WAIT:
            return []
        case Behaviour.HOLD:
            return drills.hold(council, band)
        case Behaviour.ASSAULT:
            orders = drills.assault(council, band) if council.foes else []
        case _:
            orders = _best_orders(council, open_missions, band)
    return heed_traps(council, band, orders) if council.frame.works else orders


def _best_orders(council: Council, open_missions: list[Mission], band: Band) -> list[Order]:
    squad = council.frame.squads[band.plan.squad]
    guarding = squad.behaviour is Behaviour.GUARD
    if not guarding and (orders := missions.errand(council, open_missions, band)) is not None:
        return orders
    if (orders := chore(council, band)) is not None:
        return orders
    if guarding:
        watch: drills.Watch | None = drills.watch_over(council, band, squad.post)
    else:
        watch = missions.watch(council, open_missions, band)
    if watch:
        council = replace(council, foes=watch.foes, friends=list(watch.friends))
    if not council.foes:
        return drills.return_to(council, band, watch.post) if watch else []
    return lead_riders(council, band) if band.mount else lead_foot(council, band)
