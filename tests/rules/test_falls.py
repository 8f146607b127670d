import pytest
from pytest import approx

from game.content.measures import DiceRoll
from game.content.terrain import Terrain
from game.rules import falls, saddle
from game.rules.ids import Rule
from game.rules.odds import odds_of
from game.rules.result import Fate
from tests.rules.fighters import AD_D, BOOKS, flier, horse, hoverer, loaded, now, rider

D3 = DiceRoll(1, 3)


def thrown(fighter, damage=D3, **faces):
    fate = Fate()
    falls.fall(fighter, damage, Rule.LASSO, AD_D, loaded(**faces), fate)
    return fate


@pytest.mark.parametrize(
    ("ground", "damage", "rounds"), [("grass", 2, 1), ("rocks", 5, 1), ("mud", 1, 2)]
)
def test_the_ground_changes_a_fall_that_hurts(ground, damage, rounds):
    fighter = now(rider(), ground=Terrain(ground))
    assert thrown(fighter, fall=2, hard_ground=3) == Fate(damage=damage, prone=rounds)
    assert thrown(fighter, DiceRoll(0, 1)) == Fate(damage=0, prone=rounds)


@pytest.mark.parametrize(("metres", "damage"), [(2, 3), (3.1, 6), (9.2, 18)])
def test_a_fall_from_the_air_does_a_die_for_every_10_feet(metres, damage):
    assert thrown(flier(altitude=metres), fall=6).damage == damage


@pytest.mark.parametrize(("face", "broken"), [(14, 0b000), (11, 0b001), (10, 0b011)])
def test_glass_breaks_sooner_than_pottery_and_packed_goods_never(face, broken):
    goods = [
        {"name": "Phial", "material": "glass"},
        {"name": "Jar", "material": "pottery"},
        {"name": "Lens", "material": "glass", "packed": True},
    ]
    assert thrown(rider(goods=goods), goods=face).broken == broken
    assert thrown(now(rider(goods=goods), broken=broken), goods=face).broken == 0


@pytest.mark.parametrize(
    ("book", "face", "fate"),
    [
        ("oa", 20, Fate(alights=True)),
        ("2e", 12, Fate(alights=True)),
        ("2e", 13, Fate(damage=3, prone=1)),
        ("dsg", 13, Fate(damage=3, prone=2)),
        ("wsg", 13, Fate(damage=3, prone=2)),
        ("bx", 16, Fate(alights=True, astride=1)),
        ("bx", 2, Fate(damage=6, prone=1)),
        ("bx", 1, Fate(damage=10, prone=1, pinned=True)),
    ],
)
def test_what_becomes_of_a_rider_whose_mount_is_slain(book, face, fate):
    dice = loaded(land=face, fall=6, crushed=4)
    assert falls.lose_mount(rider(), BOOKS[book], dice).actor == fate


def test_an_ally_frees_a_pinned_rider_on_1_or_2():
    freed = [falls.frees_pinned(4, BOOKS["bx"], loaded(heave=face)) for face in (1, 2, 3)]
    assert freed == [True, True, False]


def test_a_flier_below_half_its_hit_points_may_shed_its_rider():
    fighter = flier(altitude=7)
    fighter.steed.hit_points = 50
    assert not falls.is_flier_failing(fighter)
    fighter.steed.hit_points = 49
    assert falls.is_flier_failing(fighter)
    found = odds_of(lambda dice: falls.ride_wounded_flier(fighter, AD_D, dice)).figures
    assert (found.actor_falls, found.actor_damage) == approx((0.4, 0.4 * 7))
    fighter.steed.altitude = 0
    assert not falls.is_flier_failing(fighter)


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_a_rider_plummets_with_a_flier_slain_high_up(book):
    fate = falls.lose_mount(flier(altitude=31), book, loaded(land=1, fall=2)).actor
    assert (fate.damage, fate.alights, fate.pinned) == (20, False, False)


def test_leaping_clear_takes_skill_and_is_easier_from_a_hover():
    def chance(fighter):
        return odds_of(lambda dice: falls.leap_clear(fighter, AD_D, dice)).figures.hit

    hovering = hoverer()
    assert chance(flier()) < chance(hovering) == approx(0.6)
    assert falls.why_not_leap_clear(hovering, AD_D) is None
    for fighter in (flier(riding=None), flier(altitude=30), rider()):
        assert falls.why_not_leap_clear(fighter, AD_D)


def test_nobody_gets_on_or_off_a_moving_mount():
    assert saddle.why_not_climb(horse()) is None
    assert saddle.why_not_climb(now(horse(), speed=1)).rule == "mounting"
