"""Gold and days in camp, and who rides out."""

from dataclasses import replace

import pytest

from game.campaign import deals
from game.campaign.company import Company, Horse
from game.campaign.progress import Journey
from game.campaign.recruits import old_horse
from game.content.campaign_loading import campaign_files
from game.content.definitions import Mount
from game.content.level import Level
from game.content.rulebook import Rulebook
from game.match import Match
from tests.campaign.fixtures import battle, journey


@pytest.fixture
def camp():
    return journey().camp(0)


def after(camp, deal):
    assert not deal.refusal
    return camp.having(deal.outcome)


def work(camp, horse, label):
    return next(deal for deal in deals.stable_work(camp, horse) if deal.label.startswith(label))


def bought(camp, ware):
    return after(camp, deals.buy(camp, camp.campaign.prices.horses[ware]))


def wounded(camp, name, own=0, horse=0):
    rider = next(each for each in camp.company.riders if each.name == name)
    hurt = rider.but(wounds=own, horse=rider.horse.but(wounds=horse))
    return camp.having(camp.company.with_rider(hurt))


@pytest.mark.parametrize("book", Rulebook.shipped())
def test_a_horse_eats_as_a_man_does_or_half_as_much_in_fertile_country(camp, book):
    camp = replace(bought(camp, 0), level=camp.level.under(book))
    barren = replace(camp, chapter=camp.chapter.model_copy(update={"fertile": False}))
    assert (camp.rations, barren.rations) == (2 + 1.5, 2 + 3)
    assert deals.rest(barren).outcome.gold == camp.company.gold - 50


def test_a_house_rule_changes_the_rations(camp):
    book = {"based_on": "2e", "rations": {"grazing": 0}}
    assert replace(camp, level=camp.level.under(book)).daily_cost == 20


def test_rest_heals_until_the_days_run_out(camp):
    camp = wounded(camp, "Ann", own=20, horse=10)
    for _ in range(camp.chapter.days):
        camp = after(camp, deals.rest(camp))
    ann = camp.company.riders[0]
    assert (ann.wounds, ann.horse.wounds) == (8, 6)
    assert "no longer" in deals.rest(camp).refusal


def test_a_tended_horse_mends_faster_and_then_frees_its_groom(camp):
    camp = wounded(camp, "Ann", horse=7)
    camp = after(camp, work(camp, camp.company.horses[0], "Tend"))
    camp = after(camp, deals.rest(camp))
    assert camp.company.horses[0].wounds == 3
    assert after(camp, deals.rest(camp)).company.horses[0].care is None


def test_schooling_takes_days_and_makes_a_warhorse(camp):
    camp = bought(camp, 0)
    camp = after(camp, work(camp, camp.company.spares[0], "School"))
    for _ in range(camp.book.war_training.days):
        assert not camp.company.spares[0].breed.trained
        camp = after(camp, deals.rest(camp))
    camp = after(camp, deals.remount(camp, camp.company.riders[0], camp.company.spares[0]))
    mount = camp.battle().sides[0].squads[0].members[0].troop.mount
    assert (mount.look, mount.trained, mount.morale) == ("riding-horse", True, 16)
    assert [horse.name for horse in camp.company.spares] == ["Oak"]


def test_a_mule_cannot_be_schooled_nor_more_horses_than_there_are_good_riders(camp):
    camp = bought(camp, 1)
    assert "never be trained" in work(camp, camp.company.spares[0], "School").refusal
    for _ in range(2):
        camp = bought(camp, 0)
        camp = after(camp, work(camp, camp.company.spares[-1], "School"))
    camp = bought(camp, 0)
    assert "is free" in work(camp, camp.company.spares[-1], "School").refusal


def test_only_better_barding_is_offered_and_it_must_be_paid_for(camp):
    (plate,) = deals.stable_work(camp, camp.company.horses[0])
    assert after(camp, plate).battle().sides[0].squads[0].members[0].troop.mount.barding == "plate"
    poor = camp.having(camp.company.but(gold=499))
    assert "1 gold short" in work(poor, poor.company.horses[0], "Plate").refusal


def test_a_broken_lance_is_a_light_one_until_it_is_replaced(camp):
    camp = camp.having(camp.company.with_rider(camp.company.riders[0].but(broken=True)))
    mended = after(camp, deals.replace_lances(camp))
    lances = [each.troop_of(each.company.riders[0]).weapons[0].look for each in (camp, mended)]
    assert (lances, mended.company.gold) == (["light-lance", "heavy-lance"], 960)


