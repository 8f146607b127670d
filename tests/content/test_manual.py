import re
from pathlib import Path

import pytest

from game.batch import fight
from game.content.campaign_loading import check_campaign
from game.content.faults import ContentError
from game.content.library import level_files
from game.content.loading import check_level
from game.content.reading import Document
from game.content.reference import with_reference
from game.content.schema import (
    CAMPAIGN_SCHEMA_FILE,
    SCHEMA_FILE,
    campaign_schema,
    level_schema,
    schema_text,
)
from game.paths import LEVELS

MANUAL, STORIES, GUIDE = (
    (Path(__file__).parents[2] / "docs" / f"{page}.md").read_text("utf-8")
    for page in ("levels", "stories", "modding")
)
REFRESH = "run python -m game.content.reference docs/levels.md"
EXAMPLE = re.compile(r"```json\n(.*?)```", re.DOTALL)
EXAMPLES = EXAMPLE.findall(MANUAL + STORIES)


def test_the_field_reference_is_current():
    assert with_reference(MANUAL) == MANUAL, REFRESH


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_the_examples_are_sound(write, example):
    assert len(check_level(write(example)).sides) == 2


def test_the_guide_leads_to_a_new_troop_a_trigger_and_a_house_rule(write):
    text, troops, squad, trigger, rules = EXAMPLE.findall(GUIDE)
    name, levy = '"The ambush",\n', '"facing": 270}\n'
    text = text.replace(name, name + troops)
    assert check_level(write(text)).troops
    text = text.replace(levy, f"{levy},{squad}").replace(name, name + trigger + rules)
    level = check_level(write(text))
    assert level.sides[1].squads[1].troop.mount.name == "Hill pony"
    assert level.rules.source("lance-breakage").house == ("save",)
    run = fight(level, 1)
    assert run.winner and run.standing["Outlaws"] + run.lost["Outlaws"] == 17


def test_shipped_levels_carry_the_shipped_schema_and_it_is_current():
    assert SCHEMA_FILE.read_text("utf-8").strip() == schema_text(level_schema()), REFRESH
    for path in level_files(LEVELS, deep=True):
        assert (path.parent / Document(path).data["$schema"]).samefile(SCHEMA_FILE)


def test_the_shipped_campaign_carries_its_schema_and_it_is_current():
    assert CAMPAIGN_SCHEMA_FILE.read_text("utf-8").strip() == schema_text(campaign_schema()), (
        REFRESH
    )
    path = LEVELS / "campaign" / "campaign.json"
    assert (path.parent / check_campaign(path).schema_url).samefile(CAMPAIGN_SCHEMA_FILE)


@pytest.mark.parametrize(
    ("page", "file"), [(MANUAL, "ford.json"), (GUIDE, "ambush.json")], ids=["levels", "modding"]
)
def test_the_fault_shown_is_the_one_reported(write, tmp_path, monkeypatch, page, file):
    write(EXAMPLE.findall(page)[0].replace("knight", "knigt"), file)
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ContentError) as refusal:
        check_level(file)
    assert str(refusal.value) in page


@pytest.mark.parametrize("describe", [level_schema, campaign_schema])
def test_a_schema_describes_every_field_and_offers_the_shipped_names(describe):
    schema = describe()
    for name, definition in {"Level": schema, **schema["$defs"]}.items():
        model = definition.get("anyOf", [definition])[-1]
        for key, field in model.get("properties", {}).items():
            referred = schema["$defs"].get(field.get("$ref", "").rpartition("/")[2], {})
            assert (referred | field).get("description"), f"{name}.{key}"
    assert "horse-archer" in schema["$defs"]["Troop"]["anyOf"][0]["anyOf"][0]["enum"]
    assert schema["$defs"]["Battlefield"]["properties"]["size"]["prefixItems"][0]["maximum"] == 2000
