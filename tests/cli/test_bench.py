import json

import pytest

from game.bench.armies import SHAPES, dense, maze
from game.cli.app import main


def test_a_level_is_timed_and_nothing_but_json_is_printed(capsys):
    with pytest.raises(SystemExit) as ending:
        main(["bench", "horse-thieves", "--seconds", "0.5", "--size", "1024x640", "--json"])
    report = json.loads(capsys.readouterr().out)
    times = report["frame_ms"]
    assert ending.value.code == 0
    assert report["fighters"] > 10
    assert 0 < times["median"] <= times["p99"] <= times["max"] >= times["mean"]


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_of_the_suite_has_the_fighters_asked_for(shape):
    assert [side.fighters for side in dense(120, SHAPES[shape]).sides] == [60, 60]


def test_the_maze_holds_its_army():
    assert maze(500).sides[0].fighters == 500
