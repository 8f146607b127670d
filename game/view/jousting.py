"""A pass in the lists as it is seen, once the rules have decided what comes of it."""

import math
from typing import NamedTuple

from game.battle.clock import TICK
from game.battle.events import Event, Happening
from game.battle.frame import Frame
from game.battle.table import Record, Table
from game.battle.vocabulary import NOBODY, Flag, Pose, Status
from game.rules.joust import Blow, Choice, Point, Seat

START = 13.5
"""Metres from the middle at which each rider waits."""
SPURRED, CLASH, HALTED = 12, 62, 122
"""Ticks."""
_COUCHED = range(SPURRED + 15, CLASH + 12)
_MEETING, _OVERRUN = 2.0, 11.0
_LANE = 0.7
_SADDLE, _GRAVITY, _TOSS, _HURL = 1.1, 9.8, 3.4, 2.4
_ASIDE = 2.2
"""Metres a second, so that he lands where the tilt does not hide him."""
_FALLING = 16
_SWUNG_SOUTH = {Point.HELM: -0.4, Point.BREAST: 0.0, Point.SHIELD: 0.4}
"""From the side, a lance that is swung to the north looks raised."""
_INTO_A_THRUST, _THRUST = {Seat.UPRIGHT: 10, Seat.TURNED: 30, Seat.CROUCHED: 70}, 100
"""Each seat is a thrust, held at so many hundredths of its course."""


class Run(NamedTuple):
    """One rider's part in a pass."""

    rider: int
    choice: Choice
    blow: Blow


Runs = tuple[Run, Run]
"""The first rides east."""


def line_up(bodies: Table, riders: tuple[int, int], middle: tuple[float, float]) -> None:
    for rider, way in zip(riders, (1, -1), strict=True):
        for body in (bodies[rider], bodies[bodies["mount"][rider]]):
            body["x"], body["y"] = middle[0] - way * START, middle[1] + way * _LANE
            body["heading_x"] = body["aim_x"] = way
            body["heading_y"] = body["aim_y"] = 0


def ride(bodies: Table, runs: Runs, tick: int, began: int = 0) -> None:
    """Move riders who are lined up to where they are at `tick`."""
    into = min(tick - began, HALTED)
    for (rider, choice, dealt), (_, _, taken) in (runs, runs[::-1]):
        man, horse = bodies[rider], bodies[bodies["mount"][rider]]
        for body in (man, horse):
            body["x"] += body["heading_x"] * _gone(into)
            body["stride"], body["speed"] = _gone(into), (_gone(into + 1) - _gone(into)) / TICK
        if into < SPURRED:
            _pose(horse, Pose.REAR, began, SPURRED)
        elif dealt.made and into in _COUCHED:
            _pose(man, Pose.STRIKE, tick - _INTO_A_THRUST[choice.seat], _THRUST)
            man["aim_y"], man["flags"] = _SWUNG_SOUTH[choice.aim], Flag.CHARGING
        if into >= CLASH and dealt.breaks:
            man["weapon"], man["pose"] = NOBODY, Pose.IDLE
        if into > CLASH and taken.unhorses:
            _throw(man, horse, into)
            _pose(man, Pose.FALL, began + CLASH, _FALLING)


def events(frame: Frame, run: Run, foe: int) -> list[Event]:
    """What one lance does in the frame of the clash, beginning with the attempt itself."""
    rider, _, blow = run
    happenings = [(Happening.CHARGE if blow.made else Happening.COMMAND, rider, foe, blow.hit)]
    if blow.breaks:
        happenings.append((Happening.LANCE_BROKE, rider, foe, True))
    if blow.hit:
        seat = Happening.UNHORSED if blow.unhorses else Happening.STAY_ON
        happenings.append((seat, foe, rider, True))
    x, y = frame.bodies["x"].tolist(), frame.bodies["y"].tolist()
    return [Event(frame.tick, what, n, other, x[n], y[n], ok) for what, n, other, ok in happenings]


def _gone(tick: float) -> float:
    """The metres ridden: hard up to the clash, and then drawing rein."""
    if tick <= CLASH:
        return (START - _MEETING) * math.pow(max(0, tick - SPURRED) / (CLASH - SPURRED), 1.7)
    braking = min((tick - CLASH) / (HALTED - CLASH), 1)
    return START - _MEETING + (_MEETING + _OVERRUN) * (1 - math.pow(1 - braking, 1.8))


def _pose(body: Record, pose: Pose, since: int, ticks: int) -> None:
    body["pose"], body["pose_from"], body["pose_until"] = pose, since, since + ticks


def _throw(man: Record, horse: Record, tick: int) -> None:
    landing = (_TOSS + (_TOSS**2 + 2 * _GRAVITY * _SADDLE) ** 0.5) / _GRAVITY
    seconds, way = min((tick - CLASH) * TICK, landing), man["heading_x"]
    man["mount"] = horse["rider"] = NOBODY
    man["x"] -= way * (_gone(tick) - _gone(CLASH) + _HURL * seconds)
    man["y"] += way * _ASIDE * seconds
    man["z"] = max(0, _SADDLE + (_TOSS - _GRAVITY * seconds / 2) * seconds)
    man["speed"], man["flags"], man["status"] = 0, 0, Status.PRONE
