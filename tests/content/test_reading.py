import json

import pytest

from game.content.definitions import Troop
from game.content.faults import ContentError
from game.content.level import Edge
from game.content.library import level_files
from game.content.listing import listed
from game.content.loading import check_level, load_level
from game.content.reading import read

SPELLINGS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "tabs": lambda text: text.replace("\n ", "\n\t"),
    "comments": lambda text: "// é\n" + text.replace(",\n", ", /* [a], */ // b\n"),
    "trailing commas": lambda text: text.replace("\n ]", ",\n ]").replace("\n}", ",\n}"),
    "sorted keys": lambda text: json.dumps(json.loads(text), sort_keys=True),
    "5.0": lambda text: text.replace(": 5", ": 5.0"),
    "quoted number": lambda text: text.replace(": 5", ': "5"'),
    "capitals": lambda text: text.replace("horse-archer", "Horse Archer").replace("hold", "HOLD"),
    "underscores": lambda text: text.replace("horse-archer", "horse_archer"),
    "American": lambda text: text.replace("armour", "armor").replace("behaviour", "behavior"),
    "spaced dice": lambda text: text.replace("1d6+1", "1D6 + 1"),
    "wrapped bearing": lambda text: text.replace("270", "-90"),
}


@pytest.mark.parametrize("respell", SPELLINGS.values(), ids=SPELLINGS)
def test_files_as_people_write_them_give_the_same_level(ford, write, respell):
    clean = json.dumps(ford, indent=1)
    assert respell(clean) != clean
    assert load_level(write(respell(clean), "брод é.json")) == load_level(write(clean))


@pytest.mark.parametrize(
    ("old", "new", "blamed", "message"),
    [
        ('"levy"', '"levi"', '"levi"', "no troop `levi`; did you mean `levy`?"),
        ('"count"', '"cuont"', '"cuont"', "unknown key `cuont`; did you mean `count`?"),
        ('"count"', '"Amount"', '"Amount"', "did you mean `count`?"),
        ('"terrain"', '"terain"', '"terain"', "did you mean `terrain`?"),
        ('"based_on": "long', '"base_on": "long', '"base_on"', "did you mean `based_on`?"),
        ('"count": 5', '"count": 5, "count": 6', '"count": 6', "given twice"),
        ('"behaviour"', '"behavior": "auto", "behaviour"', '"behaviour"', "given twice"),
        ('"count": 5', '"count": true', "true", "must be a number"),
        ('"count": 5', '"count": 2.5', "2.5", "must be a whole number"),
        ('"count": 5', '"count": 0', "0", "must be at least 1"),
        ('"count": 5', '"count": 1' + "0" * 5000, "10", "finite"),
        ("270", "1e+999", "1e+999", "finite"),
        ("270", "NaN", "NaN", "finite"),
        ('"hold"', '"holt"', '"holt"', "did you mean `hold`?"),
        ('"1d6+1"', '"1d6+"', '"1d6+"', "is not dice"),
        ('"long-sword"', '"sabre"', '"sabre"', "`sabre` → `sabre`"),
        ('"long-sword"', '"long-bow", "ranges": null', "null", "needs `ranges`"),
        ('"long-sword"', '"mace", "look": "maec"', '"maec"', "did you mean `mace`?"),
        ('"troop": "levy",', "", "{", "needs `troop` or `mount`"),
        ('"troop": "levy"', '"troop": "levy", "mount": "pony"', '"mount"', "only one of"),
        ('"width": 6', '"width": null', "{", "needs `width`"),
        ("115", "161", "[", "[161, 50] is off the field"),
        ("115,", "", "[", "must be written as [x, y]"),
        ("160", "2001", "2001", "must be at most 2,000"),
        ('"Blue"', '"red"', '"red"', "two sides are called"),
        ('"Blue"', '"Blue", "player": true', "true", "only one side"),
        ('"count": 5', '"count": 20000', "[", "20,001 fighters are too many"),
        ('"count": 5', '"count": 8000', "[", "8,001 fighters do not fit"),
        ('"The Ford",', '"The Ford"', "", "a comma is missing"),
        ('"The Ford"', "'The Ford'", "'", "straight double quotes"),
    ],
)
def test_a_mistake_is_one_fault_at_its_place(ford, faults_of, old, new, blamed, message):
    (fault,) = faults_of(json.dumps(ford, indent=1).replace(old, new))
    assert message in fault.message
    assert fault.source[fault.column - 1 :].startswith(blamed)


