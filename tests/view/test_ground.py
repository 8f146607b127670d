"""The painted ground, and what stands on it."""

from itertools import combinations

import numpy as np
import pygame
import pytest
from pydantic import ValidationError

from game.content.field import Battlefield, PropKind, Season
from game.content.terrain import Terrain
from game.view.ground.painter import GroundPainter
from game.view.scenery.pieces import Piece
from game.view.scenery.planting import plant
from game.view.scenery.sheet import sheet_for
from tests.view.film import camera, differing, level, opening


def field(*features, **more):
    return Battlefield.model_validate({"size": [100, 60], "features": features, **more})


def patch(terrain, radius=12):
    return {"terrain": terrain, "circle": [50, 30], "radius": radius}


def painted(field, looking):
    return pygame.surfarray.array3d(GroundPainter(field).paint(looking)).astype(int)


def planted(field, piece):
    sheet = sheet_for(field.season)
    pieces = plant(field, sheet)
    return pieces[np.isin(pieces["picture"], sheet.pictures[piece])]


@pytest.mark.parametrize("season", Season)
def test_no_two_terrains_look_alike(season):
    looking = camera(zoom=10, size=(120, 80))
    pictures = {
        terrain: opening(level(season=season, features=[patch(terrain)]), looking)
        for terrain in Terrain
    }
    for first, second in combinations(Terrain, 2):
        assert differing(pictures[first], pictures[second]) > 1200, (first, second)


def test_pictures_painted_apart_join_without_a_seam():
    marsh, whole = field(patch("mud"), patch("stream", 6)), camera()
    left, top = whole.origin
    halves = [painted(marsh, whole.window((left - x, top), (240, 320), 16)) for x in (0, 240)]
    assert abs(np.concatenate(halves) - painted(marsh, whole)).max() <= 2


def test_a_hill_is_lit_from_the_west():
    looking = camera(zoom=8)
    hill = painted(field({"height": 5, "circle": [50, 30], "radius": 20}), looking)
    assert hill[140:180, 150:170].mean() > 1.2 * hill[300:340, 150:170].mean()


def test_a_thin_wall_is_masonry_and_a_thick_one_is_rock():
    thin = field({"terrain": "wall", "line": [[20, 30], [80, 30]], "width": 2})
    thick = field(patch("wall"))
    assert len(planted(thin, Piece.RAMPART)) > 100
    assert len(planted(thick, Piece.TOR)) > 10
    assert len(planted(thin, Piece.CRAG)) == len(planted(thick, Piece.RAMPART)) == 0


@pytest.mark.parametrize("season", Season)
def test_every_prop_is_drawn_in_every_season(season):
    looking = camera(zoom=12, size=(120, 100))
    bare = opening(level(season=season), looking)
    for kind in PropKind:
        end = {"to": [54, 32]} if kind in (PropKind.FENCE, PropKind.TILT) else {}
        props = [{"kind": kind, "at": [50, 30], **end}]
        assert differing(bare, opening(level(season=season, props=props), looking)) > 60, kind


def test_a_fence_runs_from_end_to_end():
    fenced = field(props=[{"kind": "fence", "at": [10, 10], "to": [19, 22]}])
    posts = planted(fenced, Piece.POST)
    assert (posts["x"].min(), posts["x"].max()) == (10, 19)
    assert len(planted(fenced, Piece.FENCE)) == len(posts) - 1 == 8


def test_a_prop_stands_in_for_the_wall_under_it():
    cottage = field(patch("wall", 2), props=[{"kind": "cottage", "at": [50, 30]}])
    assert len(planted(field(patch("wall", 2)), Piece.RAMPART))
    assert not len(planted(cottage, Piece.RAMPART))


@pytest.mark.parametrize(
    ("prop", "message"),
    [
        ({"kind": "fence"}, "`to` is missing"),
        ({"kind": "tent", "to": [5, 5]}, "only a `fence` or a `tilt`"),
        ({"kind": "tilt", "to": [500, 5]}, "off the field"),
    ],
)
def test_a_faulty_prop_is_refused(prop, message):
    with pytest.raises(ValidationError, match=message):
        field(props=[{"at": [1, 1], **prop}])
