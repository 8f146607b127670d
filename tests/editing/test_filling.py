import pytest

from game.editing import filling
from game.editing.draft import Draft
from game.editing.forms import page_of
from game.editing.starter import starter
from game.editing.typed_values import from_typed

HERE = (50, 50)
KNIGHTS, FRIENDS, WHEN = (
    ("sides", 0, "squads", 0),
    ("sides", 1, "squads", 1),
    ("triggers", 0, "when"),
)


@pytest.fixture
def draft(tmp_path):
    draft = Draft(tmp_path / "ford.json", starter(tmp_path / "ford.json").encode())
    with draft.change() as sheet:
        sheet.put(("zones", "ford"), {"circle": [88, 50], "radius": 9})
    return draft


def entry(draft, *steps):
    page = page_of(draft.data, steps[:-1])
    return next(each for each in page.entries + page.spare if each.steps == steps)


def fill(draft, steps, value):
    with draft.change() as sheet:
        filling.fill(sheet, entry(draft, *steps), value, HERE)


def add_to(draft, *steps):
    with draft.change() as sheet:
        return filling.add_to(sheet, entry(draft, *steps), HERE)


def test_a_default_is_not_written(draft):
    fill(draft, (*KNIGHTS, "formation"), "line")
    assert "formation" not in draft.text


def test_a_trigger_offers_to_bring_squads_on_only_while_there_are_reserves(draft):
    trigger = add_to(draft, "triggers")
    assert entry(draft, *trigger, "bring") in page_of(draft.data, trigger).entries
    fill(draft, (*FRIENDS, "reserve"), False)
    assert entry(draft, *trigger, "bring") in page_of(draft.data, trigger).spare


def test_a_rule_offers_its_numbers_first(draft):
    fill(draft, ("rules",), {"based_on": "2e", "pinned": {}})
    offered = [each.steps[-1] for each in page_of(draft.data, ("rules", "pinned")).spare]
    assert offered[:3] == ["in_force", "damage", "heave"]


def test_an_objective_has_the_keys_that_its_goal_needs(draft):
    aim = add_to(draft, "sides", 0, "objectives")
    for goal in ("hold", "task", "escort", "survive", "reach"):
        fill(draft, (*aim, "goal"), goal)
        assert draft.level.sides[0].objectives[0].goal == goal
    written = draft.data["sides"][0]["objectives"][0]
    assert written == {"goal": "reach", "text": "Get through", "zone": "ford", "who": "Company"}


def test_a_condition_changes_from_one_test_to_another(draft):
    for test in ("inside", "all", "unless", "losses", "did", "near"):
        fill(draft, (*WHEN, "test"), test)
        assert list(draft.data["triggers"][0]["when"]) == [test]
        assert not draft.faults


def test_a_new_name_is_used_wherever_the_old_one_was(draft):
    fill(draft, (*WHEN, "test"), "inside")
    fill(draft, (*FRIENDS, "id"), "relief")
    with draft.change() as sheet:
        filling.rename(sheet, ("zones", "ford"), "crossing")
        filling.rename(sheet, ("troops", "brigand"), "outlaw")
    (trigger,) = draft.level.triggers
    assert (trigger.bring, trigger.when.inside) == (("relief",), "crossing")
    assert draft.level.sides[1].squads[0].troop.name == "Outlaw"


def test_only_one_side_is_the_players(draft):
    fill(draft, ("sides", 1, "player"), True)
    assert [side.player for side in draft.level.sides] == [False, True]


def test_a_definition_starts_from_what_it_inherits(draft):
    fill(draft, ("rules",), {"based_on": "2e", "charge": {}})
    inherited = {
        ("troops", "brigand", "hit_points"): draft.level.troops["brigand"].hit_points,
        ("troops", "brigand", "weapons"): [w.look for w in draft.level.troops["brigand"].weapons],
        ("rules", "charge", "to_hit"): draft.level.rules.charge.to_hit,
    }
    for steps, value in inherited.items():
        assert filling.first_value(draft.data, entry(draft, *steps), HERE) == value


def add(draft, *steps):
    with draft.change() as sheet:
        sheet.put(steps, filling.first_value(draft.data, entry(draft, *steps), HERE))


@pytest.mark.parametrize(
    ("base", "key"), [("knight", "mount"), ("paladin", "mount"), ("ogre", "weapons")]
)
def test_to_write_out_an_inherited_mount_or_weapon_changes_nothing(draft, base, key):
    with draft.change() as sheet:
        sheet.put(("troops", base), {"based_on": base, "morale": 5})
        sheet.put(("troops", "heir"), {"based_on": base})
    before = draft.level.troops["heir"]
    add(draft, "troops", "heir", key)
    assert key in draft.data["troops"]["heir"] and draft.level.troops["heir"] == before


def test_a_borrowed_rule_starts_from_the_numbers_of_its_lender(draft):
    fill(draft, ("rules",), {"based_on": "2e", "unseating-blow": {"from": "wsg"}})
    before = draft.level.rules.unseating_blow.foot_length
    add(draft, "rules", "unseating-blow", "foot_length")
    assert draft.data["rules"]["unseating-blow"]["foot_length"] == before


def test_a_trigger_is_renamed_everywhere_though_squads_share_its_id(draft):
    with draft.change() as sheet:
        for steps in (KNIGHTS, ("sides", 1, "squads", 0), ("triggers", 0)):
            sheet.put((*steps, "id"), "van")
        sheet.append(("triggers",), {"when": {"since": "van"}, "say": "On!"})
    fill(draft, ("triggers", 0, "id"), "horn")
    assert draft.level.triggers[1].when.since == "horn"


@pytest.mark.parametrize(
    ("key", "typed", "value"),
    [
        ("count", " 7.0 ", 7),
        ("at", "[12.5; 40]", [12.5, 40]),
        ("count", "", None),
    ],
)
def test_typed_numbers_are_read_kindly(draft, key, typed, value):
    assert from_typed(entry(draft, *KNIGHTS, key), typed) == value


@pytest.mark.parametrize(("typed", "limit"), [("-3", "at least 1"), ("1e9", "at most")])
def test_a_number_out_of_bounds_is_refused_with_its_limit(draft, typed, limit):
    with pytest.raises(ValueError, match=limit):
        from_typed(entry(draft, *KNIGHTS, "count"), typed)


@pytest.mark.parametrize(("key", "typed"), [("count", "many"), ("count", "nan"), ("at", "5")])
def test_what_is_no_number_is_refused(draft, key, typed):
    with pytest.raises(ValueError, match="write it as"):
        from_typed(entry(draft, *KNIGHTS, key), typed)
