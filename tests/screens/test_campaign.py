"""The road, the camp and the way home, by mouse."""

import json

import pytest

from game.campaign.company import Horse
from game.campaign.progress import Journey
from game.campaign.recruits import old_horse
from game.content.definitions import Mount
from game.content.loading import load_level
from game.content.rulebook import Rulebook
from game.paths import user_folder
from game.rules.ids import Rule
from game.screens.battle.result import Result
from game.screens.campaign.camp import CampScreen
from game.screens.campaign.entrances import lessons
from game.screens.campaign.exhibits import exhibit
from game.screens.campaign.road import Road, road_for
from game.screens.keys import Command
from game.screens.menus.briefing import Briefing
from game.screens.routes import to_saved_battle
from game.storage.saves import read_save, write_save
from tests.campaign.fixtures import battle, write_campaign
from tests.screens.driver import RIGHT, skirmish, squad


@pytest.fixture
def path(game):
    path = write_campaign()
    game.app.open(road_for(game.app, path))
    game.wait()
    return path


def march(game, *buttons):
    for button in (*buttons, "March", "To battle"):
        game.click(button)
    game.wait_for_battle()


def win(game):
    game.press(Command.SELECT_ALL)
    game.click(game.body(game.squad(1)[0]), RIGHT)
    game.press(Command.PAUSE)
    game.wait_until(lambda: isinstance(game.screen, Result))
    assert game.screen.verdict == "Victory"


def test_what_is_bought_in_camp_rides_to_battle_and_comes_home(game, path):
    for button in ("Terms", "enemy Hard", "rulebook down", "No rewinding", "Done"):
        game.click(button)
    march(game, "Make camp", "Ben", "Plate barding")
    match = game.session.match
    assert match.level.sides[0].squads[0].members[1].troop.mount.barding == "plate"
    assert (match.skill, match.level.rules.name) == ("hard", "dark-eye")
    assert not game.session.playback.timeline.rewindable
    horse = Journey(path).campaign.company[0].riders[0].horse
    assert game.session.chronicle.name_of(game.frame.bodies["mount"][game.squad(0)[0]]) == horse
    win(game)
    assert Journey(path).reached == 1
    game.click("Ride on")
    assert "640 gold" in game.words()
    game.click("Onward")
    assert isinstance(game.screen, Road)
    game.click("Make camp")
    assert "counting 2 green recruits" in game.words()


def test_the_last_victory_ends_the_campaign_which_can_be_begun_again(game):
    path = write_campaign([battle("Only")])
    game.app.open(road_for(game.app, path))
    game.wait()
    march(game, "Make camp")
    win(game)
    game.click("Ride on")
    game.click("Onward")
    assert "The campaign is won" in game.words() and "2 of the 2 who set out" in game.words()
    for button in ("The end", "Terms", "Start afresh", "Cancel"):
        game.click(button)
    assert Journey(path).reached == 1
    game.click("Start afresh")
    game.click("Yes, start afresh")
    assert isinstance(game.screen, Road) and Journey(path).reached == 0


def test_purchases_are_kept_at_once_and_can_be_undone(game, path):
    for button in ("Make camp", "Horse dealer", "Riding horse", "Mule", "Undo"):
        game.click(button)
    assert "1 spare horse" in game.words()
    company = Journey(path).company(0)
    assert (company.gold, [horse.breed.look for horse in company.spares]) == (900, ["riding-horse"])


def test_a_battle_saved_in_mid_campaign_returns_to_it(game, path, tmp_path):
    march(game, "Make camp")
    write_save(tmp_path / "save", game.session.playback.timeline.save())
    game.app.screens[1].give_way_to(to_saved_battle(game.app, read_save(tmp_path / "save")))
    game.wait_for_battle()
    win(game)
    game.click("Ride on")
    game.press(Command.CONFIRM)
    assert (game.screen.chosen, Journey(path).company(1).gold) == (1, 1140)


def test_a_battle_fought_again_asks_which_company_goes_on(game, path):
    road = game.screen.journey
    road.win(0, 1, road.company(0).but(gold=1))
    march(game, "battle 1", "Fight it again")
    win(game)
    game.click("Ride on")
    assert Journey(path).company(1).gold == 1
    game.click("Go on from here")
    assert Journey(path).company(1).gold == 1140


