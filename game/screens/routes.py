"""The ways to screens that need compiled code. They import it late, so that no menu waits."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.ai.skill import Skill
from game.screens.app import App, Screen
from game.screens.menus.loading import Loading
from game.screens.preparation import PREPARATION

if TYPE_CHECKING:
    from game.content.level import Level
    from game.content.rulebook import Rulebook
    from game.editing.draft import Draft
    from game.storage.replays import Replay
    from game.storage.saves import Save
    from game.storage.timeline import Timeline

_SEEDS = 1_000_000


def to_level_list(app: App, chosen: Path | None = None) -> Screen:
    def level_list() -> Screen:
        from game.content.listing import shipped_levels
        from game.screens.menus.levels import LevelList

        return LevelList(app, shipped_levels(), chosen)

    needed = PREPARATION.pictures
    if needed.done() and not needed.exception():
        return level_list()
    return Loading(app, "Battles", needed, level_list)


def to_dropped(app: App, path: Path) -> Screen:
    """A save or a replay that is dropped on the window opens. A level is chosen in the list."""
    from game.storage.archive import is_stored

    if is_stored(path):
        return to_stored(app, path)
    app.dropped = [*(each for each in app.dropped if each != path), path]
    return to_level_list(app, path)


def to_stored(app: App, path: Path) -> Screen:
    """A save or a replay."""
    return Loading(app, path.stem, PREPARATION.battles, lambda: _opened(app, path))


def _opened(app: App, path: Path) -> Screen:
    from game.screens.menus.question import Question
    from game.storage.archive import Kind, kind_of
    from game.storage.errors import StorageError
    from game.storage.replays import read_replay
    from game.storage.saves import read_save

    try:
        if kind_of(path) is Kind.REPLAY:
            return to_replay(app, read_replay(path))
        return to_saved_battle(app, read_save(path))
    except StorageError as error:
        return Question(app, "It cannot be opened", f"{path.name} {error.reason}", {})


def to_editor(app: App, draft: "Draft | None" = None, *, needs_name: bool = False) -> Screen:
    """With no `draft`, a new level. One that `needs_name` is saved in the user's own folder."""

    def editor() -> Screen:
        from game.content.library import own_folder
        from game.editing.draft import Draft
        from game.screens.editor.screen import Editor

        chosen = draft or Draft.blank(own_folder() / "untitled.json")
        return Editor(app, chosen, needs_name=needs_name or not draft)

    return Loading(app, "Editor", PREPARATION.battles, editor)


def to_saved_list(app: App) -> Screen:
    def saved_list() -> Screen:
        from game.screens.menus.saved import SavedBattles

        return SavedBattles(app)

    return Loading(app, "Saved battles", PREPARATION.pictures, saved_list)


def to_gallery(app: App, books: Sequence["Rulebook"] = ()) -> Screen:
    """With no `books`, each scene is shown under its own."""

    def index() -> Screen:
        from game.screens.gallery.index import Index

        return Index(app, books)

    return Loading(app, "Rules gallery", PREPARATION.battles, index)


def to_scene(app: App, level: "Level", books: Sequence["Rulebook"] = ()) -> Screen:
    def scene() -> Screen:
        from game.screens.gallery.screen import SceneScreen

        return SceneScreen(app, level, books)

    return Loading(app, level.name, PREPARATION.battles, scene)


def to_saved_battle(app: App, save: "Save") -> Screen:
    def battle() -> Screen:
        from game.storage.timeline import Timeline

        return _battle_screen(app, Timeline.resume(save))

    return Loading(app, save.level.name, PREPARATION.battles, battle)


def to_replay(app: App, replay: "Replay") -> Screen:
    def watching() -> Screen:
        from game.screens.battle.screen import BattleScreen
        from game.screens.battle.session import Session

        session = Session(app, replay, replay.player)
        session.playback.paused = False
        return BattleScreen(session, lambda _: to_replay(app, replay))

    return Loading(app, replay.recording.level.name, PREPARATION.battles, watching)


def _battle_screen(app: App, timeline: "Timeline", trial: bool = False) -> Screen:
    from game.screens.battle.screen import BattleScreen
    from game.screens.battle.session import Session

    def again(new_dice: bool) -> Screen:
        match = timeline.match
        return to_battle(
            app,
            match.level,
            app.luck.randrange(_SEEDS) if new_dice else match.seed,
            match.player,
            skill=match.skill,
            rewindable=timeline.rewindable,
            commission=timeline.commission,
            trial=trial,
        )

    return BattleScreen(Session(app, timeline, timeline.match.player), again, autosaves=not trial)


def dice_for(app: App, level: "Level") -> int:
    """New dice, unless the level names its own: one seed would favour the same men every time."""
    return level.seed if "seed" in level.model_fields_set else app.luck.randrange(_SEEDS)


def to_battle(
    app: App,
    level: "Level",
    seed: int,
    player: int | None,
    *,
    skill: Skill | None = None,
    rewindable: bool = True,
    commission: str = "",
    trial: bool = False,
) -> Loading:
    """`commission` is whatever a campaign needs to know the battle by. Saves keep it.

    A modder's `trial` leaves no autosaves or replays to crowd out those of real play.
    """

    def battle() -> Screen:
        from game.match import Match
        from game.storage.timeline import Timeline

        match = Match(level, seed, player, skill=skill or app.settings.skill)
        return _battle_screen(app, Timeline(match, rewindable, commission), trial)

    return Loading(app, level.name, PREPARATION.battles, battle)
