"""Every order, given by mouse and key."""

import math

import pygame
import pytest

from game.battle.events import Happening
from game.battle.orders import Aid, Attack, Manner, MountUp, Move, SetWeapons, Withdraw
from game.battle.systems.lance_breakage import BAGGAGE_REACH
from game.battle.vocabulary import NOBODY, Flag
from game.match import Match
from game.screens.battle import roll_call
from game.screens.battle.chalk import Chalk
from game.screens.battle.repertoire import DRILLS, setting_of
from game.screens.keys import Command
from game.screens.numerals import counted
from tests.screens.driver import RIGHT, skirmish, squad


def test_a_right_drag_sets_facing_and_width(battle):
    battle.click("squad 1")
    battle.drag(battle.ground(30, 16), battle.ground(30, 26), RIGHT)
    (move,) = battle.orders(1)
    assert move.to == pytest.approx((30, 21), abs=0.2)
    assert move.facing == pytest.approx((1, 0), abs=0.02)
    assert move.width == pytest.approx(10, abs=0.2)


def test_shift_queues_waypoints_and_none_is_skipped(battle):
    battle.click("squad 1")
    waypoints = [(22, 30), (22, 22), (14, 22)]
    with battle.holding(pygame.KSCAN_LSHIFT):
        for spot in waypoints:
            battle.click(battle.ground(*spot), RIGHT)
    assert len(battle.orders(1)) == 3
    track = []
    while battle.orders(1) and len(track) < 1000:
        battle.session.step()
        track.append(roll_call.centre(battle.frame, roll_call.members(battle.frame, 1)))
    assert max(min(math.dist(spot, at) for at in track) for spot in waypoints) < 4


def test_control_sends_a_march_through_stakes(battle):
    battle.click("squad 0")
    with battle.holding(pygame.KSCAN_LCTRL):
        battle.click(battle.ground(30, 20), RIGHT)
    (move,) = battle.orders()
    assert isinstance(move, Move)
    assert move.through_stakes


@pytest.mark.parametrize(
    ("troop", "command", "manner"),
    [
        ("knight", Command.CHARGE, Manner.CHARGE),
        ("knight", Command.MELEE, Manner.MELEE),
        ("mage", Command.SHOOT, Manner.SHOOT),
        ("raider", Command.LASSO, Manner.LASSO),
        ("raider", Command.TACKLE, Manner.TACKLE),
        ("levy", Command.PULL_DOWN, Manner.PULL_DOWN),
    ],
)
def test_each_attack_has_a_key_and_a_button_and_shows_its_odds(game, troop, command, manner):
    game.begin(skirmish([squad(troop, 15, count=3)], [squad("lancer", 45)]))
    (foe,) = game.squad(1)
    game.click("squad 0")
    for choose in (game.press, game.click):
        choose(command)
        assert "to hit" in game.tip(game.body(foe))
        game.click(game.body(foe))
        assert game.orders() == [Attack(game.squad(0), manner, foe)]
        game.press(Command.HALT)
        assert not game.orders()


def test_setting_weapons_and_withdrawing(battle):
    battle.click("squad 1")
    for command, kind in ((Command.SET_WEAPONS, SetWeapons), (Command.WITHDRAW, Withdraw)):
        battle.press(command)
        assert [type(order) for order in battle.orders(1)] == [kind]


def test_riders_dismount_and_a_right_click_on_a_horse_mounts_it(game):
    game.begin(skirmish([squad("knight", 15)], [squad("levy", 60)]))
    (knight,) = game.squad(0)
    horse = int(game.frame.bodies["mount"][knight])
    game.click("squad 0")
    game.press(Command.DISMOUNT)
    game.play_until(lambda: game.frame.bodies["mount"][knight] == NOBODY)
    game.click(game.ground(25, 28), RIGHT)
    game.play_until(lambda: not game.orders())
    game.click(game.body(horse), RIGHT)
    assert game.orders() == [MountUp((knight,), horse)]
    game.play_until(lambda: game.frame.bodies["mount"][knight] == horse)


def test_a_cleric_heals_a_friend(game):
    own = [squad("cleric", 8, 6), squad("paladin", 8, 30, members=[{"wounds": 5}])]
    game.begin(skirmish(own, [squad("levy", 66)]))
    game.click("squad 0")
    game.press(Command.AID)
    game.click(game.body(game.squad(1)[0]))
    assert game.orders() == [Aid(game.squad(0), game.squad(1)[0])]
    game.play_until(lambda: game.happened(Happening.HEAL))


