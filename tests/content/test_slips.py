"""The usual slips, each told by its cause."""

import json
import re
from pathlib import Path

import pytest

from game.content.loading import check_level, lesser_faults, load_level
from game.editing.starter import starter

STARTER = starter(Path("ford.json"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("true}", "True}", "in small letters"),
        ('"wedge"', "“wedge”", "straight double quotes"),
        ('"wedge"', 'wedge"', "a double quote is missing"),
        ('"knight"', '"knight', "a double quote is missing"),
        ("Riders,", '"Riders",', "a double quote inside text"),
        ("[20, 50]", "(20, 50)", "[square brackets]"),
        ("[20, 50]", "[20,, 50]", "a comma too many"),
        ("[20, 50]", "20, 50]", "this ] cannot close the { on line"),
        ("// or oa", "# or oa", "a comment begins with //"),
        ('"width": 6', '"width": 6,5', "write numbers like"),
        ('"width": 6', '"width":\xa06', "no-break space"),
        ("// A level", "```json\n//", "take out this line"),
        ('"count": 14', '"count": 14, "morale": 9', "not go here, but in a troop or in a mount"),
        ('"troops"', '"props": [], "troops"', "`props` does not go here, but in `field`"),
        ('"troop": "knight"', '"troops": "knight"', "did you mean `troop`?"),
        ('"troop": "knight"', '"troop": "knight", "mount": "pony"', '{"based_on": …, "mount": …}'),
        ('"knight"', '"dragon"', "`goblin`, `ogre`, `brigand`"),
        ('"woods"', '"forest"', "did you mean `woods`?"),
        ('"woods"', '"hill"', "give a `height`"),
        ('"after"', '"time"', "did you mean `after`?"),
        ("30}", '30, "beaten": "Company"}', "one of `after` or `beaten`; join tests with `all`"),
        ("270", '"west"', "270 west"),
        (', "reserve": true', "", 'give that squad "reserve": true'),
        ('["friends"]', '"friends"', "must be a list"),
        ('"2e"', '{"based_on": "2e", "pinned": false}', "with any of `in_force`"),
        ('"2e"', '{"based_on": "2e", "lance": {"in_force": false}}', "no `in_force` to switch"),
        ('"troops"', '"charge": {"damage": 2}, "troops"', 'not go here, but in "rules"'),
        ('"size"', '"light": "night", "size"', "did you mean `dark`?"),
        ('"size"', '"props": [{"kind": "cottage", "at": [20, 50]}], "size"', "inside `cottage`"),
    ],
)
def test_a_slip_is_one_fault_that_names_its_cause(faults_of, old, new, message):
    (fault,) = faults_of(STARTER.replace(old, new))
    assert message in fault.message


def ruled(rule):
    return '"2e"', f'{{"based_on": "2e", {rule}}}'


def armed(weapon):
    return '"morale": 11', f'"weapons": ["club", {{"based_on": {weapon}}}]'


@pytest.mark.parametrize(
    ("change", "blamed", "message"),
    [
        (ruled('"Pinned": {"damage": "3d6"}'), '"Pinned"', 'add "in_force": true'),
        (ruled('"shield-side": {"cover": 2}'), '"shield-side"', "give it a `variant`"),
        (ruled('"lance": {"summary": "By $timse."}'), '"By', "did you mean `$times`?"),
        (ruled('"lance-breakage": {"save": 75}'), "75", "give 1 to 20"),
        (ruled('"fragile-goods": {"glass": 50}'), "50", "give 1 to 20"),
        (ruled('"rope-trap": {"notice_lit": 50}'), "50", "a chance in 6"),
        (ruled('"common-ground": {"gallop": 0.1}'), "0.1", "more than `gallop`, 0.1"),
        (ruled('"pull-down": {"slow_speed": 99}'), "99", "more than `fast_speed`"),
        (armed('"long-sword", "rate": 2'), "2}", "make `rate` 0"),
        (armed('"spear", "ranges": [5, 10, 15]'), "[5", "make `ranges` null"),
        (armed('"long-bow", "ammunition": 0'), "0}", "give it `ammunition`"),
        (('"morale": 11', '"mount": {"based_on": "pony", "hovers": true}'), '"hovers"', "flies"),
        (('"morale": 11', '"free_rein_weapon": "spear"'), '"free_', "without the trait"),
        (('"count": 14', '"count": 14, "orders": [{"do": "shoot"}]'), '"shoot"', "a weapon to"),
    ],
)
def test_what_is_futile_is_reported_where_it_stands_and_still_plays(write, change, blamed, message):
    path = write(STARTER.replace(*change))
    assert load_level(path).name == "Ford"
    (fault,) = lesser_faults(path)
    assert message in fault.message and fault.source[fault.column - 1 :].startswith(blamed)
    assert "Pinned" not in fault.steps, "the editor finds a page by its proper spelling"


@pytest.mark.parametrize(
    "change",
    [
        ruled('"pinned": {"in_force": true, "damage": "3d6", "summary": "$damage, or $5"}'),
        ruled('"lance-breakage": {"save": 21}'),
        ruled('"gait-penalty": {"in_force": false, "slow": -2}'),
        ruled('"shield-side": {"variant": "covers-mount", "cover": 2}'),
        ('"morale": 11', '"mount": {"based_on": "nightmare", "flies": false}'),
        ('"horse-archer"', '"horse-archer", "orders": [{"do": "shoot"}]'),
    ],
)
def test_what_is_meant_is_not_taken_for_futile(write, change):
    assert lesser_faults(write(STARTER.replace(*change))) == ()


def test_a_lost_bracket_is_blamed_on_the_line_that_lacks_it_or_the_next(faults_of):
    for closer in list(re.finditer(r"[\]}]", STARTER))[:-1]:
        before, after = STARTER[: closer.start()], STARTER[closer.end() :]
        (fault,) = faults_of(before + after)
        between = (before + after).split("\n")[before.count("\n") + 1 : fault.line - 1]
        assert f"add a {closer[0]}" in fault.message and fault.line > before.count("\n")
        assert all(line.strip()[:2] in ("", "//") for line in between), fault


@pytest.mark.parametrize(
    ("old", "new", "reach_is_judged"),
    [
        ('"levy"', '"levi"', True),
        ('"count": 5, "at"', '"cuont": 5, "at"', True),
        ('"sides"', '"Side"', True),
        ('"facing": 270', '"facing": []', True),
        ('"1d6+1"', '"lots"', True),
        ('"width": 6', '"width": -6', False),
        ("[20, 50]", "[-20, 50]", False),
    ],
)
def test_faults_of_story_and_reach_are_told_along_with_a_slip(
    ford, faults_of, old, new, reach_is_judged
):
    ford["field"]["features"][0]["terrain"] = "water"
    ford["zones"] = {"far": {"circle": [140, 50], "radius": 5}}
    ford["sides"][0]["objectives"] = [{"goal": "reach", "zone": "far", "count": 5, "text": "Go"}]
    ford["triggers"] = [{"id": "a", "speaker": "Scout"}]
    text = json.dumps(ford)
    reach, story = (fault.message for fault in faults_of(text, check_level))
    messages = [fault.message for fault in faults_of(text.replace(old, new), check_level)]
    assert story in messages and (reach in messages) == reach_is_judged
    assert len(messages) == 2 + reach_is_judged


def test_a_campaign_is_not_taken_for_a_broken_level(faults_of):
    (fault,) = faults_of({"title": "War", "company": [], "chapters": [{"battle": "a.json"}]})
    assert "this is a campaign, not a level" in fault.message
