"""What the computer does, seen in small battles that it leads."""

from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

from game.ai.skill import Skill
from game.batch import fight
from game.battle.events import Happening
from game.battle.orders import Attack
from game.battle.vocabulary import Flag
from game.content.loading import load_level
from tests.ai.trials import each_second, members, of, squad, trial, watch

LEVELS = Path(__file__).parents[1] / "levels"


def red_wins(name, seeds=8):
    level = load_level(LEVELS / f"{name}.json")
    return Counter(fight(level, seed).winner for seed in range(seeds))["Red"] / seeds


def test_the_tactics_of_the_books_come_out_of_the_rules():
    assert red_wins("knights-on-levy") >= 0.85
    assert red_wins("horse-archers") >= 0.8
    assert red_wins("pikes-from-behind", 16) > red_wins("pikes-from-the-front", 16)
    assert red_wins("swords-in-the-open") > red_wins("swords-in-the-woods")


def test_lancers_pass_by_set_pikes_to_ride_at_archers():
    blues = [squad("pikeman", 12, 100, 30, behaviour="hold")]
    blues += [squad("archer", 6, 115, 70, behaviour="wait")]
    frame, events = watch([squad("knight", 4, 40)], blues, 14)
    assert of(events, Happening.CHARGE)[0].target in frame.squads[2].members
    assert not of(events, Happening.SET_BLOW)


@pytest.mark.parametrize(("skill", "head_on"), [(Skill.HARD, False), (Skill.EASY, True)])
def test_only_a_poor_commander_charges_pikes_from_the_front(skill, head_on):
    pikes = squad("pikeman", 12, 100, behaviour="hold")
    _, events = watch([squad("knight", 4, 30)], [pikes], 30, skill)
    first = next(e for e in events if e.what in (Happening.SET_BLOW, Happening.CHARGE))
    assert (first.what is Happening.SET_BLOW) == head_on


def test_pikes_turn_and_set_against_riders_behind_them():
    pikes = squad("pikeman", 12, 100, facing=90)
    _, events = watch([squad("knight", 4, 20, behaviour="assault")], [pikes], 15)
    assert len(of(events, Happening.SET_BLOW)) >= 4


def test_archers_shoot_the_horses_of_a_charge():
    frame, events = watch(
        [squad("knight", 4, 20, behaviour="assault")], [squad("archer", 8, 110)], 11
    )
    hurt = [event.actor for event in of(events, Happening.WOUNDED)]
    assert len(hurt) > 3
    assert frame.bodies["is_mount"][hurt].mean() > 0.7


def test_horse_archers_keep_away_from_knights():
    knights = squad("knight", 3, 110, behaviour="assault")
    _, events = watch([squad("horse-archer", 5, 50)], [knights], 15)
    assert len(of(events, Happening.SHOT)) > 10
    assert len(of(events, Happening.CHARGE)) < 3


def test_raiders_use_the_rope_and_the_tackle():
    _, events = watch([squad("raider", 6, 50)], [squad("horse-archer", 6, 90)], 60)
    assert of(events, Happening.LASSO)
    assert of(events, Happening.TACKLE)


@pytest.mark.parametrize("book", ["2e", "oa", "wsg"])
def test_a_crowd_drags_at_a_stalled_rider(book):
    _, events = watch(
        [squad("knight", 1, 76, behaviour="wait")], [squad("levy", 12, 84)], 15, rules=book
    )
    assert of(events, Happening.PULL_DOWN)


def test_swordsmen_take_to_the_woods_when_riders_come():
    woods = [{"terrain": "woods", "circle": [100, 28], "radius": 14}]
    knights = squad("knight", 4, 55, behaviour="assault")
    frame, _ = watch([knights], [squad("swordsman", 8, 100)], 6, features=woods)
    assert members(frame, 1)["y"].mean() < 42


