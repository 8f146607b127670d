import re
from pathlib import Path

import pytest

from game.content.loading import ContentError, check_level
from game.content.reference import with_reference
from game.content.schema import level_schema

MANUAL = (Path(__file__).parents[2] / "docs" / "levels.md").read_text("utf-8")
EXAMPLES = re.findall(r"```json\n(.*?)```", MANUAL, re.DOTALL)


def test_the_field_reference_is_current():
    assert with_reference(MANUAL) == MANUAL, "run python -m game.content.reference docs/levels.md"


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_the_examples_are_sound(write, example):
    assert len(check_level(write(example)).sides) == 2


def test_the_fault_shown_is_the_one_reported(write, tmp_path, monkeypatch):
    write(EXAMPLES[0].replace("knight", "knigt"), "ford.json")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ContentError) as refusal:
        check_level("ford.json")
    assert str(refusal.value) in MANUAL


def test_the_schema_describes_every_field_and_offers_the_shipped_names():
    schema = level_schema()
    for name, definition in {"Level": schema, **schema["$defs"]}.items():
        model = definition.get("anyOf", [definition])[-1]
        for key, field in model.get("properties", {}).items():
            referred = schema["$defs"].get(field.get("$ref", "").rpartition("/")[2], {})
            assert (referred | field).get("description"), f"{name}.{key}"
    assert "horse-archer" in schema["$defs"]["Troop"]["anyOf"][0]["anyOf"][0]["enum"]
    assert schema["$defs"]["Battlefield"]["properties"]["size"]["prefixItems"][0]["maximum"] == 2000
