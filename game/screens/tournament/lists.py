"""The lists as they are seen: frames for a pass whose outcome the rules have already decided."""

import math
from random import Random

from game.battle.clock import TICK
from game.battle.events import Event, Happening
from game.battle.frame import Cast, Frame, Missiles, ShownBodies
from game.battle.roster import radius_of
from game.battle.table import Table
from game.battle.vocabulary import NOBODY, Flag, Pose, Status
from game.content.definitions import Mount, Troop
from game.content.level import Level
from game.rules.joust import Blow, Pass

MIDDLE = (50.0, 34.0)
START = 13.5
"""Metres from the middle at which each rider waits."""
SPURRED, CLASH, HALTED = 12, 62, 122
"""Ticks."""
_MEETING, _OVERRUN = 2.0, 11.0
_LANE = 0.7
_SADDLE, _GRAVITY, _TOSS, _HURL = 1.1, 9.8, 3.4, 2.4
_ASIDE = 2.2
"""Metres a second, so that he lands where the tilt does not hide him."""
_FALLING = 16
_ONLOOKERS = ("levy", "archer", "swordsman", "spearman", "levy", "crossbowman")


def _prop(kind: str, x: float, y: float, length: float = 0) -> dict[str, object]:
    x, y = MIDDLE[0] + x, MIDDLE[1] + y
    return {"kind": kind, "at": [x, y]} | ({"to": [x + length, y]} if length else {})


def level() -> Level:
    x, y = MIDDLE
    props = [
        _prop("tilt", -11, 0, 22),
        *(_prop("stand", across, -7.5) for across in (-4.1, 4.1)),
        *(_prop("fence", across, -4.6, 21) for across in (-30, 9)),
        _prop("fence", -30, 6.5, 60),
        *(_prop("banner", across, -5.2) for across in (-8.8, 8.8)),
        *(
            _prop("tent", way * a, b)
            for way in (-1, 1)
            for a, b in ((13, -10), (17.5, -8.5), (22, -10))
        ),
    ]
    features = [
        {"terrain": "road", "line": [[x - 17, y], [x + 17, y]], "width": 6},
        {"terrain": "woods", "polygon": [[0, 0], [100, 0], [100, 20], [50, 19], [0, 20]]},
    ]
    field = {"size": [100, 70], "features": features, "props": props}
    sides = [{"name": "Lists", "squads": [{"troop": "knight", "at": [x - START, y]}]}]
    return Level.model_validate({"name": "The lists", "field": field, "sides": sides})


class Lists:
    """Bodies 0 and 1 are the riders, 2 and 3 their horses, and the rest look on."""

    def __init__(self, troops: tuple[Troop, Troop], liveries: tuple[int, int]) -> None:
        horses = [troop.mount for troop in troops if troop.mount]
        kinds: tuple[Troop | Mount, ...] = (*troops, *horses, *map(Troop.named, _ONLOOKERS))
        self._cast = Cast((), kinds, troops[0].weapons[:1])
        self._waiting = bodies = ShownBodies.blank(4 + len(crowd := _crowd()))
        for row, (x, y, kind, livery) in enumerate(crowd, 4):
            body = bodies[row]
            body["x"], body["y"], body["kind"], body["livery"] = x, y, 4 + kind, livery
            body["heading_x"], body["heading_y"] = (MIDDLE[0] - x) / 40, 1
        for row in range(4):
            body, way = bodies[row], _way(row)
            body["kind"], body["livery"], body["is_mount"] = row, liveries[row % 2], row >= 2
            body["x"], body["y"] = MIDDLE[0] - way * START, MIDDLE[1] + way * _LANE
            body["heading_x"] = body["aim_x"] = way
            body["rider" if row >= 2 else "mount"] = row ^ 2
        bodies["weapon"][:2] = 0
        bodies["radius"] = [radius_of(kinds[kind]) for kind in bodies["kind"]]
        bodies["hit_points"] = 1

    def frame(self, tick: int, began: int = 0, blows: Pass | None = None) -> Frame:
        """With no `blows` they wait at their ends. Else the pass `began` at that tick."""
        bodies = self._waiting.copy()
        if blows:
            ticks_in = min(tick - began, HALTED)
            for rider in (0, 1):
                _ride(bodies, rider, ticks_in, began, blows[rider], blows[1 - rider])
        return Frame(tick, self._cast, bodies, Missiles.blank(0), (), (), None)


