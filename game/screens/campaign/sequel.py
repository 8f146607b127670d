"""What follows a victory: the campaign's road, or the next lesson."""

from typing import NamedTuple

from pydantic import ValidationError

from game.campaign.homecoming import come_home
from game.campaign.progress import Commission, Journey, find_campaign
from game.content.faults import ContentError
from game.content.listing import listed
from game.match import Match
from game.screens.app import App, Screen
from game.screens.campaign.entrances import lessons, to_campaign, to_lesson
from game.screens.campaign.homecoming import HomecomingScreen
from game.screens.campaign.road import Road
from game.screens.ui.canvas import Action


class Sequel(NamedTuple):
    label: str
    detail: str
    go: Action | None
    """None when there is no way on, and `detail` says why."""


def sequel(app: App, match: Match, commission: str, stars: int) -> Sequel | None:
    """Put the player's victory on record at once, and say where it leads."""
    if commission:
        return _home(app, match, commission, stars)
    titles = [listing.title for listing in listed(lessons())]
    if match.level.name not in titles:
        return None
    learnt = titles.index(match.level.name) + 1
    app.settings.lessons = max(app.settings.lessons, learnt)
    if learnt < len(titles):
        return Sequel("Next lesson", titles[learnt], lambda: _go(app, to_lesson(app, learnt)))
    return Sequel("Campaign", "That was the last lesson.", lambda: _go(app, to_campaign(app)))


def _home(app: App, match: Match, commission: str, stars: int) -> Sequel:
    astray = "This battle’s campaign has changed or gone, so the victory cannot count towards it."
    try:
        paper = Commission.model_validate_json(commission)
        road = _road(app, paper.campaign)
    except (ValidationError, ContentError):
        road = None
    number = road.journey.number_of(paper.battle) if road else None
    if road is None or number is None:
        return Sequel("Ride on", astray, None)
    camp = road.journey.camp(number, paper.company)
    home = HomecomingScreen(road, number, stars, come_home(camp, match))
    return Sequel("Ride on", "Count the cost, and take the road.", lambda: _go(app, road, home))


def _road(app: App, key: str) -> Road | None:
    """The one that the battle was begun from, unless it was loaded from a save."""
    for screen in app.screens:
        if isinstance(screen, Road) and screen.journey.key == key:
            return screen
    path = find_campaign(key)
    return Road(app, Journey(path)) if path else None


def _go(app: App, *screens: Screen) -> None:
    """Leave everything but the title screen."""
    app.screens[1].close()
    for screen in screens:
        app.open(screen)
