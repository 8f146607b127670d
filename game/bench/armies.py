"""Levels to time: two dense armies of any size, in several shapes."""

from itertools import cycle
from math import ceil, sqrt
from typing import Any, NamedTuple

from game.content.level import Level

_BETWEEN_ARMIES, _MARGIN = 32, 30
_MIXED = ("lancer", "spearman", "archer")


class Shape(NamedTuple):
    troops: tuple[str, ...] = _MIXED
    squad: int = 25
    """The most in one squad."""
    behaviour: str = "assault"
    rules: str = "2e"
    light: str = "lit"
    obstacles: bool = False


USUAL = Shape()
SHAPES = {
    "all cavalry": Shape(("lancer", "knight")),
    "all archers": Shape(("archer", "horse-archer")),
    "woods and walls": Shape(obstacles=True),
    "darkness": Shape(light="dark"),
    "fliers": Shape(("griffon-rider", "spearman", "archer")),
    "one huge squad": Shape(("spearman",), squad=10_000),
    "single fighters": Shape(squad=1),
    "best tactics": Shape(behaviour="auto"),
    **{book: Shape(rules=book) for book in ("oa", "dsg", "wsg", "bx", "majestic", "dark-eye")},
}


def dense(fighters: int, shape: Shape = USUAL) -> Level:
    each_side = fighters // 2
    squads = max(ceil(each_side / shape.squad), len(shape.troops))
    pitch = 2 + 3 * ceil(sqrt(each_side / squads))
    lines = ceil(sqrt(squads / 6))
    abreast = ceil(squads / lines)
    width, depth = _BETWEEN_ARMIES + 2 * (lines * pitch + _MARGIN), abreast * pitch + 2 * _MARGIN

    def army(name: str, way: int) -> dict[str, Any]:
        return {
            "name": name,
            "player": way == 1,
            "squads": [
                {
                    "troop": troop,
                    "count": (each_side + n) // squads,
                    "at": [
                        width / 2 - way * (_BETWEEN_ARMIES / 2 + (n // abreast + 0.5) * pitch),
                        _MARGIN + (n % abreast + 0.5) * pitch,
                    ],
                    "facing": 90 * way,
                    "formation": "square",
                    "behaviour": shape.behaviour,
                    "torches": shape.light == "dark",
                }
                for n, troop in zip(range(squads), cycle(shape.troops))
            ],
        }

    features = _obstacles(width / 2, depth) if shape.obstacles else []
    field = {"size": [width, depth], "light": shape.light, "features": features}
    sides = [army("Red", 1), army("Blue", -1)]
    return Level.model_validate(
        {"name": "Dense", "rules": shape.rules, "field": field, "sides": sides}
    )


def _obstacles(x: float, depth: int) -> list[dict[str, Any]]:
    walls = [_wall((x, y), (x, y + 14)) for y in range(0, depth - 14, 24)]
    woods = [{"terrain": "woods", "circle": [x + 8, y], "radius": 9} for y in range(0, depth, 40)]
    return woods + walls


def _wall(*points: tuple[float, float]) -> dict[str, Any]:
    return {"terrain": "wall", "line": points, "width": 2}


MAZE_GOAL = (380.0, 100.0)


def maze(fighters: int) -> Level:
    """An army at the west end of a field crossed by walls, with gaps at alternate ends."""
    walls = [
        _wall((x, 20 * (n % 2)), (x, 180 + 20 * (n % 2))) for n, x in enumerate(range(100, 340, 24))
    ]
    squads = [
        {"troop": troop, "count": 25, "at": [25 + n // 10 * 30, 14 + n % 10 * 19], "facing": 90}
        for n, troop in zip(range(fighters // 25), cycle(_MIXED))
    ]
    sides = [
        {"name": "Red", "player": True, "squads": squads},
        {"name": "Blue", "squads": [{"troop": "levy", "at": [395, 5], "behaviour": "wait"}]},
    ]
    field = {"size": [400, 200], "features": walls}
    return Level.model_validate({"name": "Maze", "field": field, "sides": sides})
