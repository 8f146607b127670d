"""Maps are drawn at two metres to a character. `S` is the start and `G` the goal."""

import math
from itertools import pairwise

import numpy as np
import pytest

from game.battle.battle import Battle
from game.battle.clock import TICK, TICKS_PER_SECOND
from game.battle.orders import Halt, Move, SetDrill, SetWeapons
from game.battle.vocabulary import NOBODY, Flag, Status
from game.content.drill import Formation, Gait
from game.content.ground import survey
from game.content.level import Level

LEGEND = {"#": "wall", "~": "water", "x": "stakes"}
OPEN_FIELD = {"size": [300, 200]}


def battle_on(field, *squads):
    level = Level.model_validate(
        {"name": "Drill", "field": field, "sides": [{"name": "Red", "squads": squads}]}
    )
    battle = Battle(level, 1)
    return level, battle, [tuple(squad.members) for squad in battle.frame().squads]


def drawn(picture):
    lines = picture.split()
    cells = [(2 * x, 2 * y, mark) for y, line in enumerate(lines) for x, mark in enumerate(line)]
    features = [
        {
            "terrain": LEGEND[mark],
            "polygon": [[x, y], [x + 1.9, y], [x + 1.9, y + 1.9], [x, y + 1.9]],
        }
        for x, y, mark in cells
        if mark in LEGEND
    ]
    spots = {mark: (x + 1, y + 1) for x, y, mark in cells}
    return (
        {"size": [2 * len(lines[0]), 2 * len(lines)], "features": features},
        spots["S"],
        spots["G"],
    )


def deepest_overlap(bodies):
    solid = bodies[(bodies["mount"] == NOBODY) & (bodies["status"] == Status.ACTIVE)]
    apart = np.hypot(*(solid[axis][:, None] - solid[axis] for axis in "xy"))
    overlap = solid["radius"][:, None] + solid["radius"] - apart
    return np.triu(overlap, 1).max()


def march(level, battle, seconds):
    """Every frame's bodies until all orders are done, each checked for walls and overlaps."""
    passable, track = survey(level.field).passable, []
    while any(plan.orders for plan in battle.frame().plans):
        assert battle.tick < seconds * TICKS_PER_SECOND, "they never got there"
        battle.step()
        bodies = battle.frame().bodies
        assert passable[bodies["y"].astype(int), bodies["x"].astype(int)].all()
        assert deepest_overlap(bodies) < 0.05
        track.append(bodies)
    return track


def farthest_from(bodies, goal):
    return np.hypot(bodies["x"] - goal[0], bodies["y"] - goal[1]).max()


GATE = """
    ..............#..............
    ..............#..............
    ..............#..............
    ..............#..............
    .............................
    ..............#..............
    ..............#..............
    ..............#..............
    .....S........#........G.....
    ..............#..............
    ..............#..............
    ..............#..............
    ..............#..............
"""
BLIND_ALLEY = """
    ..............................
    ..............................
    ..............................
    ........##########............
    .................#............
    .................#............
    .................#............
    ....S............#......G.....
    .................#............
    .................#............
    .................#............
    ........##########............
    ..............................
    ..............................
    ..............................
"""
MAZE = """
    ..........#.......~~..........
    ..........#.......~~..........
    ..........#.......~~..........
    .....S....#...#...~~....G.....
    ..........#...#...~~..........
    ..........#...#...~~..........
    ..........#...#...~~..........
    #####...###...#...~~..........
    ..............#...~~..........
    ..............#...............
    ..............#...............
    ..............#...~~..........
"""


@pytest.mark.parametrize("picture", [GATE, BLIND_ALLEY, MAZE], ids=["gate", "alley", "maze"])
@pytest.mark.parametrize(("troop", "count"), [("spearman", 24), ("lancer", 8), ("ogre", 3)])
def test_a_squad_finds_its_way_and_forms_up(picture, troop, count):
    field, start, goal = drawn(picture)
    squad = {"troop": troop, "count": count, "at": start, "facing": 90, "formation": "square"}
    level, battle, (fighters,) = battle_on(field, squad)
    assert battle.give(0, Move(fighters, goal)) is None
    march(level, battle, 90)
    for _ in range(5 * TICKS_PER_SECOND):
        battle.step()
    assert farthest_from(battle.frame().bodies, goal) < 7


def test_two_squads_pass_each_other_in_a_gate():
    field, west, east = drawn(GATE)
    squads = [{"troop": "swordsman", "count": 12, "at": at} for at in (west, east)]
    level, battle, (one, other) = battle_on(field, *squads)
    battle.give(0, Move(one, east))
    battle.give(0, Move(other, west))
    last = march(level, battle, 90)[-1]
    assert farthest_from(last[list(one)], east) < 8
    assert farthest_from(last[list(other)], west) < 8


@pytest.mark.parametrize(("troop", "count", "facing"), [("knight", 24, 60), ("pikeman", 5, 120)])
def test_friends_who_stand_in_the_way_let_a_rider_by(troop, count, facing):
    rider = {"troop": "lancer", "at": [41, 40], "facing": 90}
    friends = {"troop": troop, "count": count, "at": [50, 40], "facing": facing}
    level, battle, (riders, _) = battle_on(OPEN_FIELD, rider, friends)
    battle.give(0, Move(riders, (70, 40)))
    assert farthest_from(march(level, battle, 30)[-1][list(riders)], (70, 40)) < 3


