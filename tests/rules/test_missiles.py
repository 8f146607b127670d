import pytest
from pytest import approx

from game.content.field import Light
from game.content.terrain import Terrain
from game.rules import missiles
from game.rules.situation import Approach, Range, range_band
from tests.rules.fighters import (
    AD_D,
    BOOKS,
    HEAD_ON,
    amended,
    bonuses,
    figures,
    flier,
    forbidding_rule,
    hoverer,
    loaded,
    man,
    now,
    rider,
)

WEAPONS = ["short-bow", "composite-bow", "long-bow", "light-crossbow", "heavy-crossbow", "javelin"]
STRICT_BOOKS = [name for name in BOOKS if name != "bx"]


def archer(weapon="short-bow", speed=6, **fields):
    return rider(weapon, speed=speed, **fields)


def refusal(shooter, book="2e"):
    return forbidding_rule("shoot", shooter, man(), book)


@pytest.mark.parametrize("book", BOOKS)
@pytest.mark.parametrize("weapon", WEAPONS)
def test_from_a_standing_mount_anyone_shoots_anything_as_on_foot(book, weapon):
    shooter = now(archer(weapon, 0, riding=None, traits=["unskilled-archer"]), ground=Terrain.MUD)
    assert figures("shoot", shooter, man(), book) == figures("shoot", man(weapon), man(), book)
    assert missiles.shots_per_round(shooter, BOOKS[book]) == shooter.weapon.rate


@pytest.mark.parametrize("book", STRICT_BOOKS)
def test_the_gait_penalty_at_the_edges_of_its_bands(book):
    at_three_quarters = -5 if book in ("oa", "dsg", "wsg") else -3
    speeds = (0.1, 8.9, 9, 13.4, 13.5, 13.6)
    found = [bonuses("shoot", archer(speed=each), man(), book)["gait-penalty"] for each in speeds]
    assert found == [-1, -1, -3, -3, at_three_quarters, -5]


@pytest.mark.parametrize(
    ("book", "rates"),
    [
        ("2e", [0.5, 1, 1, 1, 2, 5]),
        ("oa", [0.25, 0.5, 0.75, 1, 1.5, 3]),
        ("wsg", [0.5, 1, 1, 1.5, 2.5, 5]),
        ("bx", [0.5, 1, 1.5, 2, 3, 6]),
    ],
)
def test_the_rate_of_fire_on_the_move(book, rates):
    bows = ({"based_on": "short-bow", "rate": rate} for rate in (0.5, 1, 1.5, 2, 3, 6))
    assert [missiles.shots_per_round(archer(bow), BOOKS[book]) for bow in bows] == rates


@pytest.mark.parametrize(
    ("book", "barred"),
    [
        ("2e", ["long-bow"]),
        ("oa", []),
        ("dsg", ["long-bow", "heavy-crossbow", "javelin"]),
        ("wsg", ["long-bow", "heavy-crossbow"]),
        ("bx", []),
    ],
)
def test_the_weapons_that_cannot_be_used_on_the_move(book, barred):
    assert [each for each in WEAPONS if refusal(archer(each), book) == "saddle-weapons"] == barred


def test_a_specialist_keeps_his_long_bow_under_2e_but_not_under_wsg():
    specialist = archer("long-bow", traits=["longbow-specialist"])
    assert (refusal(specialist), refusal(specialist, "wsg")) == (None, "saddle-weapons")


def test_under_2e_a_heavy_crossbow_shoots_once_from_the_saddle():
    shooter = archer("heavy-crossbow", speed=0)
    assert missiles.shoot(shooter, man(), HEAD_ON, AD_D, loaded(attack=20)).actor.unloaded
    assert not missiles.shoot(shooter, man(), HEAD_ON, BOOKS["oa"], loaded()).actor.unloaded
    assert refusal(now(shooter, unloaded=True)) == "saddle-weapons"


