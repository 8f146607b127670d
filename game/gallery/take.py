"""A scene fought under one book: its frames, its deciding moment and the dice that decided it."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from game.battle.clock import TICKS_PER_SECOND
from game.battle.events import Event, Happening
from game.battle.frame import Frame
from game.battle.vocabulary import NOBODY, Pose, Status
from game.content.level import TrapKind
from game.content.rulebook import Rulebook
from game.content.scene import Moment
from game.gallery.joust import Joust, joust_of
from game.gallery.moments import DECIDERS, Situation
from game.gallery.staging import Address, Staging
from game.match import Match
from game.rules.dice import Roll
from game.rules.ids import Rule
from game.rules.seeded import Staged
from game.rules.situation import Fighter

_LONGEST_LEAD = 3 * TICKS_PER_SECOND
_AT_ONCE = TICKS_PER_SECOND // 2
_BLOWS = (Happening.STRIKE, Happening.CHARGE, Happening.SET_BLOW)
_ATTACKS = (*_BLOWS, Happening.MOUNT_ATTACK, Happening.TRAMPLE, Happening.SHOT)
_ASIDES = (Happening.STARTLE, Happening.CHARGE_SHOCK, Happening.COMMAND, Happening.MORALE)
"""Beside the moment, these and other attacks are another story."""
_TOLD_OF_THE_TARGET = (Moment.CHARGE_SHOCK,)


class Hand(Enum):
    """Who decided how a die fell."""

    CHANCE = auto()
    SCENE = auto()
    VIEWER = auto()


class Throw(NamedTuple):
    tick: int
    roll: Roll
    address: Address
    hand: Hand


class Take:
    """Ticks are the battle's own. `pivot` is that of the moment, or of when it would have been."""

    def __init__(self, staging: Staging, book: Rulebook) -> None:
        self.staging, self.book = staging, book
        self.scene, self.level = staging.scene, staging.level(book)
        self.rule = Rule(self.scene.rule)
        self.decider = DECIDERS[self.scene.moment] if self.scene.moment else None
        self.put_on_foot: Event | None = None
        """The actor's getting down instead, if the book will not let him fight from his saddle."""
        self.moment, self.events, self._last_frame = self._fight()
        self.pivot = self.moment.tick if self.moment else self._usual_pivot()
        self.end = self.pivot + self._lingers

        match = self._match()
        for _ in range(self.pivot - 1):
            match.step()
        self.eve = match.frame()
        """The last frame before the moment."""
        self.actor, self.target = self._principals()
        pairs = ((self.actor, self.target), (self.target, self.actor))
        present = (self.eve.bodies["status"][[self.actor, self.target]] < Status.DEAD).all()
        self.encounters = {n: match.battle.encounter(n, other) for n, other in pairs if present}
        """For each of the two, unless either is out of the battle by then."""
        match.step()
        self.situation = self._situation(match.frame())

    @cached_property
    def frames(self) -> list[Frame]:
        """By tick."""
        match = self._match()
        frames = [match.frame()]
        for _ in range(self.end):
            match.step()
            frames.append(match.frame())
        return frames

    @cached_property
    def start(self) -> int:
        """A little before the moment, but never before everyone is on the field."""
        ticks = range(max(self.pivot - _LONGEST_LEAD, 0), self.pivot)
        return next(t for t in ticks if len(self.frames[t].bodies) == len(self.eve.bodies))

    @cached_property
    def story(self) -> list[Event]:
        """The moment, with what comes of it at once, and whatever else the rule takes part in."""
        if self.moment is None:
            shown = (each for each in self.events if self.rule in each.rules and not each.rolls)
            return [self.put_on_foot] if self.put_on_foot else list(shown)[:1]
        told, belongs = [self.moment], True
        for event in self.events[self.events.index(self.moment) + 1 :]:
            charged = any(e.what is Happening.CHARGE and e.actor == event.actor for e in told)
            if event.what in _ASIDES or (event.what is Happening.LANCE_BROKE and not charged):
                continue
            if event.what in _ATTACKS:
                meeting = self.moment.what is Happening.FIRST_STRIKE and event.what in _BLOWS
                belongs = meeting and event.tick == self.pivot
            elif event.tick > told[-1].tick:
                belongs = self.rule in event.rules
            if belongs:
                told.append(event)
        return told

    @cached_property
    def throws(self) -> list[Throw]:
        """The dice of the `story`."""
        told = [event for event in self.story if event is self.moment or event.what not in _BLOWS]
        return [throw for event, throw in self._throws() if event in told]

    @cached_property
    def is_staged(self) -> bool:
        """Whether the scene decided any die that was rolled."""
        return any(t.hand is Hand.SCENE and t.tick <= self.end for _, t in self._throws())

    def is_at_once(self, tick: int) -> bool:
        """Whether it follows so fast on the moment as to be shown with it."""
        return tick <= self.pivot + _AT_ONCE

    @property
    def _lingers(self) -> int:
        return round(self.scene.lingers * TICKS_PER_SECOND)

    def _match(self) -> Match | Joust:
        match = Match(self.level, self.staging.seed, None)
        dice = match.battle.dice.snapshot()
        by_hand = (
            Staged(at.purpose, faces, at.who, at.nth, 1) for at, faces in self.staging.by_hand
        )
        match.battle.dice.restore(dice._replace(staged=(*by_hand, *dice.staged)))
        return joust_of(match, self.staging.in_the_lists()) or match

    def _fight(self) -> tuple[Event | None, list[Event], Frame]:
        match, moment, events = self._match(), None, []
        tick, last = 0, round(self.scene.seconds * TICKS_PER_SECOND)
        while (tick := tick + 1) <= (moment.tick if moment else last) + self._lingers:
            events += (news := match.step())
            if not (moment or self.put_on_foot) and tick <= last:
                self.put_on_foot = next((e for e in news if self._puts_on_foot(e, match)), None)
                moment = next((each for each in news if self._decides(each, match)), None)
        return moment, events, match.frame()

    def _decides(self, event: Event, match: Match | Joust) -> bool:
        if not self.decider or event.what not in self.decider.happenings:
            return False
        if event.what is Happening.MISSILE_LANDS and not event.success:
            return False
        who = self.scene.target if self.scene.moment in _TOLD_OF_THE_TARGET else self.scene.actor
        return self._id_of(event.actor, match.frame()) == who

    def _puts_on_foot(self, event: Event, match: Match | Joust) -> bool:
        forced = event.what is Happening.DISMOUNTED and Rule.SKITTISH_MOUNT in event.rules
        return forced and self._id_of(event.actor, match.frame()) == self.scene.actor

    def _id_of(self, body: int, frame: Frame) -> str | None:
        return self.level.squads[int(frame.bodies["squad"][body])][1].id

    def _usual_pivot(self) -> int:
        written = self.staging.written
        usual = Staging.of(written)
        if self.staging != usual or self.book != written.rules:
            return Take(usual, written.rules).pivot
        return max(round(self.scene.seconds * TICKS_PER_SECOND / 2), 1)

    def _principals(self) -> tuple[int, int]:
        """The bodies that stand for actor and target: those of the moment, if it came."""
        bodies, moment = self.eve.bodies, self.moment
        involved = [n for n in (moment.actor, moment.target) if n != NOBODY] if moment else []
        rows = [n for n in chain(involved, range(len(bodies))) if n < len(bodies)]
        rows = [n if bodies["rider"][n] == NOBODY else int(bodies["rider"][n]) for n in rows]
        fighters = [n for n in rows if not bodies["is_mount"][n]]
        actor = next((n for n in fighters if self._id_of(n, self.eve) == self.scene.actor), 0)
        wanted = self.scene.target
        targets = (n for n in fighters + rows if wanted and self._id_of(n, self.eve) == wanted)
        return actor, next(targets, actor)

    def _situation(self, after: Frame) -> Situation | None:
        mine, theirs = self.encounters.get(self.actor), self.encounters.get(self.target)
        if not (mine and theirs and isinstance(mine.subject, Fighter)):
            return None
        bodies = after.bodies
        joined = bodies[(bodies["pose"] == Pose.GRAB) & (bodies["pose_from"] == after.tick)]
        helpers = tuple(after.cast.kinds[kind].size for kind in joined["kind"])
        sprung = (new for new, old in zip(after.works, self.eve.works, strict=False) if new != old)
        wire = any(work.trap is TrapKind.TRIPWIRE for work in sprung)
        pair, lists = (mine.subject, theirs.subject), self.staging.in_the_lists()
        return Situation(self.book, *pair, mine.approach, helpers, self.moment, wire, lists)

    def _throws(self) -> Iterator[tuple[Event, Throw]]:
        made = Counter[tuple[str, int]]()
        for event in self.events:
            for roll in event.rolls:
                address = Address(roll.purpose, roll.who, made[roll.purpose, roll.who])
                made[roll.purpose, roll.who] += bool(roll.faces) or roll.trial is None
                hand = self._hand(address) if roll.faces else Hand.CHANCE
                yield event, Throw(event.tick, roll, address, hand)

    def _hand(self, address: Address) -> Hand:
        if address in dict(self.staging.by_hand):
            return Hand.VIEWER
        scene, squad = self.level.scene, self._id_of(address.who, self._last_frame)
        assert scene
        dice = (*scene.set_up, *scene.dice)
        his = (die for die in dice if die.roll is address.purpose and die.who in (None, squad))
        return Hand.SCENE if address.nth < sum(die.times for die in his) else Hand.CHANCE
