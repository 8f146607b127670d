"""However a level is mangled, it either simulates or is refused with faults that point into it."""

import json
import random
import re
from pathlib import Path

import pytest

from game.batch import fight
from game.content.faults import ContentError
from game.content.library import level_files
from game.content.loading import check_level, load_level
from game.editing.starter import starter
from game.paths import LEVELS

DOCS = Path(__file__).parents[2] / "docs"
ORIGINALS = [
    starter(Path("starter.json")),
    *re.findall(r"```json\n(.*?)```", (DOCS / "levels.md").read_text("utf-8"), re.DOTALL),
    *(path.read_text("utf-8") for path in level_files(LEVELS, deep=True)),
]
TOKEN = re.compile(r'"[^"\n]*"|[\w.-]+|\S')
PAIR = re.compile(r'("\w+"): ("[^"\n]*"|[\w.-]+|\[[-\d., ]+\])')
PAIRS = sorted({pair for text in ORIGINALS for pair in PAIR.findall(text)})
WORDS = sorted({token for text in ORIGINALS for token in TOKEN.findall(text) if token[0] == '"'})
EXTREMES = ["0", "1", "0.001", "1e-320", "10", "25", "60", "200", "1999", "[0, 0]", "[10, 10]"]
ODDITIES = [
    *["null", "true", "-1", "1e+308", "NaN", "-Infinity", "[]", "{}", "[[]]", "[1,2,3]", *EXTREMES],
    *['""', '" "', '"\\u0000"', '"\\ud800"', '"9d99999"', '"wall"', '"[key]"', "9" * 40],
    *['{"based_on": "knight"}', '{"based_on": []}', '{"based_on": "oa", "charge": {"from": 1}}'],
]
MUTANTS = 100
FIGHTER_SECONDS = 300
"""Shared out, so that a skirmish is fought for many seconds and a great battle for one."""


def swap_tokens(text, dice):
    token = dice.choice([each for each in TOKEN.finditer(text) if each[0] not in "{}[]:,"])
    is_key = text[token.end() :].startswith(":")
    new = dice.choice(WORDS if is_key else dice.choice([WORDS, ODDITIES]))
    return text[: token.start()] + new + text[token.end() :]


def splice_text(text, dice):
    start, noise = (
        dice.randrange(len(text)),
        dice.choices('{}[]",:/*\\\n\r\0é9-', k=dice.randint(0, 3)),
    )
    return text[:start] + "".join(noise) + text[start + dice.choice([0, 1, 5, 50]) :]


def borrow_values(text, dice):
    """From the same key in any level, or else an extreme: most of these are sound."""
    pair = dice.choice(list(PAIR.finditer(text)))
    others = [value for key, value in PAIRS if key == pair[1]] or [pair[2]]
    is_number = pair[2][0] in "[0123456789"
    new = dice.choice(EXTREMES if is_number and dice.random() < 0.5 else others)
    return text[: pair.start(2)] + new + text[pair.end(2) :]


def assert_faults_point_into(text, error):
    assert error.faults
    for fault in error.faults:
        assert 1 <= fault.line <= len(re.split("\r\n?|\n", text))
        assert 1 <= fault.column <= len(fault.source) + 1
        assert len(str(fault).splitlines()) == 1


@pytest.mark.parametrize("mutate", [swap_tokens, splice_text, borrow_values])
def test_a_mutant_is_refused_clearly_or_simulates(write, mutate):
    fought = 0
    for seed in range(MUTANTS):
        dice = random.Random(seed)
        text = dice.choice(ORIGINALS)
        for _ in range(dice.randint(1, 3)):
            text = mutate(text, dice)
        path, level = write(text), None
        try:
            level = load_level(path)  # what is out of reach still plays
            check_level(path)
        except ContentError as error:
            assert_faults_point_into(text, error)
        if level:
            seconds = max(1, min(FIGHTER_SECONDS / sum(each.fighters for each in level.sides), 10))
            assert 0 < fight(level, seed, seconds).seconds <= seconds + 0.05
            assert json.loads(level.model_dump_json())["name"] == level.name
            fought += 1
    assert 0 < fought < MUTANTS
