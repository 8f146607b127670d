"""What the reader makes of zones, objectives, triggers, conditions, orders and members."""

import json

import pytest

from game.content.loading import check_level, load_level

MILL = """{
  "name": "The mill",
  "field": {"size": [160, 100], "features": [], "props": []},
  "zones": {
    "camp": {"polygon": [[2, 20], [40, 20], [40, 80], [2, 80]]},
    "mill": {"circle": [90, 50], "radius": 12}},
  "sides": [
    {"name": "Company", "player": true, "deploy": "camp",
     "objectives": [
       {"id": "taken", "goal": "rout", "who": "guards", "text": "Clear the mill"},
       {"id": "held", "goal": "hold", "zone": "mill", "seconds": 45, "since": "taken",
        "text": "Hold"},
       {"id": "whole", "goal": "protect", "losses": 1, "optional": true, "text": "Live"}],
     "squads": [{"id": "riders", "troop": "knight", "count": 6, "at": [20, 50]}]},
    {"name": "Robbers", "squads": [
      {"id": "guards", "troop": "levy", "count": 10, "at": [90, 50]},
      {"id": "mules", "mount": "mule", "count": 2, "at": [150, 90]},
      {"id": "relief", "troop": "lancer", "count": 3, "at": [154, 10], "reserve": true,
       "orders": [{"do": "move", "to": [110, 15]}, {"do": "charge", "target": "Company"}]}]}],
  "triggers": [
    {"id": "horn", "when": {"since": "taken", "after": 5}, "bring": ["relief"], "say": "Lancers!"}]
}"""
WHEN = '{"since": "taken", "after": 5}'
ROUT = '"goal": "rout", "who": "guards"'
GUARDS = '"count": 10'
CHARGE = '"do": "charge", "target": "Company"'
RIVER = '"features": [{"terrain": "water", "line": [[60, 0], [60, 100]], "width": 4}]'


def mill(*changes):
    text = MILL
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert text.count(old) == 1
        text = text.replace(old, new)
    return text


def moat(x, y):
    ring = [
        [x - 15, y - 15],
        [x + 15, y - 15],
        [x + 15, y + 15],
        [x - 15, y + 15],
        [x - 15, y - 15],
    ]
    return '"features": []', f'"features": [{{"terrain": "wall", "line": {ring}, "width": 1}}]'


