import json

import pytest

from game.content.faults import ContentError
from game.content.loading import load_level


@pytest.fixture
def ford():
    """A sound level, as data to alter."""
    return {
        "name": "The Ford",
        "field": {
            "size": [160, 100],
            "features": [{"terrain": "stream", "line": [[80, 0], [76, 50], [84, 100]], "width": 6}],
        },
        "weapons": {"sabre": {"based_on": "long-sword", "damage": "1d6+1"}},
        "troops": {"outrider": {"based_on": "horse-archer", "armour_class": 5}},
        "sides": [
            {
                "name": "Red",
                "player": True,
                "squads": [{"troop": "outrider", "count": 5, "at": [20, 50], "facing": 270}],
            },
            {"name": "Blue", "squads": [{"troop": "levy", "at": [115, 50], "behaviour": "hold"}]},
        ],
    }


@pytest.fixture
def write(tmp_path):
    """Save data, text or bytes as a level file."""

    def write(level, name="level.json"):
        text = json.dumps(level, indent=1) if isinstance(level, dict | list) else level
        path = tmp_path / name
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    return write


@pytest.fixture
def faults_of(write):
    def faults_of(level, load=load_level):
        with pytest.raises(ContentError) as refusal:
            load(write(level))
        return refusal.value.faults

    return faults_of
