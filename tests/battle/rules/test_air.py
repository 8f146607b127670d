import pytest

from game.battle.events import Happening
from game.battle.orders import Dismount, Halt, Manner, Move, SetDrill, SetWeapons
from game.battle.vocabulary import Status
from game.content.drill import Stance
from game.rules.dice import Purpose
from game.rules.ids import Rule
from tests.battle.staging import (
    BOOKS,
    BOW,
    SOUTH,
    Scene,
    bonus,
    books_but,
    by_book,
    duel,
    gaps,
    horse,
    man,
    rider,
    roll_of,
    squad,
    strip,
)

CHARGE, STRIKE, SHOT = Happening.CHARGE, Happening.STRIKE, Happening.SHOT
GRIFFON = horse(based_on="griffon", flies=True, hovers=False)
HOVERER = GRIFFON | {"hovers": True}
BYSTANDER = squad(man(), 135, 58)


def test_a_flier_crosses_any_ground():
    ground = [strip("water", 40, 50), strip("wall", 55, 58), strip("stakes", 62, 68)]
    scene = Scene("2e", [squad(rider(mount=GRIFFON), 20)], [BYSTANDER], features=ground)
    scene.give(Move((scene.red,), (100, 30)))
    scene.wait(lambda: scene.body(scene.red)["x"] > 95, within=12)
    assert not scene.rules


@pytest.mark.parametrize("book", BOOKS)
@pytest.mark.parametrize("manner", [Manner.CHARGE, Manner.MELEE])
@pytest.mark.parametrize("foe", [man(), rider()])
def test_a_flier_makes_one_swoop_a_pass(book, manner, foe):
    scene = duel(book, rider("spear", mount=GRIFFON), foe, apart=50)
    shown = scene.battle.forecast(scene.red, manner, scene.blue)
    scene.attack(scene.red, manner, scene.blue)
    for _ in range(2):
        swoop = scene.next(CHARGE)
        assert bonus(swoop, Rule.AERIAL_MELEE) == 2 and roll_of(swoop).modifiers == shown.modifiers
        assert not bonus(swoop, Rule.CHARGE) and Rule.HEIGHT_ADVANTAGE not in swoop.rules
    assert not scene.told(STRIKE, scene.red) and Rule.TRAMPLE not in scene.rules


@pytest.mark.parametrize("book", BOOKS)
def test_a_hovering_rider_strikes_from_the_air_each_round(book):
    scene = duel(book, rider(mount=HOVERER), man(), apart=30)
    shown = scene.battle.forecast(scene.red, Manner.MELEE, scene.blue)
    scene.attack(scene.red, Manner.MELEE, scene.blue)
    blows = [scene.next(STRIKE, scene.red) for _ in range(3)]
    assert [bonus(each, Rule.AERIAL_MELEE) for each in blows] == [1] * 3 and gaps(blows) == [3, 3]
    assert roll_of(blows[-1]).modifiers == shown.modifiers
    assert scene.told(STRIKE, scene.blue)


def test_two_fliers_have_no_advantage():
    scene = duel("2e", rider("spear", mount=GRIFFON), rider("spear", mount=GRIFFON), apart=65)
    scene.attack(scene.red, Manner.CHARGE, scene.blue)
    scene.attack(scene.blue, Manner.CHARGE, scene.red)
    assert Rule.AERIAL_MELEE not in scene.next(CHARGE).rules
    assert min(scene.body(row)["z"] for row in (scene.red, scene.blue)) > 0.5


def braced(book, pulls_up):
    scene = duel(book, rider("spear", mount=GRIFFON), man("mace", dexterity=16), apart=50)
    scene.give(SetWeapons((scene.blue,)))
    scene.give(SetDrill((scene.red,), pull_up=pulls_up))
    scene.attack(scene.red, Manner.CHARGE, scene.blue)
    return scene