def test_a_guard_meets_foes_near_its_post_and_ignores_others():
    guard = squad("lancer", 3, 110, behaviour="guard")
    far, near = (squad("levy", 3, x, behaviour="wait") for x in (20, 85))
    frame, events = watch([far, near], [guard], 60)
    assert {event.target for event in of(events, Happening.CHARGE)} <= set(frame.squads[1].members)
    assert of(events, Happening.SLAIN)
    assert members(frame, 2)["x"].mean() == pytest.approx(110, abs=10)


def test_riders_fetch_new_lances():
    ogres = squad({"based_on": "levy", "hit_points": 500, "morale": 20}, 2, 90, behaviour="wait")
    baggage = [{"kind": "baggage", "at": [55, 50]}]
    _, events = watch([squad("lancer", 2, 50)], [ogres], 90, props=baggage)
    assert of(events, Happening.REARMED)


def test_the_rider_of_a_failing_griffon_gets_down():
    flier = squad("griffon-rider", 1, 30, members=[{"mount_wounds": 25}])
    frame, _ = watch([flier], [squad("levy", 4, 150, behaviour="wait")], 15)
    assert members(frame, 0)["mount"][0] == -1
    assert not members(frame, 0)["flags"][0] & Flag.ROUTED
    assert members(frame, 0)["hit_points"][0] > 10


def test_a_guard_does_not_leave_its_post_to_stand_by_distant_bows():
    blues = [squad("swordsman", 6, 100, 15, behaviour="guard")]
    blues += [squad("archer", 8, 150, 90, behaviour="hold")]
    frame, _ = watch([squad("levy", 4, 72, 15, behaviour="wait")], blues, 10)
    assert members(frame, 1)["y"].mean() == pytest.approx(15, abs=5)


def test_riders_keep_their_quarry_while_they_re_form():
    blues = [squad("swordsman", 8, 100, y) for y in (25, 50, 75)]
    level, kept = trial([squad("knight", 6, 40)], blues), []
    for seed in range(3):
        for before, after in pairwise(each_second(level, 60, seed)):
            old, new = before.plans[0], after.plans[0]
            flags = before.bodies["flags"][list(old.fighters)]
            re_forming = (flags & Flag.REGROUPING).all() and not (flags & Flag.ENGAGED).any()
            if re_forming and isinstance(old.order, Attack) and isinstance(new.order, Attack):
                was, now = before.bodies["squad"][[old.order.target, new.order.target]]
                kept.append(was == now or after.squads[was].routed)
    assert len(kept) > 20
    assert all(kept)


def test_riders_finish_a_man_on_foot_who_follows_them():
    walker = squad({"based_on": "swordsman", "hit_points": 40, "morale": 20}, 1, 90)
    level = trial([squad("knight", 4, 40)], [walker | {"behaviour": "assault"}])
    assert fight(level, 1, 120).winner == "Red"


def test_a_lone_rider_turns_on_men_who_run_at_his_heels():
    runners = squad({"based_on": "levy", "movement": 12, "morale": 20}, 2, 84, behaviour="assault")
    assert fight(trial([squad("knight", 1, 79)], [runners]), 1, 180).winner


def test_the_last_bowman_does_not_run_for_ever():
    bowman = squad({"based_on": "archer", "morale": 20}, 1, 70)
    assert fight(trial([bowman], [squad("pikeman", 6, 82, behaviour="assault")]), 1, 180).winner


def test_griffons_land_to_finish_a_fight():
    level = trial([squad("griffon-rider", 6, 40)], [squad("paladin", 4, 120)])
    runs = [fight(level, seed, 200) for seed in range(4)]
    assert all(run.winner for run in runs)


def test_foot_do_not_stand_braced_against_griffons_who_are_after_others():
    griffons = squad("griffon-rider", 2, 60, 20, behaviour="assault")
    bait = squad({"based_on": "levy", "hit_points": 500, "morale": 20}, 2, 75, 20, behaviour="wait")
    reds = [griffons, squad("levy", 4, 70, 80, behaviour="wait")]
    frame, events = watch(reds, [bait, squad("swordsman", 8, 100, 80)], 18)
    assert any(event.target in frame.squads[1].members for event in of(events, Happening.STRIKE))
