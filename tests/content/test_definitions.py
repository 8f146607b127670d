import pickle
import subprocess
import sys

import pytest
from pydantic import ValidationError

from game.content.definitions import Mount, Trait, Troop, Weapon, WeaponKind
from game.content.level import Level
from game.content.measures import DiceRoll, Size


@pytest.mark.parametrize("kind", [Troop, Mount, Weapon])
def test_shipped_definitions_survive_being_written_out(kind):
    for definition in kind.shipped().values():
        again = kind.model_validate(definition.model_dump(mode="json"))
        assert again == definition
        assert hash(again) == hash(definition)


def test_a_changed_copy_is_not_mistaken_for_its_original():
    knight = Troop.named("knight")
    cached = {knight: "mounted"}
    on_foot = knight.model_copy(update={"mount": None})
    assert on_foot not in cached
    assert hash(on_foot) == hash(Troop.model_validate({"based_on": "knight", "mount": None}))


def test_definitions_are_frozen():
    with pytest.raises(ValidationError):
        Troop.named("knight").thac0 = 1


def test_a_level_can_be_sent_to_another_process(ford):
    level = Level.model_validate(ford)
    assert pickle.loads(pickle.dumps(level)) == level


def test_a_level_written_out_in_full_reads_back_the_same(ford):
    level = Level.model_validate(ford)
    assert Level.model_validate(level.model_dump(mode="json")) == level


def test_every_shipped_rider_can_fight_from_the_saddle_under_every_book():
    for troop in Troop.shipped().values():
        if troop.mount:
            assert troop.riding and troop.mount.trained
            assert troop.weapons[0].hands == 1 or troop.has_free_rein(troop.weapons[0])
            assert not troop.weapons[0].kind.is_lance or Trait.MOUNTED_COMBAT in troop.traits
            assert not troop.mount.flies or Trait.AIR_RIDING in troop.traits


def test_free_rein_may_cover_only_one_weapon():
    troop = Troop.model_validate({"based_on": "horse-archer", "free_rein_weapon": "short-bow"})
    assert troop.has_free_rein(Weapon.model_validate({"based_on": "short-bow", "rate": 3}))
    assert not troop.has_free_rein(Weapon.named("lasso"))
    assert not Troop.named("levy").has_free_rein(Weapon.named("short-bow"))


def test_a_weapon_keeps_the_kind_and_look_of_its_base():
    weapon = Weapon.model_validate({"based_on": "light-lance", "length": 16})
    assert (weapon.kind, weapon.look, weapon.length) == (WeaponKind.LIGHT_LANCE, "light-lance", 16)


def test_a_listed_definition_is_named_after_its_key(ford):
    ford["troops"]["black_rider"] = {"based_on": "outrider"}
    troop = Level.model_validate(ford).troops["black_rider"]
    assert (troop.name, troop.look, troop.armour_class) == ("Black rider", "horse-archer", 5)


def test_a_definition_may_be_based_on_a_later_one(ford):
    ford["troops"] = {"outrider": {"based_on": "scout"}, "scout": {"based_on": "levy", "thac0": 3}}
    assert Level.model_validate(ford).sides[0].squads[0].troop.thac0 == 3


def test_replacing_a_shipped_name_reaches_shipped_troops_in_that_level_alone(ford):
    ford["weapons"] = {"club": {"based_on": "club", "damage": "3d4"}}
    levy = Level.model_validate(ford).sides[1].squads[0].troop
    assert levy.weapons[0].damage == DiceRoll(3, 4)
    assert Troop.named("levy").weapons[0].damage == DiceRoll(1, 6)


def test_levels_share_their_shipped_definitions(ford):
    level = Level.model_validate(ford)
    assert level.sides[1].squads[0].troop is Troop.named("levy")
    assert level.rules is Level.model_validate(ford).rules


def test_sizes_subtract():
    assert Troop.named("ogre").size - Troop.named("goblin").size == Size.LARGE - Size.SMALL == 2


@pytest.mark.parametrize(
    ("text", "roll", "mean"),
    [
        ("1D6 + 1", DiceRoll(1, 6, 1), 4.5),
        ("d8", DiceRoll(1, 8), 4.5),
        ("2d4 − 1", DiceRoll(2, 4, -1), 4),
        (3, DiceRoll(0, 1, 3), 3),
        (3.0, DiceRoll(0, 1, 3), 3),
    ],
)
def test_dice_are_read(text, roll, mean):
    assert DiceRoll.parse(text) == roll == DiceRoll.parse(str(roll))
    assert roll.mean == mean


@pytest.mark.parametrize("text", ["", "1d", "0d6", "1d0", "21d6", "1d6 1", "1d6+101", True, [1]])
def test_bad_dice_are_refused(text):
    with pytest.raises(ValidationError):
        DiceRoll.parse(text)


def test_reading_definitions_does_not_wait_for_numpy():
    script = "import sys, game.content.loading; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