def test_every_formation_gait_aim_and_stance_can_be_chosen(battle):
    battle.click("squad 0")
    for command, settings in DRILLS.items():
        seen = set()
        for _ in settings:
            battle.press(command)
            seen.add(setting_of(battle.session.commander.drill, command))
        assert seen == set(settings)
    for control in ("habits", "Seize saddles"):
        battle.click(control)
    assert battle.session.commander.drill.seize_saddles


def test_the_places_at_the_end_of_a_march_follow_a_change_of_formation(battle, monkeypatch):
    rings = []
    monkeypatch.setattr(Chalk, "rings", lambda _, places, *style: rings.append(places.tolist()))
    battle.click("squad 1")
    battle.click(battle.ground(30, 30), RIGHT)
    (move,) = battle.orders(1)
    in_line = battle.session.match.places(move).tolist()
    assert in_line in rings
    battle.press(Command.FORMATION)
    in_column = battle.session.match.places(move).tolist()
    assert in_column != in_line
    assert in_column in rings


def test_a_refused_order_names_the_rule(battle):
    battle.click("squad 0")
    assert "only a friend who is pinned" in battle.tip(Command.AID)
    battle.press(Command.MOUNT)
    assert "There is no loose mount near (Mounting: " in battle.words()
    battle.wait(5)
    assert "no loose mount" not in battle.words()


def test_the_odds_name_each_modifier_and_whose_rule_it_is(battle):
    battle.click("squad 0")
    foe = battle.squad(2)[0]
    words = battle.tip(battle.body(foe))
    odds = battle.session.match.forecast(battle.squad(0)[0], Manner.CHARGE, foe)
    assert f"{odds.figures.hit:.0%} to hit" in words
    assert f"Needs {21 - round(odds.figures.hit * 20)} or more on a d20" in words
    for part in ("Charge (book’s own)", "Cavalier (borrowed)", "Lance breaks", "long enough"):
        assert part in words


def test_a_charge_from_too_near_says_so(game):
    game.begin(skirmish([squad("knight", 30)], [squad("levy", 36)]))
    game.click("squad 0")
    assert "run-up is too short" in game.tip(game.body(game.squad(1)[0]))


@pytest.mark.parametrize(("facing", "told"), [(270, "on to set points"), (90, "another way")])
def test_a_charge_at_set_pikes_says_which_way_they_face(game, facing, told):
    stand = {"facing": facing, "behaviour": "wait", "orders": [{"do": "set", "facing": facing}]}
    game.begin(skirmish([squad("knight", 10)], [squad("pikeman", 50, **stand)]))
    game.click("squad 0")
    game.play_until(lambda: game.frame.bodies["flags"][game.squad(1)[0]] & Flag.SET)
    assert told in game.tip(game.body(game.squad(1)[0]))


@pytest.mark.parametrize(
    ("troop", "book", "warned"),
    [("horse-archer", "2e", True), ("horse-archer", "bx", False), ("archer", "2e", False)],
)
def test_the_odds_of_a_shot_say_when_the_horses_pace_will_change_them(game, troop, book, warned):
    game.begin(skirmish([squad(troop, 10)], [squad("levy", 50)], rules=book))
    game.click("squad 0")
    assert ("horse's pace" in game.tip(game.body(game.squad(1)[0]))) == warned


def test_a_right_click_on_a_pinned_friend_sends_help(game):
    dying = {"members": [{"mount_wounds": 100}]}
    own = [squad("knight", 30, **dying), squad("swordsman", 20, count=4)]
    level = skirmish(own, [squad("archer", 60, count=4, aim="mount")], rules="bx")
    game.begin(level, next(seed for seed in range(300) if pins_first(level, seed)))
    game.play_until(lambda: game.happened(Happening.PINNED))
    game.click("squad 1")
    game.click(game.ground(*roll_call.place(game.frame, game.squad(0)[0])), RIGHT)
    assert [type(order) for order in game.orders(1)] == [Aid]
    game.play_until(lambda: game.happened(Happening.HEAVE))


def pins_first(level, seed):
    match = Match(level, seed, 0)
    return any(e.what is Happening.PINNED for _ in range(60) for e in match.step())


def test_the_key_that_sets_weapons_braces_them_against_a_swoop(game):
    flier = squad("griffon-rider", 65, behaviour="assault")
    game.begin(skirmish([squad("spearman", 10)], [flier], rules="wsg"))
    game.click("squad 0")
    game.press(Command.SET_WEAPONS)
    game.play_until(lambda: game.frame.bodies["flags"][game.squad(0)[0]] & Flag.BRACED)
    assert "Braced" in game.words()


