"""The exact odds of a take's deciding moment, from the rule that decides it in the battle."""

from functools import partial
from typing import NamedTuple

from game.battle.events import Happening
from game.content.scene import Measure
from game.gallery.moments import Situation
from game.gallery.take import Take
from game.rules.enumerator import Enumerator
from game.rules.figures import SHOTS, figure_name, figures_of
from game.rules.missiles import shots_per_round
from game.rules.result import Result
from game.rules.situation import Steed

_ONLY_IN_THE_GALLERY = {
    Measure.SEIZES: "Saddle seized",
    Measure.SENSELESS: "Left senseless",
    Measure.GOODS_BREAK: "Something breaks",
    Measure.ROUNDS_DOWN: "Mean rounds down",
    Measure.SHOTS: SHOTS,
    Measure.GOLD: "Gold taken",
}


class Outcomes(NamedTuple):
    values: dict[Measure, float]
    """Empty where the moment does not come."""
    reason: str = ""
    """Why it does not."""


def name_of(measure: Measure, take: Take) -> str:
    kinds, bodies = take.eve.cast.kinds, take.eve.bodies
    actor, target = (kinds[bodies["kind"][body]].name for body in (take.actor, take.target))
    if measure is Measure.HIT and take.decider:
        return take.decider.hit.format(actor=actor)
    return _ONLY_IN_THE_GALLERY.get(measure) or figure_name(_figure(measure), actor, target)


def _figure(measure: Measure) -> str:
    return "target_mount_bolts" if measure is Measure.MOUNT_BOLTS else measure.replace("-", "_")


def outcomes_of(take: Take) -> Outcomes:
    """They are those of fair dice, whatever was staged for the moment."""
    decider, now, moment = take.decider, take.situation, take.moment
    if decider is None or now is None:
        return Outcomes({}, _why_never(take))
    if moment is None and take.put_on_foot:
        return Outcomes({}, "This book will not let him fight from that saddle.")
    forbidden = decider.why_not(now)
    if moment is None or moment.what is Happening.HELD_BACK or forbidden:
        return Outcomes({}, forbidden.reason if forbidden else _why_never(take))
    if take.eve.bodies["is_mount"][moment.actor] and now.actor.mount is None:
        return Outcomes({}, "He is no longer in the saddle.")
    values = dict.fromkeys(take.scene.odds, 0.0)
    for chance, result in Enumerator().outcomes(partial(decider.decide, now)):
        for measure in values:
            values[measure] += chance * _value(measure, result, now)
    # Rounded, so that books which agree are seen to, whatever the order of their sums.
    return Outcomes({measure: round(value, 12) for measure, value in values.items()})


def _why_never(take: Take) -> str:
    """Where no rule forbids the moment: whatever first got in its way."""
    if take.decider is None:
        return ""
    for event in () if take.moment else take.events:
        if event.what is Happening.PULLED_UP:
            return "With no swoop, there is no blow either way."
        if event.actor == take.actor and event.what is Happening.UNHORSED:
            return "He is unhorsed by something else."
        if event.actor == take.actor and event.what is Happening.COMMAND and not event.success:
            return "His mount ignores his command, and it never comes to that."
    return take.decider.otherwise


def _value(measure: Measure, result: Result | float, now: Situation) -> float:
    if not isinstance(result, Result):
        return result if measure is Measure.HIT else 0
    fates = (result.actor, result.target)
    match measure:
        case Measure.MOUNT_BOLTS:
            return any(fate.bolts or fate.flees for fate in fates)
        case Measure.SEIZES:
            return result.actor.seizes
        case Measure.SENSELESS:
            return result.target.senseless
        case Measure.GOODS_BREAK:
            return any(fate.broken for fate in fates)
        case Measure.ROUNDS_DOWN:
            return max(fate.prone or fate.astride for fate in fates)
        case Measure.SHOTS:
            return shots_per_round(now.actor, now.book)
        case Measure.GOLD:
            prize = now.target.kind if isinstance(now.target, Steed) else None
            return result.hit * (prize.value + prize.saddlebags) if prize else 0
        case _:
            return float(getattr(figures_of(result), _figure(measure)))
