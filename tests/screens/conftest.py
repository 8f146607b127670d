import gc

import pytest

from tests.screens.driver import Driver, skirmish, squad


@pytest.fixture
def game(tmp_path):
    """At the title screen."""
    thresholds = gc.get_threshold()
    driver = Driver(tmp_path / "settings.json")
    yield driver
    driver.window.close()
    gc.set_threshold(*thresholds)


@pytest.fixture
def battle(game):
    """Paused at the start: knights and spearmen, against levy and a lancer."""
    own = [squad("knight", 12, 14, 3), squad("spearman", 12, 30, 4)]
    game.begin(skirmish(own, [squad("levy", 50, 14, 4), squad("lancer", 56, 30)]))
    return game
