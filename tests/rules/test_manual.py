import json
import re
from pathlib import Path

import pytest

from game.content.rulebook import Rulebook
from game.rules.ids import Rule
from game.rules.manual import with_tables

MANUAL = (Path(__file__).parents[2] / "docs" / "rules.md").read_text("utf-8")


def test_the_tables_are_current():
    assert with_tables(MANUAL) == MANUAL, "run python -m game.rules.manual docs/rules.md"


@pytest.mark.parametrize("rule", Rule)
def test_each_rule_has_a_table_that_names_every_book_once(rule):
    section = MANUAL.partition(f"\n### {rule}\n")[2].partition("\n#")[0]
    first_cells = "".join(re.findall(r"^\| (`.*?) \|", section, re.MULTILINE))
    assert sorted(re.findall("`(.*?)`", first_cells)) == sorted(Rulebook.library())


def test_the_example_is_a_sound_book():
    (example,) = re.findall(r"```json\n(.*?)```", MANUAL, re.DOTALL)
    assert Rulebook.model_validate(json.loads(example)).title == "Our table"
