"""Objectives, triggers, scripted orders, reserves, camps and deployment."""

import json
import re
from pathlib import Path

import pytest

from game.battle.battle import Battle
from game.battle.clock import TICKS_PER_SECOND
from game.battle.frame import NEVER, Standing
from game.battle.json_text import field_names
from game.battle.orders import Deploy, Drill, Move, SetDrill
from game.battle.vocabulary import Flag
from game.content.level import Level
from game.content.script import ScriptedOrder
from game.match import Match

ZONES = {"home": {"circle": [20, 40], "radius": 14}, "hill": {"circle": [80, 40], "radius": 10}}
FAR_LEVY = {"id": "levy", "troop": "levy", "count": 3, "at": [190, 75], "behaviour": "wait"}
LANCERS = {"id": "lancers", "troop": "lancer", "count": 3, "at": [20, 40], "facing": 90}


def level_of(reds=(LANCERS,), blues=(FAR_LEVY,), red=None, **more):
    sides = [{"name": "Red", "player": True, "squads": reds} | (red or {})]
    sides += [{"name": "Blue", "squads": blues}] if blues else []
    field = {"size": [200, 80]}
    return Level.model_validate(
        {"name": "Tale", "field": field, "zones": ZONES, "sides": sides} | more
    )


def aiming(*objectives, **more):
    return level_of(red={"objectives": [{"text": "Do it"} | each for each in objectives]}, **more)


def play(level, seconds=300, player=None):
    match = Match(level, 1, player)
    while not match.battle.outcome and match.battle.tick < seconds * TICKS_PER_SECOND:
        match.step()
    return match.frame()


def middle(frame, squad):
    members = frame.bodies[list(frame.squads[squad].members)]
    return pytest.approx((members["x"].mean(), members["y"].mean()), abs=4)


def test_the_example_in_the_manual_is_won_in_stages():
    page = (Path(__file__).parents[2] / "docs/stories.md").read_text("utf-8")
    frame = play(Level.model_validate(json.loads(re.search(r"```json(.*?)```", page, re.S)[1])))
    cleared, held, _ = frame.progress
    assert frame.outcome.winner == 0
    assert frame.fired[0] == cleared.since + 5 * TICKS_PER_SECOND
    assert held.standing is Standing.MET
    assert len(frame.squads[2].members) == 3


@pytest.mark.parametrize(
    ("objective", "least", "most"),
    [
        ({"goal": "reach", "zone": "hill", "count": 3}, 5, 15),
        ({"goal": "escort", "who": "lancers", "zone": "hill", "count": 3}, 5, 15),
        ({"goal": "hold", "zone": "hill", "seconds": 20}, 25, 35),
        ({"goal": "survive", "seconds": 400}, 400, 400),
        ({"goal": "task", "when": {"after": 7}}, 7, 7),
    ],
)
def test_the_computer_wins_by_an_objective_with_the_enemy_unhurt(objective, least, most):
    frame = play(aiming(objective), seconds=500)
    assert frame.outcome.winner == 0
    assert least <= frame.seconds <= most
    assert (frame.bodies["hit_points"] > 0).all()


def test_a_task_that_counts_says_how_far_it_has_got():
    blows = {"goal": "task", "when": {"did": "charge", "count": 500}, "optional": True}
    (progress,) = play(aiming(blows)).progress
    assert 0 < progress.done < progress.needed == 500


def test_a_missed_deadline_loses():
    frame = play(aiming({"goal": "reach", "zone": "hill", "deadline": 400}), 500, player=0)
    assert (frame.outcome.winner, frame.seconds) == (1, 400)
    assert "Do it" in frame.outcome.reason


def test_an_objective_fails_by_its_own_condition():
    frame = play(aiming({"goal": "survive", "seconds": 60, "fails": {"after": 3}}))
    assert (frame.outcome.winner, frame.seconds) == (1, 3)


def test_an_objective_is_hidden_until_the_one_before_is_met():
    there = {"id": "there", "goal": "reach", "zone": "hill"}
    level = aiming(there, {"goal": "reach", "zone": "home", "since": "there"})
    assert play(level, seconds=1).progress[1].standing is Standing.HIDDEN
    frame = play(level)
    assert frame.outcome.winner == 0
    assert frame.progress[1].since > frame.progress[0].since + 5 * TICKS_PER_SECOND


