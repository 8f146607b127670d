import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.bearings import unit_vector
from game.content.field import Battlefield
from game.content.ground import survey
from game.content.regions import label_regions
from game.content.shapes import Circle, Line, Polygon
from game.content.terrain import TERRAINS, Terrain

seeded = settings(max_examples=100, derandomize=True, database=None, deadline=None)


def ground(*features, size=(40, 40)):
    return survey(Battlefield.model_validate({"size": size, "features": features}))


def picture(surveyed):
    marks = {Terrain.GRASS: ".", Terrain.WALL: "#", Terrain.ROAD: "="}
    return ["".join(marks[TERRAINS[cell]] for cell in row) for row in surveyed.terrain]


def test_later_features_lie_on_top_and_square_walls_keep_their_size():
    wall = {"terrain": "wall", "polygon": [[2, 1], [5, 1], [5, 4], [8, 4], [8, 5], [2, 5]]}
    road = {"terrain": "road", "line": [[-5, 2.5], [50, 2.5]], "width": 1}
    for corners in (wall["polygon"], wall["polygon"][::-1]):
        assert picture(ground(wall | {"polygon": corners}, road, size=(10, 10)))[:6] == [
            "..........",
            "..###.....",
            "==========",
            "..###.....",
            "..######..",
            "..........",
        ]


@seeded
@given(st.floats(1, 39), st.floats(1, 39), st.floats(1, 39), st.booleans())
def test_the_thinnest_wall_is_one_piece_from_edge_to_edge(top, middle, bottom, as_polygon):
    path = [[top, 0], [middle, 17.3], [bottom, 40]]
    sliver = path + [[x + 0.01, y] for x, y in reversed(path)]
    shape = {"polygon": sliver} if as_polygon else {"line": path, "width": 0.01}
    wall = ~ground({"terrain": "wall", **shape}).passable
    assert wall[0].any() and wall[-1].any()
    assert len(set(label_regions(wall)[wall])) == 1


def test_a_hill_rises_smoothly_from_its_outline_to_its_height():
    hill = ground({"height": 5, "circle": [20.5, 20.5], "radius": 15})
    slope = hill.elevation[20, :21]
    assert slope[5] == 0 and slope[20] == hill.elevation.max() == 5
    steps = np.diff(slope)
    assert steps.min() >= 0
    assert max(steps[5], steps[-1]) < steps[12] / 4
    assert hill.terrain_at((20, 20)) is Terrain.GRASS


@pytest.mark.parametrize(
    ("shape", "distances", "bounds"),
    [
        (Circle((0, 0), 2), [-2, 3, 8], (-2, -2, 2, 2)),
        (Line(((0, 0), (0, 0), (6, 0)), 2), [-1, 3, 7], (-1, -1, 7, 1)),
        (Polygon(((-1, -2), (3, -2), (3, 4), (-1, 4))), [-1, 0, 5], (-1, -2, 3, 4)),
    ],
)
def test_shapes_measure_signed_distance(shape, distances, bounds):
    assert shape.distance(np.array([0.0, 3, 6]), np.array([0.0, 4, 8])).tolist() == distances
    assert shape.bounds == bounds


def test_regions_join_round_corners_but_not_across_them():
    rows = [".#.#.", ".#.#.", "...#.", "###.#"]
    regions = label_regions(np.array([[cell == "." for cell in row] for row in rows]))
    assert regions[0, 0] == regions[0, 2]
    assert len({regions[0, 0], regions[0, 4], regions[3, 3]}) == 3


def test_the_four_quarters_are_exact():
    vectors = [unit_vector(bearing) for bearing in (0, 90, 180, 270, 360, -90)]
    assert vectors == [(0, -1), (1, 0), (0, 1), (-1, 0), (0, -1), (-1, 0)]


@seeded
@given(st.floats(-720, 720))
def test_bearings_agree_with_trigonometry(bearing):
    angle = math.radians(bearing)
    assert unit_vector(bearing) == pytest.approx((math.sin(angle), -math.cos(angle)), abs=1e-14)
