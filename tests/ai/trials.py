"""Small battles for the computer to lead."""

from game.ai.skill import Skill
from game.battle.clock import TICKS_PER_SECOND
from game.content.level import Level
from game.match import Match


def squad(troop, count, x, y=50, **more):
    return {"troop": troop, "count": count, "at": [x, y], "facing": 90 if x < 80 else 270} | more


def trial(reds, blues, red=None, blue=None, rules="2e", zones=None, **field):
    """`red` and `blue` hold anything else that a side has."""
    sides = [
        {"name": "Red", "squads": reds} | (red or {}),
        {"name": "Blue", "squads": blues} | (blue or {}),
    ]
    level = {"name": "Trial", "rules": rules, "zones": zones or {}, "sides": sides}
    return Level.model_validate(level | {"field": {"size": [160, 100]} | field})


def watch(reds, blues, seconds, skill=Skill.HARD, **more):
    """The last frame, and the events."""
    match = Match(trial(reds, blues, **more), 1, None, skill=skill)
    events = [event for _ in range(seconds * TICKS_PER_SECOND) for event in match.step()]
    return match.frame(), events


def each_second(level, seconds, seed=1):
    """Frames, until the battle is over."""
    match = Match(level, seed, None)
    while not match.battle.outcome and match.battle.tick < seconds * TICKS_PER_SECOND:
        for _ in range(TICKS_PER_SECOND):
            match.step()
        yield match.frame()


def of(events, what):
    return [event for event in events if event.what is what]


def members(frame, number):
    return frame.bodies[list(frame.squads[number].members)]
