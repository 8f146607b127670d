import pytest

from game.battle.events import Happening
from game.battle.orders import Attack, Manner, Move, SetDrill, SetWeapons
from game.battle.vocabulary import Flag, Status
from game.content.drill import Aim
from game.rules.dice import Purpose
from game.rules.ids import Rule
from tests.battle.staging import (
    BOOKS,
    BOW,
    EAST,
    NORTH,
    WEST,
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
)

CHARGE, SET_BLOW, TRAMPLE = Happening.CHARGE, Happening.SET_BLOW, Happening.TRAMPLE
LANCER = rider("heavy-lance", "long-sword")
RIDING_THROUGH = books_but("majestic", "dark-eye")


def charging(book, red=LANCER, blue=None, apart=50, manner=Manner.CHARGE, **more):
    scene = duel(book, red, blue or man(), apart, **more)
    scene.attack(scene.red, manner, scene.blue)
    return scene


def weapon_in_hand(scene, row):
    return scene.battle.frame().cast.weapons[scene.body(row)["weapon"]]


@pytest.mark.parametrize(
    ("book", "terms"), by_book((2, 5), bx=(0, 5), majestic=(0, 5 + 2), dark_eye=(0, 5 + 2 + 8 - 1))
)
def test_a_charge_adds_to_the_blow(book, terms):
    scene = charging(book, rider())
    scene.fix(scene.red, ATTACK=scene.hit, DAMAGE=5)
    charge = scene.next(CHARGE)
    assert (bonus(charge, Rule.CHARGE), scene.lost(scene.blue)) == terms
    assert Rule.CHARGE in charge.rules and Rule.HEIGHT_ADVANTAGE in charge.rules


@pytest.mark.parametrize(("book", "metres"), by_book(15, bx=18.28, majestic=18, dark_eye=10))
@pytest.mark.parametrize("apart", [4, 13, 40])
def test_a_rider_makes_his_run_up_rides_past_and_comes_again(book, metres, apart):
    scene = charging(book, apart=apart)
    for _ in range(3):
        scene.next(CHARGE)
        body = scene.body(scene.red)
        assert body["run_up"] >= metres and body["speed"] >= 0.75 * 12
        scene.run(1.2)
        assert scene.apart(scene.red, scene.blue) > 4
    assert min(gaps(scene.told(CHARGE))) >= 6


@pytest.mark.parametrize(("book", "worse"), by_book(1, bx=0, majestic=0, dark_eye=0))
@pytest.mark.parametrize(("aim", "dexterity"), [(Aim.RIDER, 2), (Aim.MOUNT, 0)])
def test_a_charger_is_easier_to_hit(book, worse, aim, dexterity):
    scene = charging(book, rider(dexterity=16), man(BOW), apart=60)
    scene.give(SetDrill((scene.blue,), aim=aim))
    assert bonus(scene.next(Happening.SHOT), Rule.CHARGE) == 0
    scene.wait(lambda: scene.has(scene.red, Flag.CHARGING))
    assert bonus(scene.next(Happening.SHOT), Rule.CHARGE) == worse * (1 + dexterity)


def test_under_dark_eye_a_charge_needs_the_trait_and_no_weapon_parries_it():
    scene = duel("dark-eye", rider(traits=[]), man(), apart=50)
    assert scene.refusal(Attack((scene.red,), Manner.CHARGE, scene.blue)).rule is Rule.CHARGE
    for shield, defence in ((False, Purpose.DODGE), (True, Purpose.SHIELD_PARRY)):
        scene = charging("dark-eye", blue=man(shield=shield))
        scene.fix(scene.red, ATTACK=scene.hit)
        assert roll_of(scene.next(CHARGE), defence)