def test_a_griffon_can_be_sold_but_not_ridden(camp):
    griffon = Horse.of("Beak", Mount.named("griffon"))
    camp = camp.having(camp.company.stabling(griffon))
    assert deals.remount(camp, camp.company.riders[0], griffon).refusal
    assert deals.sell(camp, griffon).outcome.gold == 1000 + griffon.breed.value


def test_wounds_and_names_reach_the_battle(camp):
    level = wounded(camp, "Ben", own=5, horse=9).marched().battle()
    assert [each.name for each in level.sides[0].squads[0].members] == ["Ann", "Ben"]
    assert Match(level, 1, 0).frame().bodies["hit_points"][:4].tolist() == [26, 21, 22, 13]


def test_the_fittest_ride_and_a_recruit_stands_in_for_one_left_in_camp():
    camp = wounded(journey([battle("Duel", 1)]).camp(0), "Ann", own=9)
    squad = camp.campaign.company[0]
    assert [rider.name for rider in camp.chosen(squad)] == ["Ben"]
    for rider in camp.company.riders:
        camp = after(camp, deals.stand_down(camp, rider))
    (recruit,) = camp.marched().chosen(squad)
    assert (recruit.rank.name, recruit.horse.breed.value) == ("Green", 0)


def test_a_company_that_cannot_pay_for_the_march_arrives_weak(camp):
    marched = camp.having(camp.company.but(gold=5)).marched().company
    assert (marched.gold, marched.riders[0].wounds, marched.horses[0].wounds) == (0, 6, 5)
    assert camp.marched().company == camp.company.but(gold=1000 - 2 * 30)


def test_with_no_riders_and_no_gold_every_shipped_battle_is_still_fully_manned():
    shipped = Journey(campaign_files()[0], kept=False)
    assert len(shipped.levels) >= 12
    for number, plain in enumerate(shipped.levels):
        level = shipped.camp(number, Company()).marched().battle()
        manned = [s for side, s in level.squads if shipped.campaign.detachment(s.id) and not side]
        assert manned and all(len(squad.members) == squad.count for squad in manned)
        assert all(each.troop.mount.trained for squad in manned for each in squad.members)
        assert level.sides[0].fighters == plain.sides[0].fighters
    assert Level.model_validate(level.model_dump(mode="json")).sides == level.sides


def test_a_recruit_rides_a_fit_spare_of_his_squads_breed():
    camp = journey([battle("Only", 4)]).camp(0)
    usual = camp.company.riders[0].horse
    spares = (
        Horse.of("Nag", Mount.named("riding-horse")),
        usual.but(name="Lame", wounds=15),
        usual.but(name="Fresh"),
    )
    marched = camp.having(camp.company.but(spares=spares)).marched().company
    first, second = (rider.horse for rider in marched.riders[2:])
    assert (first.name, second.breed.value) == ("Fresh", 0)
    assert marched.spares == spares[:2]


def test_an_outfit_is_bought_once_and_serves_the_recruits_too():
    kit = {"name": "kit", "price": 700, "skill": 1, "armour": 2, "morale": 1}
    bare = journey(prices={"outfits": [kit]}).camp(1)
    wares = bare.campaign.company[0], bare.campaign.prices.outfits[0]
    fitted = after(bare, deals.outfit(bare, *wares))
    assert fitted.company.gold == 300
    assert "already" in deals.outfit(fitted, *wares).refusal
    assert Company.model_validate_json(fitted.company.model_dump_json()) == fitted.company
    before, now = (each.marched().battle().sides[0].squads[0].members for each in (bare, fitted))
    assert len(now) == 4
    for was, has in zip(before, now, strict=True):
        gains = (
            getattr(has.troop, number) - getattr(was.troop, number)
            for number in ("thac0", "riding", "armour_class", "morale")
        )
        assert tuple(gains) == (-1, 1, -2, 1)


def test_the_spares_can_be_sold_all_at_once(camp):
    assert deals.sell_all(camp).refusal
    stocked = bought(bought(camp, 0), 1)
    sold = after(stocked, deals.sell_all(stocked)).company
    worth = sum(horse.breed.value for horse in stocked.company.spares)
    assert (sold.spares, sold.gold) == ((), stocked.company.gold + worth)


def test_a_rider_on_an_old_horse_has_a_spare_before_any_recruit():
    camp = journey([battle("Only", 4)]).camp(0)
    rider = camp.company.riders[0]
    company, nag = old_horse(camp.company, camp.squad_of(rider))
    company = company.with_rider(rider.but(horse=nag)).but(spares=(rider.horse,))
    marched = camp.having(company).marched().company
    assert (marched.riders[0].horse, marched.spares) == (rider.horse, ())
