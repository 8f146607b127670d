"""The lists of the tournament: the ground, the crowd and the two riders."""

from random import Random

from game.battle.frame import Cast, Frame, Missiles, ShownBodies
from game.battle.radii import radius_of
from game.content.definitions import Mount, Troop
from game.content.level import Level
from game.view.jousting import START, Runs, line_up, ride

MIDDLE = (50.0, 34.0)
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
            body = bodies[row]
            body["kind"], body["livery"], body["is_mount"] = row, liveries[row % 2], row >= 2
            body["rider" if row >= 2 else "mount"] = row ^ 2
        line_up(bodies, (0, 1), MIDDLE)
        bodies["weapon"][:2] = 0
        bodies["radius"] = [radius_of(kinds[kind]) for kind in bodies["kind"]]
        bodies["hit_points"] = 1

    def frame(self, tick: int, began: int = 0, runs: Runs | None = None) -> Frame:
        """With no `runs` they wait at their ends. Else the pass `began` at that tick."""
        bodies = self._waiting.copy()
        if runs:
            ride(bodies, runs, tick, began)
        return Frame(tick, self._cast, bodies, Missiles.blank(0), (), (), None)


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
