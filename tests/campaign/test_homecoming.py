"""What real battles do to the company."""

from game.battle.events import Happening
from game.campaign.homecoming import come_home
from game.match import Match
from game.rules.dice import Purpose
from tests.campaign.fixtures import battle, fought, journey

LEVY = {"troop": "levy", "at": [45, 20], "behaviour": "hold"}


def test_the_best_prizes_are_kept_and_recruits_who_live_join():
    herds = [{"mount": "pony", "at": [60, 8]}, {"mount": "light-warhorse", "at": [60, 34]}]
    marched = journey([battle("Raid", 4, [LEVY, *herds])]).camp(0).marched()
    home = come_home(marched, fought(marched))
    assert [horse.breed.look for horse in home.company.spares] == ["light-warhorse"]
    assert (home.given_up, len(home.joined), home.plunder) == (1, 2, 0)
    assert [rider.battles for rider in home.company.riders] == [2, 2, 1, 1]
    assert home.company.gold == marched.company.gold + 200


def test_the_dead_and_the_wounded_are_those_of_the_last_frame():
    ogres = [{"troop": "ogre", "count": 5, "at": [45, 20], "behaviour": "assault"}]
    marched = journey([battle("Ogres", 6, ogres)]).camp(0).marched()
    fallen = horses = 0
    for seed in range(4):
        match = fought(marched, seed)
        home, health = come_home(marched, match), match.frame().bodies["hit_points"].tolist()
        left = {rider.name: rider for rider in home.company.riders}
        for row, before in enumerate(marched.company.riders):
            assert (before.name in left) == bool(health[row])
            if rider := left.get(before.name):
                assert rider.wounds == marched.troop_of(before).hit_points - health[row]
                kept = bool(health[row + 6]) and not match.frame().bodies["side"][row + 6]
                assert (rider.horse.name == before.horse.name) == kept
                horses += not health[row + 6]
        names = [horse.name for horse in home.company.horses]
        assert len(names) == len(set(names))
        fallen += len(home.fallen)
    assert fallen and horses


def test_the_fallen_are_remembered_and_lend_their_names_to_nobody():
    ogres = [{"troop": "ogre", "count": 9, "at": [45, 20], "behaviour": "assault"}]
    marched = journey([battle("Ogres", 6, ogres)]).camp(0).marched()
    home = come_home(marched, fought(marched))
    assert list(home.company.fallen) == [rider.name for rider in home.fallen] != []
    again = marched.having(home.company.but(named=0)).marched().company
    assert not {rider.name for rider in again.riders} & set(again.fallen)


def test_a_recruit_who_is_paid_off_leaves_the_horse_that_he_was_lent():
    camp = journey([battle("Raid", 6)]).camp(0)
    ann = camp.company.riders[0]
    six = (
        ann.but(name=name, horse=ann.horse.but(name=name), resting=name == "A") for name in "ABCDEF"
    )
    company = camp.company.but(riders=tuple(six)).stabling(ann.horse.but(name="Lent"))
    marched = camp.having(company).marched()
    assert marched.company.riders[-1].horse.name == "Lent"
    after = come_home(marched, fought(marched)).company
    assert len(after.riders) == 6
    assert "Lent" in [horse.name for horse in after.spares]


def test_a_lance_that_breaks_stays_broken():
    marched = journey([battle("Tilt", 1, behaviour="assault")]).camp(0).marched()
    match, events = Match(marched.battle(), 1, None), []
    match.battle.dice.stage(Purpose.ATTACK, 19, who=0)
    match.battle.dice.stage(Purpose.LANCE, 1)
    while not match.battle.outcome:
        events += match.step()
    assert any(event.what is Happening.LANCE_BROKE for event in events)
    ann, ben = come_home(marched, match).company.riders
    assert (ann.broken, ben.broken, ben.battles) == (True, False, 1)
