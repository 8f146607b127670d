"""The campaign's file, and the file of its progress."""

import shutil
from pathlib import Path

import pytest

from game.campaign.company import Horse
from game.campaign.progress import Journey, Terms
from game.campaign.progress_file import ProgressFile
from game.campaign.tournament import Tournament
from game.content.campaign_loading import campaign_files, check_campaign
from game.content.definitions import Mount
from game.content.faults import ContentError
from game.paths import user_folder
from tests.campaign.fixtures import battle, journey, write_campaign

SAMPLES = Path(__file__).with_name("samples")


def progress_file(key="own-errand"):
    path = user_folder() / "campaigns" / f"{key}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def test_a_victory_opens_the_next_camp_and_lasts():
    first = journey()
    beast = Mount.model_validate({"based_on": "pony", "name": "Hill pony", "hit_points": 11})
    company = first.company(0).stabling(Horse.of("Tuft", beast)).but(gold=7)
    first.agree(Terms(skill="hard", rules="bx", rewinding=False))
    assert first.win(0, 1, company)
    again = Journey(first.path)
    assert (again.reached, again.company(1), again.stars(0)) == (1, company, (1, 1))
    assert (again.company(0).gold, again.camp(1).book.name) == (1000, "bx")


def test_an_earlier_battle_won_again_replaces_nothing_unasked():
    road = journey()
    for number in range(2):
        road.win(number, 1, road.company(number).but(gold=number))
    richer = road.company(0).but(gold=500)
    assert not road.win(0, 1, richer)
    assert (road.reached, road.company(1).gold) == (2, 0)
    road.go_on_from(1, richer)
    assert (road.reached, road.company(1).gold, road.stars(1)) == (1, 500, (1, 1))


@pytest.mark.parametrize(
    ("content", "cause"),
    [("{", "damaged"), ('{"format": 2}', "newer"), ('{"terms": {"rules": "9e"}}', "9e")],
)
def test_a_bad_file_is_explained_and_never_overwritten(content, cause):
    progress_file().write_text(content)
    road = journey()
    assert cause in road.file.complaint
    road.win(0, 1, road.company(0))
    assert (road.reached, progress_file().read_text()) == (1, content)
    assert "not overwritten" in road.file.complaint


def test_the_stored_samples_open():
    shutil.copy(SAMPLES / "progress-1.json", progress_file("shipped-campaign"))
    road = Journey(campaign_files()[0])
    assert (road.file.complaint, road.reached, road.stars(0)[0]) == ("", 1, 2)
    assert road.camp(1).marched().battle().sides[0].squads[0].members[0].name == "Aldric"
    assert [horse.breed.name for horse in road.company(1).spares] == ["Riding horse", "Courser"]
    lists = ProgressFile(SAMPLES / "tournament-1.json", Tournament())
    assert (lists.complaint, lists.value.rung, len(lists.value.bout)) == ("", 1, 1)


def test_the_shipped_campaign_is_sound_and_comes_before_the_users_own():
    own = write_campaign()
    shipped, found = campaign_files()
    assert (len(check_campaign(shipped).chapters), found) == (12, own)


@pytest.mark.parametrize(
    ("chapter", "message"),
    [
        ({"battle": "0.jsn"}, "did you mean `0.json`"),
        ({"battle": "../errand/0.json"}, "no level file beside this one"),
        ({"at": [900, 0]}, "off the field"),
        ({"purs": 3}, "did you mean `purse`"),
    ],
)
def test_a_fault_is_given_with_its_line(chapter, message):
    path = write_campaign(chapters=[{"battle": "0.json", "at": [1, 1]} | chapter])
    with pytest.raises(ContentError) as caught:
        check_campaign(path)
    (fault,) = caught.value.faults
    assert message in fault.message and next(iter(chapter)) in fault.source


def test_the_faults_of_its_battles_are_reported_in_their_own_files():
    path = write_campaign([battle("First", troop="knigt"), battle("Second", count=0)])
    with pytest.raises(ContentError) as caught:
        check_campaign(path)
    assert [Path(fault.file).name for fault in caught.value.faults] == ["0.json", "1.json"]


def test_the_manuals_example_is_a_campaign():
    manual = (Path(__file__).parents[2] / "docs" / "campaign.md").read_text("utf-8")
    path = write_campaign()
    path.write_text(manual.split("```json")[1].split("```")[0], "utf-8")
    path.with_name("0.json").rename(path.with_name("the-mill.json"))
    assert Journey(path).camp(0).marched().battle().sides[0].squads[0].members[0].name == "Edith"