@pytest.mark.parametrize(("book", "wound"), by_book(2 * 4, majestic=4 * 3 + 2, dark_eye=4 + 10 - 1))
def test_a_lance_strikes_hard_and_from_afar(book, wound):
    scene = charging(book)
    scene.fix(scene.red, ATTACK=scene.hit, DAMAGE=3)
    assert Rule.LANCE in scene.next(CHARGE).rules
    assert scene.lost(scene.blue) == wound
    assert 3.5 < scene.apart(scene.red, scene.blue) < 5


@pytest.mark.parametrize(
    ("traits", "home", "dice"), [(["knight"], True, 8), (["knight"], False, 2)]
)
def test_under_majestic_only_a_lance_driven_home_does_its_most_and_can_break(traits, home, dice):
    scene = charging("majestic", rider("light-lance", traits=traits))
    scene.give(SetDrill((scene.red,), drive_lances_home=home))
    scene.fix(scene.red, ATTACK=15, DAMAGE=3, LANCE=14)
    scene.next(CHARGE)
    assert scene.lost(scene.blue) == 3 * dice + 2
    assert bool(scene.told(Happening.LANCE_BROKE)) == home


@pytest.mark.parametrize("book", BOOKS)
@pytest.mark.parametrize("troop", [rider, man])
def test_without_a_charge_a_lancer_draws_his_sword(book, troop):
    scene = duel(book, troop("heavy-lance", "mace"), man())
    scene.fix(scene.red, ATTACK=scene.hit)
    assert roll_of(scene.next(Happening.STRIKE, scene.red), Purpose.DAMAGE).sides == 6


@pytest.mark.parametrize(("book", "saves_on"), by_book(10, majestic=15))
def test_a_lance_that_hits_saves_or_shatters_and_the_sword_comes_out(book, saves_on):
    scene = charging(book)
    scene.fix(LANCE=1)
    scene.next(CHARGE)
    scene.fix(scene.red, ATTACK=scene.hit, LANCE=saves_on)
    scene.next(CHARGE)
    assert not scene.told(Happening.LANCE_BROKE)
    scene.fix(scene.red, LANCE=saves_on - 1)
    before = scene.lost(scene.blue)
    assert Rule.LANCE_BREAKAGE in scene.next(CHARGE).rules
    assert scene.told(Happening.LANCE_BROKE) and scene.lost(scene.blue) > before
    assert Rule.LANCE not in scene.next(CHARGE).rules
    assert not weapon_in_hand(scene, scene.red).kind.is_lance


@pytest.mark.parametrize(
    ("book", "face", "breaks"),
    [("2e", 7, True), ("2e", 8, False), ("dark-eye", 17, True), ("dark-eye", 16, False)],
)
def test_a_light_lance_breaks_only_on_an_exact_hit(book, face, breaks):
    scene = charging(book, rider("light-lance"))
    scene.fix(scene.red, ATTACK=face, LANCE=1)
    charge = scene.next(CHARGE)
    assert charge.success
    assert (
        (Rule.LANCE_BREAKAGE in charge.rules) == bool(scene.told(Happening.LANCE_BROKE)) == breaks
    )


def test_a_new_lance_can_be_fetched_from_the_baggage():
    scene = charging("2e", props=[{"kind": "baggage", "at": [110, 30]}])
    scene.fix(scene.red, ATTACK=15, LANCE=1)
    scene.next(Happening.LANCE_BROKE)
    scene.give(Move((scene.red,), (108, 30)))
    assert scene.next(Happening.REARMED).x > 100
    scene.attack(scene.red, Manner.CHARGE, scene.blue)
    assert Rule.LANCE in scene.next(CHARGE).rules


@pytest.mark.parametrize(("book", "wound"), by_book(8, dark_eye=7))
def test_a_set_spear_does_double_damage_to_a_charger(book, wound):
    scene = charging(book, blue=man("spear"))
    scene.give(SetWeapons((scene.blue,)))
    assert 3 <= scene.wait(lambda: scene.has(scene.blue, Flag.SET)) < 3.3
    scene.fix(scene.blue, ATTACK=scene.hit, DAMAGE=4)
    assert Rule.SET_AGAINST_CHARGE in scene.next(SET_BLOW).rules
    assert scene.lost(scene.red) == wound