def test_losing_those_to_be_protected_loses_and_an_optional_objective_does_not():
    reds = [LANCERS | {"behaviour": "wait"}, {"id": "ward", "troop": "levy", "at": [150, 40]}]
    blues = [{"troop": "ogre", "count": 2, "at": [155, 40], "behaviour": "assault"}]
    protect = {"goal": "protect", "who": "ward"}
    assert play(aiming(protect, reds=reds, blues=blues), 30, player=0).outcome.winner == 1
    frame = play(aiming(protect | {"optional": True}, reds=reds, blues=blues), 30, player=0)
    assert frame.outcome is None
    assert frame.progress[0].standing is Standing.FAILED


def test_a_winner_earns_the_stars_that_he_has_kept_and_no_others():
    kept = {"goal": "protect", "optional": True}
    undone = {"goal": "task", "when": {"did": "lasso"}, "optional": True}
    frame = play(aiming(kept, undone))
    assert [each.standing for each in frame.progress] == [Standing.MET, Standing.FAILED]


def test_loose_mounts_go_to_a_winner_by_objective_only_if_he_has_cleared_the_field():
    herd = {"id": "herd", "mount": "pony", "count": 2, "at": [190, 10]}
    star = {"goal": "capture", "who": "herd", "count": 2, "optional": True}
    for aim, standing in (
        ({"goal": "rout"}, Standing.MET),
        ({"goal": "reach", "zone": "hill"}, Standing.FAILED),
    ):
        frame = play(aiming(aim, star, blues=(FAR_LEVY, herd)))
        assert (frame.outcome.winner, frame.progress[1].standing) == (0, standing)


def test_raiders_bring_a_tethered_herd_home_in_several_trips():
    herd = {"id": "herd", "mount": "pony", "count": 5, "at": [70, 40], "tethered": True}
    raider = {"troop": "raider", "at": [20, 40], "facing": 90}
    capture = {"goal": "capture", "who": "herd", "count": 5, "zone": "home"}
    frame = play(aiming(capture, reds=[raider], blues=[FAR_LEVY, herd]))
    assert frame.outcome.winner == 0
    ponies = frame.bodies[list(frame.squads[2].members)]
    assert (ponies["x"] < 35).all()
    assert (ponies["flags"] & Flag.TETHERED).all()


def test_reserves_keep_a_side_in_the_battle_and_survive_a_snapshot():
    late = FAR_LEVY | {"id": "late", "reserve": True, "at": [100, 40]}
    triggers = [{"when": {"all": [{"beaten": "levy"}, {"after": 60}]}, "bring": ["late"]}]
    level = level_of(blues=[FAR_LEVY | {"at": [50, 40]}, late], triggers=triggers)
    match = Match(level, 1, None)
    for _ in range(59 * TICKS_PER_SECOND):
        match.step()
    before = match.frame()
    assert (before.outcome, before.fired, len(before.squads[2].members)) == (None, (NEVER,), 0)
    resumed = Match(level, 1, None, match.battle.snapshot())
    while not match.battle.outcome:
        match.step()
        resumed.step()
    assert len(match.frame().bodies) == len(before.bodies) + 3
    assert match.battle.digest() == resumed.battle.digest()


@pytest.mark.parametrize(
    ("when", "fires"),
    [
        ({"inside": "hill", "count": 3}, True),
        ({"inside": "hill", "count": 4}, False),
        ({"inside": "home", "who": "Blue"}, False),
        ({"near": "levy", "within": 10}, True),
        ({"did": "charge", "who": "lancers"}, True),
        ({"did": "slay"}, True),
        ({"did": "shoot"}, False),
        ({"losses": 1, "who": "levy"}, True),
        ({"losses": 1}, False),
        ({"any": [{"did": "shoot"}, {"after": 2}]}, True),
        ({"all": [{"did": "shoot"}, {"after": 2}]}, False),
        ({"unless": {"inside": "home"}}, True),
    ],
)
def test_conditions(when, fires):
    blues = [FAR_LEVY | {"at": [120, 40]}, FAR_LEVY | {"id": "others"}]
    frame = play(level_of(blues=blues, triggers=[{"when": when, "say": "Now"}]), seconds=20)
    assert (frame.fired[0] != NEVER) == fires