@pytest.mark.parametrize("written", [{}, {"seed": 1}])
def test_a_battle_has_new_dice_each_time_unless_its_level_names_them(game, path, written):
    first = path.parent / Journey(path).campaign.chapters[0].battle
    first.write_text(json.dumps(json.loads(first.read_text()) | written))
    seeds = set()
    for _ in range(2):
        game.app.open(road_for(game.app, path))
        game.wait()
        march(game, "Make camp")
        seeds.add(game.session.match.seed)
        game.screen.close()
    assert (seeds == {1}) if written else len(seeds) == 2


def test_later_victories_are_given_up_only_when_that_is_confirmed(game, path):
    road = game.screen.journey
    road.win(0, 1, road.company(0).but(gold=1))
    road.win(1, 1, road.company(1))
    march(game, "battle 1", "Fight it again")
    win(game)
    game.click("Ride on")
    assert "after camp spending" in game.words()
    game.click("Go on from here")
    assert "1 later battle" in game.words()
    game.click("Cancel")
    assert Journey(path).reached == 2
    game.click("Go on from here")
    game.click("Yes, go back")
    assert Journey(path).reached == 1 and isinstance(game.screen, Road)


def test_the_users_campaigns_follow_the_shipped_one_and_show_their_faults(game):
    write_campaign(gold=-1)
    game.click("Campaign")
    game.wait_for_battle()
    game.click("battle 2")
    game.press(Command.CONFIRM)
    assert "has not come this far" in game.words()
    game.click("Next campaign")
    assert "must be at least 0" in game.words()


def test_a_newcomer_is_led_from_lesson_to_lesson(game):
    game.press(Command.CONFIRM)
    game.wait_for_battle()
    assert isinstance(game.screen, Briefing) and _first_lesson() in game.words()
    assert "Rulebook" not in game.words()
    game.click("Back")
    game.begin(skirmish([squad("knight", 12, count=3)], [squad("levy", 45)], name=_first_lesson()))
    win(game)
    game.click("Next lesson")
    game.wait_for_battle()
    assert isinstance(game.screen, Briefing) and game.app.settings.lessons == 1


def _first_lesson():
    return load_level(lessons()[0]).name


@pytest.mark.parametrize("rule", [Rule.JOUST, Rule.WAR_TRAINING, Rule.RATIONS])
def test_an_exhibit_is_captioned_and_keeps_nothing(game, rule):
    game.app.open(exhibit(game.app, rule, Rulebook.named("oa"), "Look at this."))
    assert "Look at this." in game.words()
    game.click("Ride" if rule is Rule.JOUST else "School for war")
    assert not list(user_folder().rglob("*.json"))


def test_the_camp_says_what_should_be_seen_to_before_the_march(game, path):
    camp = Journey(path).camp(0)
    ann, ben = camp.company.riders
    riders = ann.but(broken=True), ben.but(horse=ben.horse.but(wounds=18))
    game.app.open(CampScreen(game.app, camp.having(camp.company.but(riders=riders))))
    assert "1 broken lance, 1 hurt horse" in game.words()
    game.click("New lances")
    assert "broken lance" not in game.words()


def test_the_outfitter_is_open_and_a_broken_lance_is_mentioned_before_the_march(game):
    lances = [{"weapon": "heavy-lance", "price": 40}]
    outfits = [{"name": "a banner", "price": 400, "morale": 2}]
    journey = Journey(write_campaign(prices={"lances": lances, "outfits": outfits}))
    camp = journey.camp(0)
    camp = camp.having(camp.company.with_rider(camp.company.riders[0].but(broken=True)))
    game.app.open(CampScreen(game.app, camp, journey))
    game.wait()
    game.click("Knights: a banner")
    assert "Knights have a banner" in game.controls()
    game.click("March")
    assert "costs 40 gold" in game.words()
    game.click("March anyway")
    assert isinstance(game.screen, Briefing)


@pytest.mark.parametrize(
    ("breed", "warned"), [("light-warhorse", True), ("heavy-warhorse", False), ("mule", False)]
)
def test_a_warhorse_that_no_rider_takes_unbidden_is_mentioned_before_the_march(game, breed, warned):
    journey = Journey(write_campaign())
    camp = journey.camp(0)
    rider = camp.company.riders[0]
    company, nag = old_horse(camp.company, camp.squad_of(rider))
    company = company.with_rider(rider.but(horse=nag)).stabling(Horse.of("Ash", Mount.named(breed)))
    game.app.open(CampScreen(game.app, camp.having(company), journey))
    game.wait()
    game.click("March")
    assert isinstance(game.screen, Briefing) != warned
    assert ("1 old horse" in game.words()) == warned