def test_a_horse_that_meets_a_set_point_rears_where_it_stands():
    scene = charging("2e", blue=man("pike"))
    scene.give(SetWeapons((scene.blue,)))
    scene.fix(scene.blue, ATTACK=scene.hit)
    scene.next(SET_BLOW)
    struck_at = scene.body(scene.red)["x"]
    scene.run(0.9)
    assert scene.body(scene.red)["x"] == pytest.approx(struck_at, abs=0.1)


@pytest.mark.parametrize(("facing", "ordered"), [(EAST, True), (NORTH, True), (WEST, False)])
def test_a_pike_does_nothing_more_unless_it_is_set_towards_the_charge(facing, ordered):
    scene = charging("2e", blue=man("pike"), blue_facing=facing)
    if ordered:
        scene.give(SetWeapons((scene.blue,)))
    scene.next(CHARGE)
    scene.run(2)
    assert Rule.SET_AGAINST_CHARGE not in scene.rules and not scene.told(SET_BLOW)


@pytest.mark.parametrize("troop", [man("long-sword"), rider("spear")])
def test_only_a_spear_or_polearm_on_foot_can_be_set(troop):
    scene = duel("2e", troop, LANCER, apart=50)
    assert scene.refusal(SetWeapons((scene.red,))).rule is Rule.SET_AGAINST_CHARGE


def against_a_square(book, troop, facing=WEST, sets=True, count=25):
    square = squad(troop, 70, 30, facing, count=count, formation="square", aim="auto")
    scene = Scene(book, [squad(LANCER, 10)], [square])
    if sets:
        scene.give(SetWeapons(scene.blues))
    scene.attack(scene.red, Manner.CHARGE, scene.blues[2])
    return scene


def test_the_front_rank_aims_at_the_mount_and_those_behind_at_the_rider():
    scene = against_a_square("2e", man("pike"), count=9)
    front = scene.blues[:3]
    scene.next(CHARGE)
    scene.run(1)
    needed = {(each.actor in front, roll_of(each).needed) for each in scene.told(SET_BLOW)}
    assert needed == {(True, 8), (False, 10)}


@pytest.mark.parametrize("book", RIDING_THROUGH)
@pytest.mark.parametrize("face", [11, 12])
def test_a_charge_rides_through_a_smaller_man_who_saves_or_falls(book, face):
    scene = charging(book)
    scene.fix(KEEP_FEET=face, FALL=20)
    assert Rule.TRAMPLE in scene.next(TRAMPLE).rules
    fell = face < 12
    assert (scene.status(scene.blue) == Status.PRONE, scene.lost(scene.blue)) == (fell, 4 * fell)
    scene.run(1)
    assert len(scene.told(TRAMPLE)) == 1 and scene.body(scene.red)["x"] > 75


@pytest.mark.parametrize(
    ("book", "foe"),
    [("2e", man(size="large")), ("2e", rider()), ("majestic", man()), ("dark-eye", man())],
)
def test_who_is_not_ridden_through(book, foe):
    scene = charging(book, blue=foe)
    scene.next(CHARGE)
    scene.run(2)
    assert Rule.TRAMPLE not in scene.rules


def test_deep_ranks_stop_a_charge():
    scene = against_a_square("2e", man(), sets=False, count=64)
    scene.next(TRAMPLE)
    scene.wait(lambda: scene.body(scene.red)["speed"] < 3, within=2)
    assert scene.body(scene.red)["x"] < 73 and len(scene.told(TRAMPLE)) >= 3