def test_every_fault_is_reported_at_once_in_order(faults_of):
    faults = faults_of(
        """{ // a comment
        "name": "Gué", "rules": "3e",
        "field": {"size": [50, 50,], "ground": "lava",},
        "troops": {"a": {"based_on": "b"}, "b": {"based_on": "a"}},
        "sides": [{"name": "Röd", "squads": [{"troop": "a", "at": [60, 5]},
          /* */ {"troop": {"based_on": "knigt", "thac0": "low"}, "at": [5, 5]},]}]}"""
    )
    places = [(fault.line, fault.column) for fault in faults]
    assert places == [(2, 33), (3, 48), (4, 38), (4, 62), (5, 67), (6, 40), (6, 58)]


def test_a_fault_shows_its_line_with_a_caret(write):
    path = write('{\n\t"name": 5, "field": {"size": [50, 50]}\n}')
    with pytest.raises(ContentError) as refusal:
        load_level(path)
    assert str(refusal.value).splitlines()[-3:] == [
        f"{path}:2:10: `name` must be text in double quotes, not `5`",
        '    "name": 5, "field": {"size": [50, 50]}',
        "            ^",
    ]


@pytest.mark.parametrize("terrain", ["wall", "water"])
def test_a_squad_cannot_stand_in_an_obstacle_unless_it_is_bridged(ford, write, faults_of, terrain):
    ford["field"]["features"].append({"terrain": terrain, "circle": [115, 50], "radius": 5})
    assert f"inside `{terrain}`" in faults_of(ford)[0].message
    ford["field"]["features"].append({"terrain": "road", "line": [[0, 50], [160, 50]], "width": 3})
    assert check_level(write(ford)).name == "The Ford"


def test_things_off_the_field_are_faults(ford, faults_of):
    ford["field"]["features"].append({"terrain": "mud", "circle": [300, 50], "radius": 5})
    ford["field"]["props"] = [{"kind": "fire", "at": [-1, 5]}]
    ford["sides"][0]["traps"] = [{"kind": "rope", "line": [[5, 5], [5, 101]]}]
    assert ["off the field" in fault.message for fault in faults_of(ford)] == [True] * 3


def test_check_finds_squads_cut_off_from_every_enemy(ford, write, faults_of):
    ford["field"]["features"][0]["terrain"] = "water"
    assert check_level(write(ford)), "the outriders can shoot across"
    ford["troops"]["outrider"]["based_on"] = "griffon-rider"
    assert check_level(write(ford))
    ford["troops"]["outrider"]["based_on"] = "knight"
    assert ["cut this squad off" in each.message for each in faults_of(ford, check_level)] == [1, 1]
    assert load_level(write(ford)), "it still plays"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        ('{"name": "Gué"}'.encode("cp1252"), "save the file as UTF-8"),
        (b" " * (10 * 2**20 + 1), "too large"),
        (b"[" + b"0," * 300_000 + b"0]", "too many values"),
        (b"[" + b"{}," * 30_001 + b"]", "too many objects"),
        (b"[" * 40 + b"]" * 40, "nested at most"),
        (b"[" * 100_000 + b"]" * 100_000, "nested at most"),
        (json.dumps(dict.fromkeys(range(1001))), "at most 1,000 keys"),
        (b"[]", "must be an object"),
        (b"PK\x03\x04\xff", "a save, a replay or some other zip file"),
    ],
    ids=["empty", "ANSI", "large", "wide", "many", "deep", "deeper", "keys", "list", "zip"],
)
def test_files_past_the_limits_are_refused(faults_of, content, message):
    (fault,) = faults_of(content)
    assert message in fault.message