def test_the_skills_that_a_moving_shot_takes():
    def refusing(shooter):
        return [book for book in BOOKS if refusal(shooter, book) == "moving-shot"]

    assert refusing(archer(riding=None)) == STRICT_BOOKS
    assert refusing(archer(traits=["unskilled-archer"])) == ["dsg"]
    assert refusing(flier("short-bow")) == ["wsg"]
    assert refusing(flier("short-bow", traits=["air-riding"])) == []


@pytest.mark.parametrize("book", STRICT_BOOKS)
def test_no_shot_in_a_sharp_turn_or_a_buck(book):
    shooter, limit = archer(), 30 if book == "oa" else 45
    for turned, rule in ((limit, None), (limit + 1, "turning-shot"), (-limit - 1, "turning-shot")):
        shooter.steed.turned = turned
        assert refusal(shooter, book) == rule
    now(shooter.steed, turned=0, bucking=True)
    assert refusal(shooter, book) == "turning-shot"


def test_rough_ground_stops_a_shot_unless_he_flies_or_the_level_allows_it():
    rough = {ground for ground in Terrain if refusal(now(archer(), ground=ground))}
    assert rough == {"rocks", "brush", "woods", "mud"}
    assert refusal(now(archer(), slope=1)) == "rough-ground-shot"
    assert refusal(now(flier("short-bow"), ground=Terrain.WOODS)) is None
    lenient = amended(rough_ground_shot={"in_force": False})
    assert refusal(now(archer(), ground=Terrain.WOODS), lenient) is None


def test_flight_lengthens_the_range_and_hovering_lifts_all_but_the_rate():
    def penalties(shooter):
        shots = (bonuses("shoot", shooter, man(), approach=Approach(range=band)) for band in Range)
        return [sum(shot.values()) for shot in shots]

    shooter = flier("short-bow", speed=6)
    assert penalties(shooter) == [-3, -6, -6]
    shooter = hoverer("short-bow")
    assert penalties(shooter) == [0, -2, -5]
    assert missiles.shots_per_round(shooter, AD_D) == 1


def test_a_shot_into_dim_ground_is_harder():
    dim = Approach(light=Light.DIM)
    assert bonuses("shoot", man("short-bow"), man(), approach=dim) == {"darkness": -2}


def test_range_bands_include_their_ends():
    bow = man({"based_on": "short-bow", "ranges": [25, 50, 75]}).weapon
    bands = [range_band(bow, metres) for metres in (25, 26, 75, 76)]
    assert bands == [Range.SHORT, Range.MEDIUM, Range.LONG, None]


def test_a_miss_into_a_melee_is_rolled_again_against_a_bystander():
    bystanders = [man(), man(armour_class=9)]

    def struck(**faces):
        return missiles.stray_shot(man("short-bow"), bystanders, HEAD_ON, AD_D, loaded(**faces))

    assert struck(bystander=2, attack=7) is bystanders[1]
    assert struck(bystander=1, attack=7) is None


@pytest.mark.parametrize("book", BOOKS)
def test_a_moving_caster_can_use_a_wand_but_no_spell(book):
    assert refusal(archer("fire-bolt"), book) == "spells-and-wands"
    assert refusal(archer("healing"), book) == "spells-and-wands"
    assert refusal(archer("fire-bolt", speed=0), book) is None
    assert figures("shoot", archer("wand"), man(), book).hit == approx(1)


def test_healing_restores_only_what_was_lost_and_works_on_mounts():
    spell, patient = man({"based_on": "healing", "damage_large": "2d8"}).weapon, rider()
    patient.hit_points -= 1
    patient.steed.hit_points -= 50
    assert missiles.land(0, spell, patient, False, AD_D, loaded(healing=8)).target.damage == -1
    healed = missiles.land(0, spell, patient, True, AD_D, loaded(healing=8)).target
    assert (healed.mount_damage, healed.bolts) == (-16, False)
