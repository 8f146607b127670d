"""However a level is mangled, it either loads or is refused with faults that point into it."""

import json
import re
from datetime import timedelta
from pathlib import Path

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.content.ground import survey
from game.content.loading import ContentError, check_level
from game.paths import LEVELS

MANUAL = (Path(__file__).parents[2] / "docs" / "levels.md").read_text("utf-8")
ORIGINALS = re.findall(r"```json\n(.*?)```", MANUAL, re.DOTALL) + [
    path.read_text("utf-8") for path in sorted(LEVELS.glob("*.json"))
]
TOKEN = re.compile(r'"[^"\n]*"|[\w.-]+|\S')
WORDS = sorted({token for text in ORIGINALS for token in TOKEN.findall(text) if token[0] == '"'})
ODDITIES = [
    *["null", "true", "0", "-1", "0.001", "1e-320", "1e+308", "NaN", "-Infinity", "1999"],
    *["[]", "{}", "[[]]", "[0,0]", "[1,2,3]"],
    *['""', '" "', '"\\u0000"', '"\\ud800"', '"9d99999"', '"wall"', '"[key]"', "9" * 40],
    *['{"based_on": "knight"}', '{"based_on": []}', '{"based_on": "oa", "charge": {"from": 1}}'],
]
mutants = settings(
    max_examples=300,
    derandomize=True,
    database=None,
    deadline=timedelta(seconds=20),
    suppress_health_check=list(HealthCheck),
)


def assert_loads_or_is_refused(path, text):
    try:
        level = check_level(path)
    except ContentError as error:
        assert error.faults
        for fault in error.faults:
            assert 1 <= fault.line <= len(re.split("\r\n?|\n", text))
            assert 1 <= fault.column <= len(fault.source) + 1
            assert len(str(fault).splitlines()) == 1
    else:
        assert survey(level.field).elevation.min() >= 0
        assert json.loads(level.model_dump_json())["name"] == level.name


@mutants
@given(st.sampled_from(ORIGINALS), st.randoms(use_true_random=False))
def test_swapped_keys_and_values(write, text, random):
    for _ in range(random.randint(1, 3)):
        token = random.choice([each for each in TOKEN.finditer(text) if each[0] not in "{}[]:,"])
        is_key = text[token.end()] == ":"
        new = random.choice(WORDS if is_key else random.choice([WORDS, ODDITIES]))
        text = text[: token.start()] + new + text[token.end() :]
    assert_loads_or_is_refused(write(text), text)


@mutants
@given(st.sampled_from(ORIGINALS), st.randoms(use_true_random=False), st.text(max_size=3))
def test_spliced_text(write, text, random, noise):
    start = random.randrange(len(text))
    text = text[:start] + noise + text[start + random.choice([0, 1, 5, 50]) :]
    assert_loads_or_is_refused(write(text), text)