@pytest.mark.parametrize("book", BOOKS)
def test_a_braced_man_strikes_better_at_a_swoop_and_loses_his_dexterity(book):
    scene = braced(book, pulls_up=False)
    assert bonus(scene.next(CHARGE), Rule.BRACE_AGAINST_SWOOP) == 2
    assert bonus(scene.told(STRIKE, scene.blue)[0], Rule.BRACE_AGAINST_SWOOP) == 4


@pytest.mark.parametrize("book", BOOKS)
def test_a_flier_may_pull_up_from_a_brace_and_then_neither_strikes(book):
    scene = braced(book, pulls_up=True)
    assert Rule.BRACE_AGAINST_SWOOP in scene.next(Happening.PULLED_UP).rules
    scene.run(3)
    assert not scene.told(CHARGE) + scene.told(STRIKE)


def test_a_short_weapon_cannot_be_braced():
    scene = duel("2e", man("short-sword"), rider(mount=GRIFFON), apart=50)
    assert scene.refusal(SetWeapons((scene.red,))).rule is Rule.BRACE_AGAINST_SWOOP


def aloft(book, mount, ranges=(200, 200, 200), traits=("air-riding",), to=135):
    archer = rider(BOW | {"ranges": list(ranges)}, mount=mount, traits=list(traits))
    scene = Scene(book, [squad(archer, 5, 10)], [squad(man(), 70, 55)], ground="brush")
    scene.give(SetDrill((scene.red,), stance=Stance.HOLD))
    scene.give(Move((scene.red,), (to, 10)))
    scene.run(4)
    return scene


@pytest.mark.parametrize("book", BOOKS)
@pytest.mark.parametrize(("ranges", "band"), [((200, 200, 200), -2), ((1, 200, 200), -5)])
def test_a_shot_in_flight_counts_as_one_band_further(book, ranges, band):
    shot = aloft(book, GRIFFON, ranges).next(SHOT)
    assert bonus(shot, None) + bonus(shot, Rule.AERIAL_SHOT) == band
    assert bonus(shot, Rule.GAIT_PENALTY) == -5 * (book != "bx")


@pytest.mark.parametrize("book", books_but("bx"))
def test_hovering_lifts_the_penalties_but_not_the_slower_rate(book):
    scene = aloft(book, HOVERER, to=40)
    scene.run(6)
    shot = scene.next(SHOT)
    assert scene.body(scene.red)["z"] > 2
    assert not roll_of(shot).modifiers and Rule.RATE_OF_FIRE in shot.rules


@pytest.mark.parametrize(("book", "shoots"), by_book(True, wsg=False))
def test_under_wsg_a_rider_must_be_trained_to_the_air_to_shoot_there(book, shoots):
    scene = aloft(book, GRIFFON, traits=())
    scene.run(4)
    assert any(each.tick > 40 for each in scene.told(SHOT)) == shoots


def shot_in_the_air(book, damage, mount=GRIFFON, to=135, **changes):
    """An arrow strikes Red's mount as he flies high."""
    bow = BOW | {"damage_large": str(damage), "ranges": [40, 40, 40], "ammunition": 1}
    scene = Scene(
        book, [squad(rider(mount=mount, **changes), 5)], [squad(man(bow), 75, aim="mount")]
    )
    scene.fix(ATTACK=20, STAY_ON=12, FALL=3)
    scene.give(Move((scene.red,), (to, 30)))
    scene.next(Happening.MISSILE_LANDS)
    return scene


@pytest.mark.parametrize("book", BOOKS)
def test_the_rider_of_a_badly_wounded_flier_checks_each_round_or_falls(book):
    scene = shot_in_the_air(book, 51)
    scene.run(0.5)
    (check,) = scene.told(Happening.STAY_ON)
    assert check.success and Rule.WOUNDED_FLIER in check.rules
    scene.fix(STAY_ON=13)
    assert Rule.HARD_LANDING in scene.next(Happening.STAY_ON).rules
    assert gaps(scene.told(Happening.STAY_ON)) == [3]
    assert (scene.status(scene.red), scene.lost(scene.red)) == (Status.PRONE, 2 * 3)
    scene.run(15)
    assert scene.body(scene.red)["z"] == scene.body(scene.horse(scene.red))["z"] == 0