@pytest.mark.parametrize("traits", [[], ["mounted-combat"]])
@pytest.mark.parametrize("apart", [6, 50])
def test_under_dark_eye_trampling_is_a_command_that_can_be_dodged_but_not_parried(traits, apart):
    trampler = rider(mount=horse(attacks=["1d8", "1d8"]), traits=traits)
    scene = charging("dark-eye", trampler, man(shield=True), apart, Manner.RIDE_DOWN)
    scene.fix(scene.horse(scene.red), ATTACK=scene.hit, DAMAGE=5)
    event = scene.next(TRAMPLE)
    assert {Rule.TRAMPLE, Rule.COMMANDS} <= set(event.rules) and roll_of(event, Purpose.DODGE)
    assert scene.lost(scene.blue) == 5 - 1
    scene.run(1.2)
    assert scene.apart(scene.red, scene.blue) > 6
    scene.next(TRAMPLE)
    assert gaps(scene.told(TRAMPLE))[0] >= 6 and not scene.told(CHARGE)


@pytest.mark.parametrize(("face", "rounds"), [(12, 1), (11, 1 + 3)])
def test_a_knockdown_fells_a_man_and_may_leave_him_senseless(face, rounds):
    scene = charging("majestic", manner=Manner.RIDE_DOWN)
    scene.fix(scene.horse(scene.red), ATTACK=15, DAMAGE=20)
    scene.fix(KEEP_SENSES=face, SENSELESS=3)
    slam = scene.next(Happening.SLAM)
    assert Rule.KNOCKDOWN in slam.rules and roll_of(slam, Purpose.KEEP_SENSES).edge.favoured
    assert scene.lost(scene.blue) == 10 and not scene.told(CHARGE)
    scene.give(Move((scene.red,), (130, 30)))
    lay = scene.wait(lambda: scene.status(scene.blue) == Status.ACTIVE)
    assert lay == pytest.approx(3 * rounds, abs=0.2)


@pytest.mark.parametrize("book", RIDING_THROUGH)
def test_other_books_have_no_order_to_ride_a_man_down(book):
    scene = duel(book, LANCER, man(), apart=50)
    assert scene.refusal(Attack((scene.red,), Manner.RIDE_DOWN, scene.blue)).rule is Rule.TRAMPLE


@pytest.mark.parametrize("book", BOOKS)
@pytest.mark.parametrize(
    ("facing", "sets", "term"),
    [
        (WEST, False, None),
        (WEST, True, "when_set"),
        (NORTH, True, "outflanked"),
        (EAST, False, "outflanked"),
    ],
)
def test_foot_who_are_charged_check_morale(book, facing, sets, term):
    scene = against_a_square(book, man("spear"), facing, sets, count=9)
    shock = scene.next(Happening.CHARGE_SHOCK)
    assert Rule.CHARGE_SHOCK in shock.rules and shock.success
    modifier = getattr(scene.level.rules.charge_shock, term) if term else 0
    assert bonus(shock, Rule.CHARGE_SHOCK, Purpose.MORALE) == modifier
    scene.run(2)
    assert len(scene.told(Happening.CHARGE_SHOCK)) == 1
    assert not any(scene.has(row, Flag.SCATTERED) for row in scene.blues)


@pytest.mark.parametrize("rallies", [True, False])
def test_scattered_men_lose_their_set_for_two_rounds_and_then_rally_or_rout(rallies):
    scene = against_a_square("2e", man("spear"), count=9)
    scene.fix(MORALE=10)
    scene.next(Happening.CHARGE_SHOCK)
    scene.give(Move((scene.red,), (130, 10)))
    scene.run(3 * scene.level.rules.charge_shock.rounds - 0.5)
    assert all(
        scene.has(row, Flag.SCATTERED) and not scene.has(row, Flag.SET) for row in scene.blues
    )
    scene.fix(MORALE=1 if rallies else 10)
    assert scene.next(Happening.MORALE, within=1.1).success == rallies
    assert scene.has(scene.blue, Flag.ROUTED) != rallies
    if rallies:
        scene.wait(lambda: all(scene.has(row, Flag.SET) for row in scene.blues))


def test_riders_feel_no_shock():
    scene = charging("2e", blue=rider())
    scene.next(CHARGE)
    assert Rule.CHARGE_SHOCK not in scene.rules
