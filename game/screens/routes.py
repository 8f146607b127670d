"""The ways to screens that need compiled code. They import it late, so that no menu waits."""

import secrets
from typing import TYPE_CHECKING

from game.screens.app import App, Screen
from game.screens.menus.loading import Loading
from game.screens.preparation import PREPARATION

if TYPE_CHECKING:
    from game.content.level import Level


def to_level_list(app: App) -> Screen:
    def level_list() -> Screen:
        from game.content.loading import shipped_levels
        from game.screens.menus.levels import LevelList

        return LevelList(app, shipped_levels())

    needed = PREPARATION.pictures
    if needed.done() and not needed.exception():
        return level_list()
    return Loading(app, "Battles", needed, level_list)


def to_battle(app: App, level: "Level", seed: int, player: int | None) -> Screen:
    def again(new_dice: bool) -> Screen:
        return to_battle(app, level, secrets.randbelow(1_000_000) if new_dice else seed, player)

    def battle() -> Screen:
        from game.match import Match
        from game.screens.battle.screen import BattleScreen
        from game.screens.battle.session import Session

        match = Match(level, seed, player, skill=app.settings.skill)
        return BattleScreen(Session(app, match, player), again)

    return Loading(app, level.name, PREPARATION.battles, battle)