MISTAKES = [
    # Names of nothing
    ('"who": "guards"', '"who": "gaurds"', '"gaurds"', "did you mean `guards`?"),
    ('"zone": "mill"', '"zone": "mil"', '"mil"', "no zone `mil`; did you mean `mill`?"),
    ('"deploy": "camp"', '"deploy": "hill"', '"hill"', "no zone `hill`"),
    (WHEN, '{"since": "takn"}', '"takn"', "no trigger or objective with the id `takn`"),
    ('["relief"]', '["relief", "guards"]', '"guards"]', "on the field from the start"),
    ('"target": "Company"', '"target": "Compny"', '"Compny"', "did you mean `Company`?"),
    (WHEN, '{"alarm": "guards"}', '"guards"', "no side `guards`"),
    ('"id": "horn"', '"id": "Held"', '"Held"', "names something else already"),
    ('"id": "mules"', '"id": "company"', '"company"', "names something else already"),
    (
        '"mill": {',
        '"Camp": {"circle": [9, 9], "radius": 2}, "mill": {',
        '{"circle": [9,',
        "already",
    ),
    # Keys that do not go together
    ('"seconds": 45, ', "", '{"id": "held"', "needs `seconds`"),
    (ROUT, ROUT + ', "zone": "mill"', '"zone"', "the goal `rout` takes no `zone`"),
    (WHEN, "{}", "{}", "needs `after` or `since`"),
    (WHEN, '{"after": 5, "inside": "mill"}', '"inside"', "takes only one of"),
    (WHEN, '{"after": 5, "who": "guards"}', '"who"', "`after` takes no `who`"),
    (WHEN, '{"all": []}', "[]", "at least 1"),
    (WHEN, '{"any": [{"unless": {"did": "charg"}}]}', '"charg"', "did you mean `charge`?"),
    (', "to": [110, 15]', "", '{"do": "move"', "needs `to`"),
    (CHARGE, CHARGE + ', "to": [5, 5]', '"to": [5', "`charge` takes no `to`"),
    ("[110, 15]", "[110, 150]", "[110, 150]", "off the field"),
    ('"circle": [90, 50]', '"circle": [900, 50]', '{"circle"', "off the field"),
    (', "bring": ["relief"]', "", "true", "no trigger has this squad's id"),
    (GUARDS, '"count": 1, "members": [{}, {}]', "[{}", "raise the squad's `count`"),
    (GUARDS, GUARDS + ', "members": [{"troop": "knight"}]', '"knight"', "be on foot if it is"),
    (GUARDS, GUARDS + ', "tethered": true', "true", "can be `tethered`"),
    ('"count": 2', '"count": 2, "orders": [{"do": "halt"}]', '"orders"', "a herd takes no"),
    # The wrong squads
    ('"who": "guards"', '"who": "riders"', '"riders"', "own side; name an enemy"),
    ('"who": "guards"', '"who": "mules"', '"mules"', "for a herd, use `capture`"),
    ('"seconds": 45', '"seconds": 45, "who": "Robbers"', '"Robbers"', "is an enemy"),
    (ROUT, '"goal": "capture", "who": "Company"', '"Company"', "own side"),
    (ROUT, '"goal": "capture", "who": "guards"', '{"id": "taken"', "has 0 mounts"),
    (ROUT, '"goal": "capture", "count": 6', "6", "needs 6, but the level has 5 mounts"),
    (ROUT, '"goal": "reach", "zone": "mill", "count": 7', "7", "the level has 6"),
    ('"seconds": 45', '"seconds": 45, "deadline": 30', "30", "allow more time"),
    (WHEN, '{"beaten": "mules"}', '"mules"', "is a herd"),
    (WHEN, '{"losses": 7}', "7", "the level has 6"),
    (WHEN, '{"inside": "mill", "who": "guards", "count": 11}', "11", "the level has 10"),
    ('"target": "Company"', '"target": "guards"', '"guards"', "own side"),
    ('"do": "charge"', '"do": "aid"', '"Company"', "only friends can be aided"),
    (CHARGE, '"do": "mount", "target": "guards"', '"guards"', "has no mounts"),
    # What can never happen
    (ROUT, ROUT + ', "since": "held"', '{"id": "taken"', "`taken` → `held` → `taken`"),
    (WHEN, '{"since": "horn"}', '{"id": "horn"', "`horn` → `horn`"),
    (WHEN, '{"all": [{"after": 1}, {"beaten": "Robbers"}]}', '{"id": "horn"', "waits for itself"),
    (WHEN, '{"near": "relief"}', '{"id": "horn"', "waits for itself"),
    (', "who": "guards"', "", '{"id": "horn"', "`horn` → `taken` → `horn`"),
    (WHEN, '{"since": "whole"}', '"whole"', "only as the battle ends"),
    # Keys that would be ignored
    ('"say": "Lancers!"', '"speaker": "Scout"', '"speaker"', "does nothing without `say`"),
    ('"Lancers!"}', '"Lancers!"}, {"when": {"after": 9}}', '{"when"', "trigger does nothing"),
    ('"Lancers!"', '"Lancers!", "alarm": "Robbers"', '"Robbers"', "has no alarm"),
    (WHEN, '{"alarm": "Robbers"}', '"Robbers"', "has no alarm"),
    ("{" + CHARGE + "}", "{}", "{}", "this order is empty"),
    ('"Robbers"', '"Robbers", "deploy": "mill"', '"deploy"', "not the `player`"),
    ('"count": 2', '"count": 2, "behavior": "hold"', '"behavior"', "nothing for a herd"),
    (GUARDS, GUARDS + ', "asleep": true, "patrol": [[5, 5]]', '"patrol"', "that is `asleep`"),
    (GUARDS, GUARDS + ', "members": [{"mount_wounds": 2}]', '"mount_wounds"', "nothing on foot"),
    ('"props": []', '"props": [{"kind": "fire", "at": [5, 5], "facing": 9}]', '"facing"', "turned"),
]


@pytest.mark.parametrize(("old", "new", "blamed", "message"), MISTAKES)
def test_a_mistake_is_one_fault_at_its_place(faults_of, old, new, blamed, message):
    (fault,) = faults_of(mill(old, new))
    assert message in fault.message
    assert fault.source[fault.column - 1 :].startswith(blamed)


