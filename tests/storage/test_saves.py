import json
import random
import shutil

import numpy as np
import pytest

from game.ai.skill import Skill
from game.battle.orders import Manner
from game.battle.vocabulary import Flag, Status
from game.content.definitions import Mount, Troop, Weapon
from game.content.level import Level
from game.content.listing import shipped_levels
from game.content.loading import load_level
from game.content.rulebook import Rulebook
from game.match import Match
from game.rules.dice import Purpose
from game.storage.saves import Save, read_save, write_save
from game.storage.timeline import Timeline
from tests.battle.chaos import random_level, random_order
from tests.storage.fixtures import LEVEL, edit, log_of, opened, parts_of, rewrite, run


@pytest.fixture
def reloaded(tmp_path):
    def reload(match):
        write_save(path := tmp_path / "now.save", Save.of(match))
        return read_save(path).resume()

    return reload


def forget_shipped_troops(monkeypatch):
    for kind in (Troop, Mount, Weapon):
        monkeypatch.setattr(kind, "named", lambda name: pytest.fail(f"looked up the {name}"))


@pytest.mark.parametrize("book", Rulebook.library())
def test_a_battle_saved_and_loaded_at_many_ticks_matches_the_unbroken_one(book, reloaded):
    level = load_level(LEVEL).under(book)
    unbroken, broken = Match(level, 5, None), Match(level, 5, None)
    for ticks in (0, 1, 58, 1, 37, 13, 21, 34, 55, 89, 144, 233):
        assert run(broken, ticks).battle.digest() == run(unbroken, ticks).battle.digest()
        broken = reloaded(broken)
    assert broken.rule_counts == unbroken.rule_counts


@pytest.mark.parametrize("seed", range(6))
def test_so_does_a_random_battle_under_random_orders(seed, reloaded):
    rng = random.Random(seed)
    level = random_level(rng)
    unbroken, broken = Match(level, seed, 0), Match(level, seed, 0)
    for tick in range(400):
        if rng.random() < (0.02 if tick else 1):
            broken = reloaded(broken)
        while rng.random() < (0.05 if tick else 0.8):
            order, queued = random_order(rng, unbroken.frame()), rng.random() < 0.3
            assert broken.give(order, queued) == unbroken.give(order, queued)
        assert broken.step() == unbroken.step()
    assert broken.battle.digest() == unbroken.battle.digest()


@pytest.mark.parametrize("flag", [Flag.CHARGING, Flag.HELD])
def test_a_save_in_mid_charge_or_mid_lasso(flag, reloaded):
    level = load_level("horse-thieves")
    matches = (Match(level, seed, None) for seed in range(20))
    match = next(
        match
        for match in matches
        for _ in range(1200)
        if (run(match, 1).frame().bodies["flags"] & flag).any()
    )
    assert run(reloaded(match), 100).battle.digest() == run(match, 100).battle.digest()


def test_every_shipped_level_comes_back_as_it_was(reloaded):
    for listing in shipped_levels():
        assert reloaded(Match(listing.level, 1, None)).level == listing.level


def test_who_plays_how_well_and_on_what_dice_is_kept(tmp_path):
    match = Match(load_level(LEVEL), 2**63 - 1, 1, skill=Skill.EASY)
    match.battle.dice.stage(Purpose.ATTACK, 20, who=3)
    write_save(path := tmp_path / "a", Timeline(match, False, '{\n "battle": 3}').save())
    again = Timeline.resume(read_save(path))
    assert (again.match.seed, again.match.player, again.match.skill) == (2**63 - 1, 1, Skill.EASY)
    assert (again.rewindable, again.commission) == (False, '{\n "battle": 3}')
    assert again.match.battle.digest() == match.battle.digest()


def test_a_player_who_takes_over_a_side_is_not_overruled_by_its_script():
    match = Save.of(Match(load_level(LEVEL), 1, None))._replace(player=0).resume()
    squads = match.battle.snapshot().squads
    assert (squads["follows_script"] == (squads["side"] != 0)).all()


