"""Changes to the text of a level touch nothing else in it."""

import copy
import random
import re

import pytest

from game.content.reading import parse
from game.editing.sheet import Sheet
from game.editing.starter import starter
from game.editing.tidy import WIDTH, tidy
from game.paths import LEVELS


@pytest.mark.parametrize(
    ("before", "method", "arguments", "after"),
    [
        ('{"a": 1 /* é */}', "put", (("a",), 2), '{"a": 2 /* é */}'),
        ('{"Armor Class": 1}', "put", (("armour_class",), 2), '{"Armor Class": 2}'),
        ('{"a": [1, /* y */ 2]}', "put", (("a",), [3, 4]), '{"a": [3, /* y */ 4]}'),
        ('{"a": {"b": 1}}', "put", (("a", "c"), "é"), '{"a": {"b": 1, "c": "é"}}'),
        ('{"a": null}', "put", (("a", "b"), 1), '{"a": {"b": 1}}'),
        ('{\n\t"a": 1 // one\n}', "put", (("b",), 2), '{\n\t"a": 1, // one\n\t"b": 2\n}'),
        ('{\n "a": 1,\n}', "put", (("b",), 2), '{\n "a": 1,\n "b": 2,\n}'),
        (
            '{\n "name": "",\n "sides": []\n}',
            "put",
            (("rules",), "bx"),
            '{\n "name": "",\n "rules": "bx",\n "sides": []\n}',
        ),
        ('{"a": []}', "append", (("a",), {"b": 1}), '{"a": [\n  {"b": 1}\n]}'),
        ('{"a": [ // none\n]}', "append", (("a",), 1), '{"a": [ // none\n  1\n]}'),
        ('{"a": [1, 3]}', "insert_after", (("a", 0), 2), '{"a": [1, 2, 3]}'),
        ('{"a": [1, 2, 3]}', "remove", (("a", 1),), '{"a": [1, 3]}'),
        ('{"a": [1, 2]}', "remove", (("a", 1),), '{"a": [1]}'),
        ('{"a": [\n  1\n]}', "remove", (("a", 0),), '{"a": []}'),
        ('{\n "a": 1, // one\n "b": 2\n}', "remove", (("b",),), '{\n "a": 1 // one\n}'),
        ('{"a": 1, // one\n "b": 2}', "remove", (("b",),), '{"a": 1 // one\n}'),
        ('{"a": 1}', "remove", (("b", 0),), '{"a": 1}'),
        ('{"a": 1}', "rename", (("a",), "b"), '{"b": 1}'),
        ('{"a": [1, /**/ 22]}', "swap", (("a", 0), ("a", 1)), '{"a": [22, /**/ 1]}'),
    ],
)
def test_a_change_is_written_as_a_person_would_write_it(before, method, arguments, after):
    sheet = Sheet(before)
    getattr(sheet, method)(*arguments)
    assert sheet.text == after


def test_long_values_are_wrapped():
    river = {"terrain": "water", "line": [[n * 10, n * 7.5] for n in range(60)], "width": 8}
    text = tidy({"size": [9, 9], "features": [river, river]}, "", 0)
    assert parse(text)["features"] == [river, river]
    assert max(map(len, text.split("\n"))) <= WIDTH


def containers(value, steps=()):
    if isinstance(value, dict | list):
        yield steps, value
        for step in value if isinstance(value, dict) else range(len(value)):
            yield from containers(value[step], (*steps, step))


def commented(text, dice):
    """With a numbered comment after some of its commas, brackets and values."""
    count = iter(range(10_000))
    forms = [" /* c{}; */", " // c{}; ], {{\n", "\n/* c{};\n, */ "]

    def remark(token):
        plain = token[0][0] in '"/' or dice.random() > 0.25
        return token[0] if plain else token[0] + dice.choice(forms).format(next(count))

    return re.sub(r'"(?:\\.|[^"\\])*"|//.*|[\d.]+|[][{},]', remark, text)


@pytest.mark.parametrize("seed", range(12))
def test_random_changes_give_the_same_data_as_they_would_to_a_dict_and_keep_comments(seed):
    dice = random.Random(seed)
    text = dice.choice([starter(LEVELS / "x.json"), (LEVELS / "the-ford.json").read_text("utf-8")])
    sheet = Sheet(commented(text, dice))
    expected, comments = parse(text), set(re.findall(r"c\d+;", sheet.text))
    for turn in range(60):
        steps, holder = dice.choice(list(containers(expected)))
        keys = list(holder) if isinstance(holder, dict) else list(range(len(holder)))
        plain = [key for key in keys if not isinstance(holder[key], dict | list)]
        value = dice.choice([5, 'a "b" \\ é', [], {}, [[1, 2], [3, 4]], [{"a": [{"b": 1}]}]])
        if plain and dice.random() < 0.6:
            sheet.remove((*steps, key := dice.choice(plain)))
            del holder[key]
        elif isinstance(holder, dict):
            sheet.put((*steps, f"key {turn}"), value)
            holder[f"key {turn}"] = copy.deepcopy(value)
        elif keys:
            sheet.insert_after((*steps, key := dice.choice(keys)), value)
            holder.insert(key + 1, copy.deepcopy(value))
        else:
            sheet.append(steps, value)
            holder.append(copy.deepcopy(value))
        assert sheet.data == expected
    assert set(re.findall(r"c\d+;", sheet.text)) == comments
