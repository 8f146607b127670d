"""What the floating words say."""

from typing import NamedTuple

from game.battle.events import Event, Happening
from game.battle.frame import Frame
from game.battle.vocabulary import NOBODY
from game.content.definitions import Troop
from game.rules.ids import Rule

_NEWS = {
    (Happening.UNHORSED, True): "Unhorsed!",
    (Happening.BOLTED, True): "Bolts!",
    (Happening.LANCE_BROKE, True): "Lance shatters",
    (Happening.ROPED, True): "Roped",
    (Happening.CLINGS, True): "Clings on",
    (Happening.SEIZED_MOUNT, True): "Mount seized",
    (Happening.CAUGHT, True): "Caught",
    (Happening.PINNED, True): "Pinned!",
    (Happening.SWARM, True): "Dragged down",
    (Happening.TRAP, False): "A trap!",
    (Happening.NOTICE_TRAP, True): "Trap spotted",
    (Happening.STAKES, False): "Refuses",
    (Happening.BALKED, True): "Too dark",
    (Happening.ALARM, True): "Alarm!",
    (Happening.OUT_OF_ARROWS, True): "No shots left",
    (Happening.YIELDED, True): "Yields",
    (Happening.CHARGE_SHOCK, False): "Scattered",
    (Happening.MORALE, False): "Routed",
    (Happening.RALLY, True): "Rallied",
}
_ASIDES = {
    (Happening.CHARGE, False): "Miss",
    (Happening.SET_BLOW, True): "Spitted",
    (Happening.TRAMPLE, True): "Trampled",
    (Happening.SLAM, True): "Ridden down",
    (Happening.LASSO, False): "Miss",
    (Happening.TACKLE, False): "Leaps short",
    (Happening.CLING, False): "Loses his grip",
    (Happening.PULL_DOWN, False): "Shaken off",
    (Happening.HEAVE, True): "Freed",
    (Happening.STARTLE, False): "Nervous",
    (Happening.STAY_ON, True): "Stays on",
    (Happening.REGAIN_CONTROL, True): "Reined in",
    (Happening.TRAP, True): "Clears a trap",
    (Happening.COMMAND, False): "Unheeded",
    (Happening.DISENGAGE, True): "Breaks away",
    (Happening.DISENGAGE, False): "Hemmed in",
    (Happening.LEAP_CLEAR, True): "Leaps clear",
    (Happening.CHARGE_SHOCK, True): "Stand firm",
    (Happening.REARMED, True): "Fresh lance",
    (Happening.PULLED_UP, True): "Pulls up",
}
_HELD_BACK = {
    Rule.TURNING_SHOT: "No shot: turning",
    Rule.ROUGH_GROUND_SHOT: "No shot: rough ground",
    Rule.SPELLS_AND_WANDS: "Must halt to cast",
}
_OF_THE_TARGET = {
    Happening.SWARM,
    Happening.SET_BLOW,
    Happening.TRAMPLE,
    Happening.SLAM,
    Happening.HEAVE,
}


class Saying(NamedTuple):
    text: str
    body: int
    """Whom it floats over."""
    is_news: bool
    """News is told at any zoom. The rest is told only close up, and gives way to news."""


def saying(event: Event, frame: Frame) -> Saying | None:
    """None for what the figures show well enough by themselves."""
    body = event.target if event.what in _OF_THE_TARGET else event.actor
    if event.what is Happening.STAKES and frame.bodies["is_mount"][body]:
        return None if event.success else Saying("On the stakes!", body, True)
    if news := _NEWS.get((event.what, event.success)):
        return Saying(news, body, True)
    aside = _aside(event, frame)
    return Saying(aside, body, False) if aside else None


def _aside(event: Event, frame: Frame) -> str | None:
    if event.is_lost_attack:
        return "Attack lost"
    match event.what:
        case Happening.STRIKE if Rule.STRAY_BLOW in event.rules:
            return "Stray blow"
        case Happening.HELD_BACK:
            return _HELD_BACK.get(event.rules[0], "Must halt to shoot")
        case Happening.DISMOUNTED if event.target != NOBODY:
            return "On his feet"
        case Happening.GOODS_BROKE:
            return f"Broken: {broken_thing(event, frame)}"
    return _ASIDES.get((event.what, event.success))


def broken_thing(event: Event, frame: Frame) -> str:
    """The name of the goods in a GOODS_BROKE."""
    troop = frame.cast.kinds[frame.bodies["kind"][event.actor]]
    assert isinstance(troop, Troop)
    return troop.goods[event.amount].name