@pytest.mark.parametrize(
    "changes",
    [
        (WHEN, '{"any": [{"since": "horn"}, {"after": 60}]}'),
        (WHEN, '{"unless": {"since": "horn"}}'),
        (WHEN, '{"near": "Robbers"}'),
        (WHEN, '{"since": "whole"}', '"losses": 1', '"deadline": 20'),
        (WHEN, '{"alarm": "Robbers"}', GUARDS, GUARDS + ', "asleep": true'),
        ('"losses": 1', '"who": "mules"'),
        (CHARGE, '"do": "mount", "target": "mules"'),
    ],
)
def test_what_could_happen_is_no_fault(write, changes):
    assert check_level(write(mill(*changes)))


def test_a_name_may_be_spelt_loosely_where_it_is_used(write):
    loose = mill('"who": "guards"', '"who": "GUARDS"', '"target": "Company"', '"target": "company"')
    assert load_level(write(loose)) == load_level(write(MILL))


def test_a_long_loop_is_one_short_fault(faults_of):
    level = json.loads(MILL)
    level["triggers"] += [
        {"id": f"t{n}", "when": {"since": f"t{(n + 1) % 400}"}} for n in range(400)
    ]
    (fault,) = faults_of(level)
    assert fault.message.endswith("`t3` → `t4` → … → `t0`")


@pytest.mark.parametrize(
    ("changes", "blamed", "message"),
    [
        (("[90, 50], ", "[70, 80], ", *moat(70, 80)), '"mill"', "from the zone `mill`"),
        ((ROUT, '"goal": "capture", "who": "mules"', *moat(150, 90)), "{", "from the mounts"),
        (moat(110, 15), "[110, 15]", "from going there"),
        (moat(154, 10), "[154, 10]", "cut this squad off"),
    ],
)
def test_check_finds_what_is_walled_off(write, faults_of, changes, blamed, message):
    *_, fault = sorted(faults_of(mill(*changes), check_level), key=lambda f: message in f.message)
    assert message in fault.message
    assert fault.source[fault.column - 1 :].startswith(blamed)
    assert load_level(write(mill(*changes))), "it still plays"


def test_a_zone_under_water_can_be_neither_reached_nor_deployed_in(faults_of):
    lake = '"features": [{"terrain": "water", "circle": [60, 85], "radius": 14}]'
    sunk = mill('"features": []', lake, "[90, 50], ", "[60, 85], ", '": "camp"', '": "mill"')
    first, second = faults_of(sunk, check_level)
    assert "no open ground" in first.message
    assert "from the zone" in second.message


def test_squads_that_can_deploy_or_fly_across_a_river_are_not_cut_off(write, faults_of):
    divided = ('"features": []', RIVER)
    assert len(faults_of(mill(*divided), check_level)) == 4
    assert check_level(write(mill(*divided, "[40, 20]", "[80, 20]")))
    assert check_level(write(mill(*divided, '"knight"', '"griffon-rider"')))


def crowded(when, triggers):
    level = json.loads(MILL)
    for side in level["sides"]:
        side["squads"] += [{"troop": "levy", "at": [50, 50]}] * 300
    level["zones"]["maze"] = {"polygon": [[n / 10, n % 2] for n in range(1000)]}
    level["triggers"] += [{"when": when, "say": "Now"}] * triggers
    return level


@pytest.mark.parametrize(
    ("when", "allowed", "refused"),
    [({"near": "Robbers"}, 2, 3), ({"inside": "maze"}, 7, 8), ({"losses": 1}, 450, None)],
)
def test_the_work_of_conditions_is_bounded(write, faults_of, when, allowed, refused):
    assert load_level(write(crowded(when, allowed)))
    (fault,) = faults_of(crowded(when, refused) if refused else crowded({"all": [when] * 2}, 450))
    assert "too much work" in fault.message


def test_conditions_nested_too_deeply_are_refused(faults_of):
    (fault,) = faults_of(mill(WHEN, '{"unless": ' * 40 + WHEN + "}" * 40))
    assert "nested at most" in fault.message


def test_zones_too_intricate_to_survey_are_refused(faults_of):
    zigzag = [[2000 * (index % 2), 20 * index] for index in range(100)]
    vast = mill(
        "[160, 100]", "[2000, 2000]", '"circle": [90, 50], "radius": 12', f'"polygon": {zigzag}'
    )
    assert "zones are too intricate" in faults_of(vast)[0].message


def test_reserves_count_towards_the_most_fighters(faults_of):
    assert "too many" in faults_of(mill('"count": 3', '"count": 19990'))[0].message