def test_a_save_needs_neither_its_level_nor_the_shipped_definitions(tmp_path, monkeypatch):
    shutil.copy(LEVEL, level := tmp_path / "level.json")
    match = run(Match(load_level(level), 3, None), 50)
    write_save(path := tmp_path / "a.save", Save.of(match))
    expected = run(match, 400).battle.digest()

    level.unlink()
    another_book = Rulebook.named("dark-eye")
    monkeypatch.setattr(Rulebook, "named", lambda _: another_book)
    forget_shipped_troops(monkeypatch)
    assert run(read_save(path).resume(), 400).battle.digest() == expected


def test_nor_does_one_whose_men_have_only_daggers_and_no_horses(reloaded, monkeypatch):
    squad = {"troop": {"based_on": "archer", "weapons": ["short-bow"]}, "count": 3}
    sides = [
        {"name": name, "squads": [squad | {"at": [x, 10]}]}
        for name, x in (("West", 15), ("East", 25))
    ]
    level = Level.model_validate({"name": "Bows", "field": {"size": [40, 20]}, "sides": sides})
    unbroken, saved = Match(level, 1, None), Match(level, 1, None)
    run(unbroken, 200)

    forget_shipped_troops(monkeypatch)
    resumed = reloaded(saved)
    assert resumed.can((0,), Manner.PULL_DOWN) is None
    assert run(resumed, 200).battle.digest() == unbroken.battle.digest()


def test_a_version_that_ordered_its_fields_columns_and_enums_otherwise(save, fought):
    parts = parts_of(save)
    battle = json.loads(parts["battle.json"])
    bodies, (_, columns) = fought.save().snapshot.bodies, battle["state"]["bodies"]
    columns.reverse()
    bodies["status"], bodies["flags"] = 50 - bodies["status"], bodies["flags"] * 2
    by_name = {name: words for name, _, _, words in columns}
    by_name["status"] |= {each.name.lower(): 50 - each for each in Status}
    by_name["flags"] |= {each.name.lower(): each * 2 for each in Flag}
    cells = b"".join(bodies[name].tobytes() for name, *_ in columns)
    battle["legend"]["Progress"].reverse()
    for progress in battle["state"]["progress"]:
        progress.reverse()
    rewrite(save, parts | {"battle.json": json.dumps(battle), "bodies.table": cells})
    assert read_save(save).resume().battle.digest() == fought.match.battle.digest()


def test_what_an_earlier_version_lacked_takes_its_default(save):
    def make_older(battle):
        for party in battle["state"]["parties"]:
            del party["making_way"]
            party["retired"] = 3
        next(each for each in battle["state"]["bodies"][1] if each[0] == "captor")[0] = "retired"

    def drop_rules(stored):
        del stored["level"]["rules"]["lasso"], stored["level"]["rules"]["stakes"]["belt"]

    edit(save, "battle.json", make_older)
    edit(save, "level.json", drop_rules)
    older, book = read_save(save), Rulebook.named("2e")
    assert not any(party.making_way for party in older.snapshot.parties)
    assert np.all(older.snapshot.bodies["captor"] == -1)
    assert (older.level.rules.lasso, older.level.rules.stakes) == (book.lasso, book.stakes)


def test_a_save_brings_the_battle_so_far_with_it(tmp_path):
    timeline = run(opened(), 130)
    write_save(path := tmp_path / "a.save", timeline.save())
    loaded = run(Timeline.resume(read_save(path)), 30)
    ours, theirs = loaded.recording, run(timeline, 30).recording
    assert log_of(ours) == log_of(theirs)
    assert loaded.luck == timeline.luck
    assert (ours.ticks, ours.moments) == (range(161), theirs.moments)
    assert loaded.commandable == range(161)


def test_command_can_be_taken_from_before_a_save(tmp_path):
    rng, timeline, stood = random.Random(3), opened(), {}
    for tick in range(1100):
        if tick % 23 == 0:
            timeline.give(random_order(rng, timeline.frame))
        if tick in (460, 1081):
            write_save(path := tmp_path / "a.save", timeline.save())
            timeline = Timeline.resume(read_save(path))
            timeline.give(random_order(rng, timeline.frame))
        if tick in (0, 199, 460, 470, 870, 1081):
            stood[tick] = timeline.match.battle.digest()
        timeline.step()
    for tick in reversed(stood):
        timeline.take_command(tick)
        assert timeline.match.battle.digest() == stood[tick]
