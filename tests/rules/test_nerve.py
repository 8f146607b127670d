import pytest
from pytest import approx

from game.content.definitions import Mount
from game.content.field import Light
from game.content.measures import DiceRoll
from game.rules import nerve
from game.rules.enumerator import Enumerator
from game.rules.light import sight
from game.rules.result import Fate
from game.rules.situation import Quarter, Steed
from game.rules.wounds import wound
from tests.rules.fighters import AD_D, BOOKS, horse, loaded, man, now, rider

BX = BOOKS["bx"]


def chance(rule):
    return sum(weight for weight, happens in Enumerator().outcomes(rule) if happens)


def wounded(target, points, book=AD_D, **faces):
    """What follows so many points of damage to a mount, ridden or loose."""
    fate, steed = Fate(), target if isinstance(target, Steed) else target.steed
    wound(9, target, steed, DiceRoll(0, 1, points), book, loaded(**faces), fate)
    return fate


@pytest.mark.parametrize(
    ("book", "untrained", "trained"), [("2e", 0.9, 0.1), ("dark-eye", 0.9, 0.1), ("bx", 1, 0)]
)
def test_the_chance_that_a_mount_turns_nervous(book, untrained, trained):
    def nervous(steed):
        return chance(lambda dice: nerve.turns_nervous(steed, BOOKS[book], dice))

    assert nervous(horse(trained=False)) == approx(untrained)
    assert nervous(horse()) == approx(trained)
    assert nervous(horse(trained=False, bonded=True)) == 0


def test_a_mount_that_loses_its_nerve_bolts_or_under_bx_runs_off():
    assert nerve.check_nerve(horse(), AD_D, loaded(nerve=5)).actor == Fate()
    assert nerve.check_nerve(horse(), AD_D, loaded(nerve=6)).actor == Fate(bolts=True)
    assert nerve.check_nerve(horse(), BX, loaded(nerve=6)).actor == Fate(flees=True)
    assert [name for name, book in BOOKS.items() if nerve.checks_before_closing(book)] == ["bx"]


def test_a_wound_makes_a_mount_bolt_unless_it_is_held_or_bonded():
    assert wounded(rider(), 1, hold_mount=13).bolts
    assert wounded(horse(), 1).bolts
    assert not wounded(rider(), 1, hold_mount=12).bolts
    assert not wounded(rider(horse={"bonded": True}, riding=None), 1).bolts


def test_under_bx_a_trained_mount_checks_morale_once_at_half_its_hit_points():
    assert wounded(rider(), 49, BX, nerve=10) == Fate(mount_damage=49)
    assert wounded(rider(), 50, BX, nerve=10) == Fate(mount_damage=50, tested=True, flees=True)
    assert wounded(rider(), 50, BX, nerve=1) == Fate(mount_damage=50, tested=True)
    for steed in (now(horse(), tested=True), horse(trained=False), horse(bonded=True)):
        assert not wounded(steed, 50, BX, nerve=10).flees


@pytest.mark.parametrize(("points", "falls"), [(4, False), (5, True)])
def test_under_dark_eye_a_wounded_mount_may_throw_its_rider_but_never_bolts(points, falls):
    fate = wounded(rider(horse={"bonded": True}), points, BOOKS["dark-eye"], keep_seat=12)
    assert (fate.unseated, fate.bolts) == (falls, False)


def test_the_rider_of_a_bolting_mount_checks_to_stay_on_and_then_to_master_it():
    assert nerve.stay_on(rider(), AD_D, loaded(stay_on=12)).actor == Fate()
    assert nerve.stay_on(rider(), AD_D, loaded(stay_on=13, fall=6)).actor == Fate(3, prone=1)
    assert chance(lambda dice: nerve.regains_control(rider(), dice)) == approx(0.6)


def test_only_an_untrained_mount_stays_shy_after_bolting():
    assert nerve.is_shy_after_bolting(horse(trained=False), AD_D)
    assert not nerve.is_shy_after_bolting(horse(), AD_D)


def test_a_bonded_mount_is_harder_to_sit_than_a_bolting_one():
    stranger = rider(horse={"bonded": True})
    assert 0.4 < chance(lambda dice: nerve.buck(stranger, AD_D, dice).actor.prone) < 1


def test_horses_ponies_and_mules_alone_cannot_see_in_the_dark():
    for name, kind in Mount.shipped().items():
        assert kind.sees_in_dark != name.endswith(("horse", "pony", "mule")), name


def test_sentries_see_less_far_in_less_light():
    lit, dim, dark = (sight(light, AD_D) for light in (Light.LIT, Light.DIM, Light.DARK))
    assert lit > dim > dark > 0


@pytest.mark.parametrize(
    ("is_set", "side", "modifier"),
    [
        (False, Quarter.FRONT, 0),
        (True, Quarter.FRONT, AD_D.charge_shock.when_set),
        (True, Quarter.REAR, AD_D.charge_shock.outflanked),
    ],
)
def test_set_foot_stand_a_charge_better_but_only_from_the_front(is_set, side, modifier):
    leader = now(man("pike"), set=is_set)
    needed = leader.troop.morale + modifier
    expected = sum(a + b <= needed for a in range(1, 11) for b in range(1, 11)) / 100
    assert chance(lambda dice: nerve.stands_charge(leader, side, AD_D, dice)) == approx(expected)


def test_a_squad_checks_morale_at_a_quarter_and_at_half():
    tested = [n for n in range(10) if nerve.losses_test_morale(10, n + 1, n, AD_D)]
    assert tested == [5, 7]
    assert nerve.losses_test_morale(10, 10, 2, AD_D)


def test_rallying_is_harder_than_holding_firm():
    holds = chance(lambda dice: nerve.holds_firm(man(), dice))
    assert 0 < chance(lambda dice: nerve.rallies(man(), AD_D, dice)) < holds == approx(0.55)
