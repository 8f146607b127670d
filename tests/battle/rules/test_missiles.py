from cmath import phase
from math import degrees

import pytest

from game.battle.events import Happening
from game.battle.orders import Aid, Attack, Dismount, Halt, Manner, Move, SetDrill
from game.content.drill import Gait, Stance
from game.rules.ids import Rule
from tests.battle.staging import (
    BOOKS,
    BOW,
    Scene,
    bonus,
    by_book,
    duel,
    gaps,
    man,
    rider,
    squad,
)

SHOT, HELD_BACK = Happening.SHOT, Happening.HELD_BACK
FAR_REACHING = {"ranges": [200, 200, 200], "ammunition": 50}
SPELL = {"based_on": "fire-bolt", "damage": "7", "rate": 0.5} | FAR_REACHING
WAND = {"based_on": "wand", "damage": "3", "rate": 1} | FAR_REACHING
HEALING = {"based_on": "healing", "damage": "5", "damage_large": "5", "ammunition": 6}


def archer(weapon="short-bow", rate=2, **changes):
    return rider({"based_on": weapon, "rate": rate} | FAR_REACHING, **changes)


def riding_by(book, troop, gait=Gait.TROT, **field):
    """Red is up to speed, and has some seconds still to ride. What went before is forgotten."""
    scene = Scene(book, [squad(troop, 3, 10)], [squad(man(), 70, 55)], **field)
    scene.give(SetDrill((scene.red,), gait=gait, stance=Stance.HOLD))
    scene.give(Move((scene.red,), (137, 10)))
    scene.run(3)
    scene.events.clear()
    return scene


def what_holds_back(scene, seconds=10):
    """The rule that stops all his shots for a while, if any does."""
    scene.run(seconds)
    named = {rule for event in scene.told(HELD_BACK) for rule in event.rules}
    assert bool(named) != bool(scene.told(SHOT)) and len(named) < 2
    return named.pop() if named else None


@pytest.mark.parametrize("book", BOOKS)
def test_from_a_standing_mount_anyone_shoots_anything_at_the_full_rate(book):
    troop = archer("long-bow", riding=None, traits=["unskilled-archer"])
    scene = duel(book, troop, man(), apart=30, ground="rocks")
    scene.run(7)
    assert set(gaps(scene.told(SHOT))) == {1.5}
    assert not scene.rules


@pytest.mark.parametrize(("book", "rule"), by_book(Rule.MOVING_SHOT, bx=None))
def test_only_a_proficient_rider_shoots_on_the_move(book, rule):
    scene = riding_by(book, archer(riding=None))
    assert what_holds_back(scene) is rule
    scene.give(Halt((scene.red,)))
    scene.next(SHOT)


@pytest.mark.parametrize(("book", "rule"), by_book(None, dsg=Rule.MOVING_SHOT))
def test_under_dsg_he_must_be_skilled_with_the_bow_too(book, rule):
    assert what_holds_back(riding_by(book, archer(traits=["unskilled-archer"]))) is rule


@pytest.mark.parametrize("book", BOOKS)
def test_the_faster_the_mount_the_harder_the_shot(book):
    scene = Scene(book, [squad(archer(rate=6), 3, 10)], [squad(man(), 70, 55)])
    scene.give(Move((scene.red,), (137, 10)))
    seen = set()
    while scene.battle.tick < 160:
        shot, share = scene.next(SHOT), scene.body(scene.red)["speed"] / 12
        expected = 0 if share <= 1 / 12 else -1 if share < 0.5 else -3 if share < 0.75 else -5
        assert bonus(shot, Rule.GAIT_PENALTY) == expected * (book != "bx")
        seen.add(expected)
    assert seen >= {-1, -3, -5}
    assert (Rule.MOVING_SHOT in scene.rules) == (book != "bx")


@pytest.mark.parametrize(
    ("book", "rates"),
    by_book(
        (1, 1, 2, 5),
        oa=(0.5, 1, 1.5, 3),
        dsg=(0.5, 1, 1.5, 3),
        wsg=(1, 1.5, 2.5, 5),
        bx=(1, 2, 3, 6),
    ),
)
def test_a_moving_archer_shoots_less_often(book, rates):
    for full, rate in zip((1, 2, 3, 6), rates, strict=True):
        scene = riding_by(book, archer(rate=full))
        shots = [scene.next(SHOT) for _ in range(3)]
        assert gaps(shots) == [pytest.approx(3 / rate)] * 2
        assert (Rule.RATE_OF_FIRE in scene.rules) == (rate != full)


@pytest.mark.parametrize(("book", "limit"), by_book(45, oa=30, bx=None))
def test_no_shot_is_loosed_in_a_sharp_turn(book, limit):
    scene = Scene(book, [squad(archer(rate=10), 40, 10)], [squad(man(), 100, 55)])
    scene.give(SetDrill((scene.red,), gait=Gait.TROT, stance=Stance.HOLD))
    scene.give(Move((scene.red,), (130, 10)))
    scene.run(3)
    scene.give(Move((scene.red,), (5, 20)))
    headings, sharpest = [], 0
    for _ in range(140):
        scene.run(0.05)
        body = scene.body(scene.red)
        headings.append(complex(body["heading_x"], body["heading_y"]))
        if scene.told(SHOT)[-1].tick == scene.battle.tick:
            sharpest = max(sharpest, abs(degrees(phase(headings[-1] / headings[-21:][0]))))
    assert (Rule.TURNING_SHOT in scene.rules) == bool(limit)
    assert limit - 12 < sharpest <= limit + 0.1 if limit else sharpest > 50


