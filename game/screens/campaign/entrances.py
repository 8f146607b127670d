"""The ways in from the title screen. They import late, so that it does not wait for them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.content.library import level_files
from game.paths import LEVELS
from game.screens.app import App, Screen
from game.screens.menus.loading import Loading
from game.screens.preparation import PREPARATION
from game.screens.routes import to_battle


def lessons() -> list[Path]:
    return level_files(LEVELS / "tutorial")


def to_lesson(app: App, number: int) -> Screen:
    """Past the last they begin again."""

    def briefing() -> Screen:
        from game.content.loading import load_level
        from game.screens.menus.briefing import Briefing

        level = load_level(lessons()[number % len(lessons())])
        return Briefing(app, level, partial(to_battle, app, level, level.seed, level.player_side))

    return _once_ready(app, "Learn to ride", briefing)


def to_campaign(app: App) -> Screen:
    def road() -> Screen:
        from game.content.campaign_loading import campaign_files
        from game.screens.campaign.road import road_for

        return road_for(app, campaign_files()[0])

    return _once_ready(app, "Campaign", road)


def to_tournament(app: App) -> Screen:
    def ladder() -> Screen:
        from game.screens.tournament.ladder import Ladder

        return Ladder(app)

    return _once_ready(app, "Tournament", ladder)


def to_quick_battle(app: App) -> Screen:
    def setup() -> Screen:
        from game.screens.quick.setup import QuickBattle

        return QuickBattle(app)

    return _once_ready(app, "Quick battle", setup)


def _once_ready(app: App, title: str, screen: Callable[[], Screen]) -> Screen:
    return Loading(app, title, PREPARATION.pictures, screen)
