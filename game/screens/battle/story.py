"""What a level has to say as its battle goes: messages, and news of the player's objectives."""

from typing import NamedTuple

from game.battle.clock import TICKS_PER_SECOND
from game.battle.frame import NEVER, Frame, Progress, Standing
from game.battle.orders import Point
from game.content.level import Level
from game.content.story import Goal, Objective
from game.screens.numerals import clock

_NEWS = {
    Standing.OPEN: "New objective",
    Standing.MET: "Objective met",
    Standing.FAILED: "Objective failed",
}
_GLANCE = 5.0
_LETTERS_A_SECOND = 12
"""Slowly, since the reader has a battle to fight."""


class Message(NamedTuple):
    tick: int
    speaker: str
    text: str
    where: Point | None = None
    pauses: bool = False
    headline: bool = False
    """Whether it is short news, which needs only a line."""


class Story:
    def __init__(self, level: Level, side: int, opening: Frame) -> None:
        self._level = level
        self._own = [(n, each) for n, (owner, each) in enumerate(level.objectives) if owner == side]
        self._labelled = level.squads_by_label()
        self._showing: dict[Message, float] = {}
        self.turn_to(opening)

    @property
    def showing(self) -> list[Message]:
        """Those that the player may not have read yet, oldest first."""
        return list(self._showing)

    def objectives(self, frame: Frame) -> list[tuple[Objective, Progress]]:
        """Those that have come to light."""
        known = ((objective, frame.progress[n]) for n, objective in self._own)
        return [each for each in known if each[1].standing is not Standing.HIDDEN]

    def zones(self, frame: Frame) -> dict[str, str]:
        """The places that open objectives name, each with what is to be done there."""
        return {
            objective.zone: objective.text
            for objective, progress in self.objectives(frame)
            if objective.zone and progress.standing is Standing.OPEN
        }

    def quarry(self, frame: Frame) -> dict[int, Objective]:
        """The squads and herds that open objectives single out, to be routed or taken."""
        needful_last = sorted(self.objectives(frame), key=lambda each: not each[0].optional)
        return {
            squad: objective
            for objective, progress in needful_last
            if objective.goal in (Goal.ROUT, Goal.CAPTURE) and progress.standing is Standing.OPEN
            if objective.who
            for squad in self._labelled[objective.who]
            if not frame.squads[squad].routed
        }

    def stars(self, frame: Frame) -> tuple[int, int]:
        """Those that a victory has earned, and the most that it could have."""
        extras = [frame.progress[n].standing for n, objective in self._own if objective.optional]
        return 1 + extras.count(Standing.MET), 1 + len(extras)

    def turn_to(self, frame: Frame) -> None:
        """After a jump in time, show only what has just been said."""
        self._showing = {}
        self._show([each for each in self.told(frame) if each.tick == frame.tick])

    def told(self, frame: Frame) -> list[Message]:
        """All that has been said so far, and the latest news of each objective."""
        news = [self._news(*each) for each in self.objectives(frame) if each[1].since]
        spoken = self._spoken((NEVER,) * len(frame.fired), frame)
        return sorted(news + spoken, key=lambda message: message.tick)

    def watch(self, before: Frame, frame: Frame) -> list[Message]:
        """Take in one tick, and return what it brought."""
        messages = [
            self._news(objective, frame.progress[n])
            for n, objective in self._own
            if frame.progress[n].standing is not before.progress[n].standing
        ]
        messages += self._spoken(before.fired, frame)
        self._show(messages)
        return messages

    def let_pass(self, seconds: float) -> None:
        self._showing = {m: left - seconds for m, left in self._showing.items() if left > seconds}

    def dismiss(self, message: Message) -> None:
        self._showing.pop(message, None)

    def _show(self, messages: list[Message]) -> None:
        if spoken := next((each for each in messages if not each.headline), None):
            # Those make way that there has been time to read, in play or in a pause.
            recent = spoken.tick - _GLANCE * TICKS_PER_SECOND
            unread = (each for each in self._showing if each.tick > recent and not each.pauses)
            self._showing = {each: self._showing[each] for each in unread}
        self._showing |= {each: _reading_time(each) for each in messages}
        # With both there would be little field left, and news that waited its turn would be stale.
        speeches = {each: left for each, left in self._showing.items() if not each.headline}
        self._showing = speeches or self._showing

    def _news(self, objective: Objective, progress: Progress) -> Message:
        where = self._level.zones[objective.zone].middle if objective.zone else None
        news = _NEWS[progress.standing]
        return Message(progress.since, news, objective.text, where, headline=True)

    def _spoken(self, fired_before: tuple[int, ...], frame: Frame) -> list[Message]:
        triggers = zip(self._level.triggers, fired_before, frame.fired, strict=True)
        return [
            Message(now, trigger.speaker or "", trigger.say, trigger.look, trigger.pause)
            for trigger, was, now in triggers
            if now != was and trigger.say
        ]


def _reading_time(message: Message) -> float:
    """In seconds of play. One that pauses the battle has been read by the time it goes on."""
    return _GLANCE + (0 if message.pauses else len(message.text) / _LETTERS_A_SECOND)


def progress_text(objective: Objective, progress: Progress) -> str:
    """How far it has got, if it is a matter of degree."""
    if objective.goal in (Goal.HOLD, Goal.SURVIVE):
        seconds = (progress.done, progress.needed)
        return " of ".join(clock(round(each * TICKS_PER_SECOND)) for each in seconds)
    if objective.goal is Goal.PROTECT:
        return f"{progress.done:.0f} lost" if progress.done else ""
    unit = " squads" if objective.goal is Goal.ROUT else ""
    return f"{progress.done:.0f} of {progress.needed:.0f}{unit}" if progress.needed > 1 else ""