def test_stakes_and_traps_are_paid_for_in_hours(game):
    game.begin(skirmish([squad("pikeman", 10, count=4)], [squad("knight", 62)], hours=10))
    book = game.session.level.rules
    game.click("Stakes")
    game.click(game.ground(25, 20))
    game.click("Rope")
    game.drag(game.ground(35, 20), game.ground(35, 25))
    assert [work.trap for work in game.frame.works] == [None, "rope"]
    assert game.frame.hours[0] == 10 - book.stakes.man_hours - book.rope_trap.man_hours
    game.click("Take up")
    game.click(game.ground(35, 20))
    assert game.frame.hours[0] == 10 - book.stakes.man_hours
    game.click("Stakes")
    game.drag(game.ground(20, 14), game.ground(44, 14))
    game.drag(game.ground(20, 26), game.ground(44, 26))
    assert "not enough hours" in game.words()
    game.press(Command.SINGLE_STEP)
    assert "Stakes" not in game.controls()


def test_ropers_who_are_pointed_at_a_quiet_herd_take_it_all(game):
    herd = {"mount": "riding-horse", "count": 5, "at": [24, 20], "behaviour": "auto"}
    game.begin(skirmish([squad("raider", 12, count=2)], [herd, squad("levy", 68, 2)]))
    game.click("squad 0")
    assert "Catch and lead" in game.tip(game.body(game.squad(1)[0]))
    game.click(game.body(game.squad(1)[0]), RIGHT)
    game.play_until(lambda: not game.orders())
    assert game.session.match.prizes(0).mounts == 5


def test_broken_lances_are_counted_and_the_baggage_is_ringed(game, monkeypatch):
    trails = []
    monkeypatch.setattr(Chalk, "trail", lambda _, path, colour: trails.append(path))
    field = {"size": [70, 40], "props": [{"kind": "baggage", "at": [5, 35]}]}
    foes = [squad("ogre", 45, count=6)]
    game.begin(skirmish([squad("knight", 12, count=4)], foes, field=field))
    game.click("squad 0")
    assert "broken" not in game.words()
    game.click(game.body(game.squad(1)[0]), RIGHT)
    game.play_until(lambda: (game.frame.bodies["flags"] & Flag.LANCELESS).any())
    broken = (game.frame.bodies["flags"] & Flag.LANCELESS > 0).sum()
    assert f"{counted(broken, 'lance')} broken" in game.words()
    assert any(math.dist(path[0], (5, 35)) == pytest.approx(BAGGAGE_REACH) for path in trails)


def test_an_attacks_arrow_leaves_a_dead_foe_for_his_comrades(game, monkeypatch):
    steady = {"based_on": "levy", "morale": 20, "hit_points": 1}
    foes = [squad(steady, 44, count=9, formation="loose", behaviour="wait")]
    game.begin(skirmish([squad("archer", 12)], foes))
    named = min(game.squad(1), key=lambda body: game.frame.bodies["x"][body])
    game.session.commander.send([Attack(game.squad(0), Manner.SHOOT, named)])
    game.play_until(lambda: named not in roll_call.members(game.frame, 1))
    tips = []
    monkeypatch.setattr(Chalk, "arrow", lambda _, path, *style: tips.append(path[-1]))
    game.words()
    assert tips[-1] in [roll_call.place(game.frame, n) for n in roll_call.members(game.frame, 1)]


def test_a_charge_is_drawn_from_where_the_rider_has_been_placed(game, monkeypatch):
    zones = {"camp": {"circle": [14, 20], "radius": 13}}
    level = skirmish(
        [squad("knight", 10)], [squad("levy", 65)], side={"deploy": "camp"}, zones=zones
    )
    game.begin(level)
    game.click("squad 0")
    starts = []
    monkeypatch.setattr(Chalk, "arrow", lambda _, path, *style: starts.append(tuple(path[0])))
    for place in ((12, 14), (12, 26)):
        game.click(game.ground(*place), RIGHT)
        game.click(game.body(game.squad(1)[0]), RIGHT)
        game.point((500, 5))
        assert starts[-1] == pytest.approx(place, abs=1)


def test_in_a_pause_a_button_is_dark_only_if_its_order_would_be_refused(battle):
    battle.click("squad 0")
    battle.press(Command.SINGLE_STEP)
    battle.press(Command.DISMOUNT)
    commander, knights = battle.session.commander, battle.squad(0)
    assert not commander.refusal(Command.CHARGE)
    while not battle.session.match.can(knights, Manner.CHARGE):
        battle.press(Command.SINGLE_STEP)
    assert commander.refusal(Command.CHARGE)