def test_set_pikes_open_their_ranks_for_friends_on_foot():
    bows = {"troop": "archer", "count": 8, "at": [35, 40], "facing": 90, "formation": "loose"}
    hedge = {"troop": "pikeman", "count": 24, "at": [50, 40], "facing": 270}
    _, battle, (archers, pikes) = battle_on(OPEN_FIELD, bows, hedge)
    battle.give(0, SetWeapons(pikes))
    battle.give(0, Move(archers, (70, 40)))
    for _ in range(20 * TICKS_PER_SECOND):
        battle.step()
    last = battle.frame().bodies
    assert farthest_from(last[list(archers)], (70, 40)) < 8
    assert (last["flags"][list(pikes)] & Flag.SET).all()


def test_riders_go_round_stakes():
    field, start, goal = drawn(BLIND_ALLEY.replace("#", "x"))
    level, battle, (riders,) = battle_on(field, {"troop": "lancer", "count": 4, "at": start})
    whole = battle.frame().bodies["hit_points"].sum()
    battle.give(0, Move(riders, goal))
    last = march(level, battle, 60)[-1]
    assert farthest_from(last, goal) < 8
    assert last["hit_points"].sum() == whole


def test_a_place_out_of_reach_is_approached_and_the_order_ends():
    field, start, goal = drawn(GATE.replace("." * 29, "." * 14 + "#" + "." * 14))
    level, battle, (men,) = battle_on(field, {"troop": "levy", "count": 6, "at": start})
    battle.give(0, Move(men, goal))
    assert (march(level, battle, 30)[-1]["x"] > 22).all()


@pytest.mark.parametrize("formation", Formation)
@pytest.mark.parametrize("troop", ["pikeman", "knight"])
def test_a_march_ends_in_the_places_shown(formation, troop):
    squad = {"troop": troop, "count": 10, "at": [30, 100], "facing": 90, "formation": formation}
    level, battle, (fighters,) = battle_on(OPEN_FIELD, squad)
    move = Move(fighters, (80, 130), facing=(0, 1))
    places = battle.places(move)
    battle.give(0, move)
    march(level, battle, 60)
    for _ in range(4 * TICKS_PER_SECOND):
        battle.step()
    bodies = battle.frame().bodies[list(fighters)]
    misses = np.hypot(bodies["x"] - places[:, :1], bodies["y"] - places[:, 1:]).min(axis=1)
    assert misses.max() < 0.6
    assert (bodies["heading_y"] > 0.95).all()


def test_no_waypoint_is_skipped():
    level, battle, (rider,) = battle_on(OPEN_FIELD, {"troop": "raider", "at": [50, 50]})
    waypoints = [(90, 50), (90, 90), (60, 60), (60, 100), (100, 100)]
    for point in waypoints:
        battle.give(0, Move(rider, point), queued=True)
    track = iter(march(level, battle, 90))
    for point in waypoints:
        assert any(farthest_from(bodies, point) < 4 for bodies in track), point


def galloping(gait=Gait.GALLOP, troop="lancer", field=OPEN_FIELD):
    _, battle, (rider,) = battle_on(field, {"troop": troop, "at": [20, 100], "facing": 90})
    battle.give(0, SetDrill(rider, gait=gait))
    battle.give(0, Move(rider, (290, 100)))
    speeds = []
    for _ in range(6 * TICKS_PER_SECOND):
        battle.step()
        speeds.append(battle.frame().bodies["speed"][0])
    return battle, rider, speeds


def test_a_horse_takes_seconds_to_reach_a_gallop():
    speeds = galloping()[2]
    assert speeds[-1] > 8
    assert speeds[TICKS_PER_SECOND] < speeds[-1] / 2
    assert max(abs(after - before) for before, after in pairwise(speeds)) < 5 * TICK


def test_a_horse_takes_distance_to_stop():
    battle, rider, _ = galloping()
    start = battle.frame().bodies["x"][0]
    battle.give(0, Halt(rider))
    for _ in range(5 * TICKS_PER_SECOND):
        battle.step()
    stopped = battle.frame().bodies[0]
    assert stopped["speed"] == 0
    assert 6 < stopped["x"] - start < 14


def test_a_faster_horse_turns_wider():
    def overshoot(gait):
        battle, rider, _ = galloping(gait)
        start = battle.frame().bodies["x"][0]
        battle.give(0, Move(rider, (start, 190)))
        farthest = start
        for _ in range(6 * TICKS_PER_SECOND):
            battle.step()
            farthest = max(farthest, battle.frame().bodies["x"][0])
        return farthest - start

    walk, trot, gallop = map(overshoot, Gait)
    assert 1.5 * walk < trot < gallop / 2


@pytest.mark.parametrize("troop", ["lancer", "spearman"])
def test_terrain_changes_speed(troop):
    def speed(ground):
        return galloping(troop=troop, field=OPEN_FIELD | {"ground": ground})[2][-1]

    assert max(speed("mud"), speed("woods"), speed("stream")) < 0.9 * speed("grass")


def test_squads_written_on_one_spot_begin_apart():
    squads = [{"troop": troop, "count": 20, "at": [1, 1]} for troop in ("knight", "levy", "ogre")]
    bodies = battle_on({"size": [60, 60]}, *squads)[1].frame().bodies
    assert deepest_overlap(bodies) < 0.05
    assert math.isfinite(bodies["x"].sum()) and min(bodies["x"].min(), bodies["y"].min()) > 0