def test_a_flier_with_half_its_hit_points_needs_no_check():
    scene = shot_in_the_air("2e", 50)
    scene.run(4)
    assert Rule.WOUNDED_FLIER not in scene.rules


def test_the_checks_end_when_it_lands():
    scene = shot_in_the_air("2e", 51)
    scene.give(Halt((scene.red,)))
    scene.wait(lambda: scene.body(scene.red)["z"] == 0, within=5)
    checks = len(scene.told(Happening.STAY_ON))
    scene.run(7)
    assert len(scene.told(Happening.STAY_ON)) == checks


@pytest.mark.parametrize("book", BOOKS)
def test_if_a_flier_dies_in_the_air_both_plummet(book):
    scene = shot_in_the_air(book, 100)
    assert {Rule.WOUNDED_FLIER, Rule.HARD_LANDING} <= scene.rules
    assert (scene.status(scene.red), scene.lost(scene.red)) == (Status.PRONE, 2 * 3)
    scene.run(2)
    assert scene.body(scene.red)["z"] == scene.body(scene.horse(scene.red))["z"] == 0


@pytest.mark.parametrize(("mount", "to", "penalty"), [(GRIFFON, 135, -4), (HOVERER, 40, 0)])
@pytest.mark.parametrize("clear", [True, False])
def test_close_to_the_ground_he_may_leap_clear(mount, to, penalty, clear):
    scene = shot_in_the_air("2e", 51, mount, to)
    scene.run(2)
    scene.fix(LAND=13 + penalty - clear)
    scene.give(Dismount((scene.red,)))
    assert bonus(scene.next(Happening.LEAP_CLEAR), Rule.WOUNDED_FLIER, Purpose.LAND) == penalty
    assert not scene.rides(scene.red) and (scene.status(scene.red) == Status.ACTIVE) == clear
    scene.run(2)
    assert scene.body(scene.red)["z"] == 0


def test_a_hovering_skirmisher_does_not_run_from_a_foe_who_cannot_reach_him():
    scene = Scene("2e", [squad(rider(BOW, mount=HOVERER), 20)], [squad(man(), 100)])
    scene.give(Move((scene.red,), (70, 30)))
    scene.run(12)
    scene.attack(scene.blue, Manner.MELEE, scene.red)
    scene.run(15)
    assert scene.apart(scene.red, scene.blue) < 3 and abs(scene.body(scene.red)["x"] - 70) < 3
    assert scene.told(SHOT) and not scene.told(STRIKE)


@pytest.mark.parametrize("aim", ["rider", "mount"])
@pytest.mark.parametrize("terrain", ["wall", "water"])
def test_those_who_fall_over_a_crag_or_a_lake_come_down_on_the_nearest_ground(terrain, aim):
    flier = rider(mount=GRIFFON | {"hit_points": 1}, hit_points=100 if aim == "mount" else 1)
    crag = {"terrain": terrain, "polygon": [[60, 10], [140, 10], [140, 54], [60, 54]]}
    reds = [squad(man(BOW | {"rate": 6}), 100, 56, aim=aim)]
    scene = Scene("2e", reds, [squad(flier, 110, 2, SOUTH), squad(man(), 5)], features=[crag])
    scene.give(Move((scene.blue,), (110, 58)))
    scene.wait(lambda: scene.body(scene.blue)["y"] > 12)
    scene.fix(scene.red, ATTACK=20)
    assert 12 < scene.next(Happening.SLAIN).y < 45
    scene.run(4)
    fallen = scene.body(scene.blue)
    assert fallen["x"] == pytest.approx(110, abs=5) and not 10 < fallen["y"] < 54
