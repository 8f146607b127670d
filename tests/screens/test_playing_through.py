"""From the title to the result, as a player goes."""

from dataclasses import replace

from game.content.listing import shipped_levels
from game.content.rulebook import Option
from game.screens.battle import roll_call
from game.screens.battle.result import Result
from game.screens.battle.screen import BattleScreen
from game.screens.keys import Command
from game.screens.menus.levels import LevelList
from game.screens.menus.title import Title
from tests.screens.driver import RIGHT, skirmish, squad


def offer(monkeypatch, level):
    listing = shipped_levels()[0]
    monkeypatch.setattr(
        "game.content.listing.shipped_levels", lambda: [replace(listing, level=level)]
    )


def test_from_the_title_to_victory_by_mouse(game, monkeypatch):
    offer(monkeypatch, skirmish([squad("knight", 12, count=4)], [squad("levy", 45)]))
    for button in ("Battles", "Briefing", "To battle"):
        game.click(button)
    game.wait_for_battle()
    assert game.session.playback.paused
    assert "Space begins the battle" in game.words()

    game.click(game.body(game.squad(0)[0]))
    game.click(game.body(game.squad(1)[0]), RIGHT)
    game.click(Command.PAUSE)
    game.wait_until(lambda: isinstance(game.screen, Result))

    words = game.words()
    for part in ("Victory", "4 of 4", "0 of 1", "Mounts taken", "Expected", "Fighters standing"):
        assert part in words
    game.click("Leave")
    assert isinstance(game.screen, LevelList)


def test_a_defeat_by_keyboard_can_be_fought_again(game, monkeypatch):
    foes = [squad("knight", 45, count=4, behaviour="assault")]
    offer(monkeypatch, skirmish([squad("levy", 12)], foes))
    game.app.settings.auto_pause = []
    game.click("Battles")
    for _ in range(2):
        game.press(Command.CONFIRM)
    game.wait_for_battle()
    game.press(Command.PAUSE)
    game.wait_until(lambda: isinstance(game.screen, Result))
    assert game.screen.verdict == "Defeat"
    assert "slew 1 fighter Knight, charging" in game.words()
    game.click("Rewind")
    assert roll_call.strengths(game.frame) == [1, 4]
    assert "Take command" in game.controls()
    for _ in range(2):
        game.press(Command.BACK)

    game.press(Command.CONFIRM)
    game.wait_for_battle()
    assert isinstance(game.screen, BattleScreen)
    assert (game.frame.tick, roll_call.strengths(game.frame)) == (0, [1, 4])


def test_the_player_picks_the_book_and_its_options(game):
    for button in ("Battles", "Briefing", "book 6", "Flat advantage", "enemy Easy", "To battle"):
        game.click(button)
    game.wait_for_battle()
    book = game.session.level.rules
    assert (book.name, book.options) == ("dark-eye", (Option.FLAT_ADVANTAGE,))
    assert game.app.settings.skill == "easy"


def test_a_watched_battle_takes_no_orders(game):
    for button in ("Battles", "Briefing", "Watch"):
        game.click(button)
    game.wait_for_battle()
    game.click("squad 0")
    game.press(Command.HALT)
    assert game.session.selection
    assert "Select some of your fighters first" in game.words()


def test_the_menu_leaves_the_battle_and_quits(battle):
    battle.press(Command.BACK)
    battle.click("Leave the battle")
    assert isinstance(battle.screen, Title)
    battle.click("Quit")
    assert not battle.app.screens