SCRIPT = [{"do": "move", "to": [60, 20]}, {"do": "move", "to": [60, 60], "behaviour": "wait"}]


def test_scripted_orders_follow_one_another():
    level = level_of([LANCERS | {"orders": SCRIPT}])
    assert middle(play(level, seconds=7), 0) == (60, 20)
    assert middle(play(level, seconds=40), 0) == (60, 60)


def test_an_order_with_a_condition_cuts_in():
    orders = [{"do": "move", "to": [190, 10]}, {"when": {"after": 4}, **SCRIPT[1]}]
    assert middle(play(level_of([LANCERS | {"orders": orders}]), seconds=25), 0) == (60, 60)


def test_the_players_squads_ignore_their_scripts():
    frame = play(level_of([LANCERS | {"orders": SCRIPT}]), seconds=10, player=0)
    assert middle(frame, 0) == (20, 40)


def test_a_patrol_walks_until_the_alarm_and_nobody_else_stirs():
    field = {"size": [200, 80], "light": "dark"}
    patrol = {"troop": "swordsman", "at": [150, 10], "patrol": [[150, 40], [150, 10]]}
    blues = [patrol, {"troop": "archer", "count": 3, "at": [65, 40]}]
    level = level_of(blues=blues, field=field, triggers=[{"when": {"after": 30}, "alarm": "Blue"}])
    quiet = play(level, seconds=22, player=0)
    assert middle(quiet, 1) == (150, 37)
    assert (quiet.bodies["arrows"][list(quiet.squads[2].members)] == 24).all()
    roused = play(level, seconds=40, player=0)
    assert (roused.bodies["arrows"][list(roused.squads[2].members)] < 24).all()


@pytest.mark.parametrize("dozing", [{"asleep": True}, {"patrol": [[190, 10], [180, 10]]}])
def test_a_reserve_does_not_put_a_side_that_is_in_the_fight_to_sleep(dozing):
    late = {"id": "late", "troop": "levy", "count": 2, "at": [190, 10], "reserve": True} | dozing
    call = [{"when": {"after": 1}, "bring": ["late"]}]
    level = level_of(blues=[FAR_LEVY | {"behaviour": "assault"}, late], triggers=call)
    frame = play(level, seconds=20, player=0)
    assert all(frame.bodies["x"][squad.members[0]] < 170 for squad in frame.squads[1:])


def test_members_have_their_own_wounds_and_mounts():
    own = {"troop": {"based_on": "lancer", "mount": "pony"}, "wounds": 999, "mount_wounds": 2}
    frame = Battle(level_of([LANCERS | {"members": [{}, own]}]), 1).frame()
    mounts = frame.bodies[frame.bodies["mount"][:3]]
    assert [frame.cast.kinds[kind].name for kind in mounts["kind"]][:2] == [
        "Medium warhorse",
        "Pony",
    ]
    assert frame.bodies["hit_points"][1] == 1
    assert mounts["hit_points"][1] == frame.cast.kinds[mounts["kind"][1]].hit_points - 2


def test_deployment_is_at_once_within_the_zone_and_only_before_the_battle():
    reds = [LANCERS, {"troop": "levy", "at": [20, 32]}]
    battle, lancers = Battle(level_of(reds, red={"deploy": "home"}), 1), (0, 1, 2)
    assert "zone" in battle.give(0, Deploy(Move(lancers, (60, 40)))).reason
    assert "Others" in battle.give(0, Deploy(Move(lancers, (20, 32)))).reason
    assert battle.give(0, Deploy(Move(lancers, (14, 46), (0, -1)))) is None
    placed = battle.frame()
    assert middle(placed, 0) == (14, 46)
    assert (placed.bodies["heading_y"][:6] == -1).all()
    for _ in range(40):
        battle.step()
    assert battle.frame().bodies["x"] == pytest.approx(placed.bodies["x"], abs=0.1)
    assert battle.give(0, Deploy(Move(lancers, (20, 40)))) is not None


def test_every_field_of_a_drill_can_be_set_by_an_order_and_by_a_script():
    assert field_names(SetDrill) == ("fighters", *Drill._fields)
    for name, kind in Drill.__annotations__.items():
        assert ScriptedOrder.model_fields[name].annotation == kind | None