def events(frame: Frame, blows: Pass) -> list[Event]:
    """What happens in the frame of the clash."""
    happenings = []
    for rider, blow in enumerate(blows):
        foe = 1 - rider
        happenings.append((Happening.CHARGE if blow.made else Happening.COMMAND, rider, blow.hit))
        if blow.breaks:
            happenings.append((Happening.LANCE_BROKE, rider, True))
        if blow.unhorses:
            happenings.append((Happening.UNHORSED, foe, True))
        elif blow.hit:
            happenings.append((Happening.STAY_ON, foe, True))
    x, y = frame.bodies["x"].tolist(), frame.bodies["y"].tolist()
    return [Event(frame.tick, what, n, 1 - n, x[n], y[n], ok) for what, n, ok in happenings]


def _way(row: int) -> int:
    """The player rides east."""
    return -1 if row % 2 else 1


def _crowd() -> list[tuple[float, float, int, int]]:
    dice = Random(4)
    return [
        (
            MIDDLE[0] + way * (10 + n * 0.62 + dice.uniform(-0.15, 0.15)),
            MIDDLE[1] - 5.4 - n % 2 * 0.9 - dice.random() * 0.3,
            dice.randrange(len(_ONLOOKERS)),
            dice.choice((0, 1, 2, 3, 5, 6)),
        )
        for way in (-1, 1)
        for n in range(22)
        if dice.random() < 0.8
    ]


def _gone(tick: float) -> float:
    """The metres ridden: hard up to the clash, and then drawing rein."""
    if tick <= CLASH:
        return (START - _MEETING) * math.pow(max(0, tick - SPURRED) / (CLASH - SPURRED), 1.7)
    braking = min((tick - CLASH) / (HALTED - CLASH), 1)
    return START - _MEETING + (_MEETING + _OVERRUN) * (1 - math.pow(1 - braking, 1.8))


def _ride(bodies: Table, rider: int, tick: int, began: int, dealt: Blow, taken: Blow) -> None:
    man, horse, way = bodies[rider], bodies[rider + 2], _way(rider)
    for body in (man, horse):
        body["x"] += way * _gone(tick)
        body["stride"], body["speed"] = _gone(tick), (_gone(tick + 1) - _gone(tick)) / TICK
    if tick < SPURRED:
        horse["pose"], horse["pose_from"], horse["pose_until"] = Pose.REAR, began, began + SPURRED
    elif dealt.made and SPURRED + 14 < tick < CLASH + 12:
        man["pose"], man["flags"] = Pose.COUCH, Flag.CHARGING
    if tick >= CLASH and dealt.breaks:
        man["weapon"], man["pose"] = NOBODY, Pose.IDLE
    if tick > CLASH and taken.unhorses:
        landing = (_TOSS + (_TOSS**2 + 2 * _GRAVITY * _SADDLE) ** 0.5) / _GRAVITY
        seconds = min((tick - CLASH) * TICK, landing)
        man["mount"] = horse["rider"] = NOBODY
        man["x"] = MIDDLE[0] - way * (_MEETING + _HURL * seconds)
        man["y"] += way * _ASIDE * seconds
        man["z"] = max(0, _SADDLE + (_TOSS - _GRAVITY * seconds / 2) * seconds)
        man["speed"], man["flags"], man["status"], man["pose"] = 0, 0, Status.PRONE, Pose.FALL
        man["pose_from"], man["pose_until"] = began + CLASH, began + CLASH + _FALLING