@pytest.mark.parametrize(
    ("weapon", "traits", "barred_in"),
    [
        ("long-bow", [], {"2e", "dsg", "wsg", "majestic", "dark-eye"}),
        ("long-bow", ["longbow-specialist"], {"dsg", "wsg"}),
        ("javelin", [], {"dsg"}),
        ("light-crossbow", [], set()),
        ("composite-bow", [], set()),
    ],
)
@pytest.mark.parametrize("book", BOOKS)
def test_which_weapons_can_be_used_on_the_move(book, weapon, traits, barred_in):
    rule = what_holds_back(riding_by(book, archer(weapon, traits=traits)))
    assert rule is (Rule.SADDLE_WEAPONS if book in barred_in else None)


@pytest.mark.parametrize(
    ("book", "rule"),
    [("oa", None), ("bx", None), ("dsg", Rule.SADDLE_WEAPONS), ("wsg", Rule.SADDLE_WEAPONS)],
)
def test_which_books_bar_a_heavy_crossbow_on_the_move(book, rule):
    assert what_holds_back(riding_by(book, archer("heavy-crossbow"))) is rule


@pytest.mark.parametrize("book", ["2e", "majestic", "dark-eye"])
def test_a_heavy_crossbow_shoots_once_until_its_rider_dismounts(book):
    scene = duel(book, archer("heavy-crossbow"), man(), apart=30)
    scene.run(8)
    assert [each.rules for each in scene.told(SHOT)] == [(Rule.SADDLE_WEAPONS,)]
    assert scene.refusal(Attack((scene.red,), Manner.SHOOT, scene.blue)).rule is Rule.SADDLE_WEAPONS
    scene.give(Dismount((scene.red,)))
    scene.run(8)
    assert len(scene.told(SHOT)) > 2


def test_a_rider_whose_crossbow_is_empty_takes_up_his_bow():
    scene = duel("2e", rider("heavy-crossbow", BOW), man(), apart=30)
    scene.run(12)
    assert len(scene.told(SHOT)) > 2 and not scene.told(HELD_BACK)


@pytest.mark.parametrize(("book", "rule"), by_book(Rule.ROUGH_GROUND_SHOT, bx=None))
def test_nobody_shoots_while_crossing_rough_ground(book, rule):
    assert what_holds_back(riding_by(book, archer(), ground="brush")) is rule


@pytest.mark.parametrize(
    ("ground", "rough"), [("rocks", True), ("woods", True), ("mud", True), ("road", False)]
)
def test_which_ground_is_rough(ground, rough):
    assert bool(what_holds_back(riding_by("dsg", archer(), ground=ground))) == rough


def test_a_steep_slope_is_rough():
    hill = {"height": 25, "circle": [60, 10], "radius": 30}
    scene = riding_by("dsg", archer(), features=[hill])
    assert scene.next(HELD_BACK).rules == (Rule.ROUGH_GROUND_SHOT,)


def test_a_level_can_allow_shots_on_rough_ground():
    book = {"based_on": "dsg", "rough-ground-shot": {"in_force": False}}
    assert what_holds_back(riding_by(book, archer(), ground="brush")) is None


@pytest.mark.parametrize("book", BOOKS)
def test_a_moving_mage_cannot_cast_but_can_use_a_wand(book):
    assert what_holds_back(riding_by(book, rider(SPELL))) is Rule.SPELLS_AND_WANDS
    scene = riding_by(book, rider(SPELL, WAND))
    scene.run(5)
    assert scene.battle.forecast(scene.red, Manner.SHOOT, scene.blue).figures.target_damage == 3
    assert scene.next(Happening.WOUNDED).amount == 3
    assert Rule.SPELLS_AND_WANDS in scene.rules
    scene.give(Halt((scene.red,)))
    scene.wait(lambda: scene.told(Happening.WOUNDED)[-1].amount == 7)


@pytest.mark.parametrize("book", BOOKS)
@pytest.mark.parametrize("aim", ["rider", "mount"])
def test_a_cleric_rides_up_and_heals_a_friend_or_his_mount(book, aim):
    reds = [squad(rider(), 60), squad(rider("mace", HEALING), 30)]
    scene = Scene(
        book,
        reds,
        [squad(man(WAND | {"damage": "8", "damage_large": "8", "ammunition": 1}), 100, aim=aim)],
    )
    hurt = scene.next(Happening.WOUNDED).actor
    scene.give(Aid((scene.reds[1],), scene.red))
    healing = scene.next(Happening.HEAL)
    assert Rule.SPELLS_AND_WANDS in healing.rules and scene.body(healing.actor)["speed"] <= 1
    assert scene.lost(hurt) == 3
    assert scene.next(Happening.HEAL).amount == 3
    assert scene.lost(hurt) == 0