def test_ground_too_intricate_to_survey_is_refused(ford, faults_of):
    zigzag = [[2000 * (index % 2), 20 * index] for index in range(100)]
    ford["field"] = {"size": [2000, 2000], "features": [{"terrain": "wall", "polygon": zigzag}]}
    assert "too intricate" in faults_of(ford)[0].message


def test_a_long_river_across_the_largest_field_is_not_too_intricate(ford, write):
    course = [[20 * index, 20 * index + 100 + 30 * (index % 2)] for index in range(-5, 105)]
    ford["field"] = {
        "size": [2000, 2000],
        "features": [{"terrain": "water", "line": course, "width": 4}],
    }
    assert load_level(write(ford)).field.size == (2000, 2000)


def test_too_many_squads_are_refused_unread(ford, faults_of):
    ford["sides"][0]["squads"] = [{}] * 20_000
    (fault,) = faults_of(ford)
    assert "20,001 squads are too many" in fault.message


def test_a_long_chain_of_bases_is_refused(ford, faults_of):
    ford["troops"] |= {f"t{index}": {"based_on": f"t{index + 1}"} for index in range(400)}
    ford["troops"]["t400"] = "levy"
    assert "more than 20" in faults_of(ford)[0].message


def test_a_flood_of_faults_is_cut_short(ford, faults_of):
    ford["sides"][0]["squads"] = [{"troop": "nobody", "at": [1, 1]}] * 150
    faults = faults_of(ford)
    assert len(faults) == 101
    assert "50 more" in faults[-1].message


def test_control_characters_reach_neither_the_level_nor_the_terminal(ford, write, faults_of):
    ford |= {"name": "[red]<b>\x1b\x00!", "briefing": "One\r\nTwo\x07"}
    level = load_level(write(ford))
    assert (level.name, level.briefing) == ("[red]<b>  !", "One\nTwo ")
    assert "\x1b" not in str(ContentError(faults_of(ford | {"\x1b[2J": 1})))


def test_a_side_leaves_by_the_nearest_edge_unless_told(ford, write):
    assert [side.edge for side in load_level(write(ford)).sides] == [Edge.WEST, Edge.EAST]
    ford["sides"][0]["edge"] = "south"
    assert load_level(write(ford)).sides[0].edge is Edge.SOUTH


def test_a_level_can_be_fought_under_another_book(ford, write):
    level = load_level(write(ford))
    assert [level.under(book).rules.name for book in (None, "Dark Eye")] == ["2e", "dark-eye"]


def test_any_type_can_be_read(write):
    assert read(write(["Levy"]), list[Troop]) == [Troop.named("levy")]
    with pytest.raises(ContentError, match=r":3:2: no troop `levi`"):
        read(write(["levy", "levi"]), list[Troop])


def test_a_broken_level_is_listed_last_with_its_faults(ford, write, tmp_path):
    write("{", "a.json")
    write(ford, "b.json")
    write(ford | {"order": 1}, "c.json")
    shown = [(each.name, each.title, len(each.faults)) for each in listed(level_files(tmp_path))]
    assert shown == [("c", "The Ford", 0), ("b", "The Ford", 0), ("a", "a", 1)]


@pytest.mark.parametrize("name", ["nowhere.json", ".", "x" * 5000])
def test_what_is_not_a_level_file_is_refused(name):
    with pytest.raises(ContentError, match="level"):
        load_level(name)


def test_a_name_is_never_taken_for_a_file(ford, write, faults_of):
    other = write({"based_on": "2e"}, "other.json")
    assert load_level(write(ford | {"$schema": "../absent.json"}))
    for name in (str(other), other.name, "../rulebooks/2e"):
        assert "no rulebook" in faults_of(ford | {"rules": {"based_on": name}})[0].message
