"""Live reload: begins a battle again from its file, at a key or whenever the file is saved."""

from pathlib import Path
from typing import TYPE_CHECKING

from pygame import Rect

from game.content.faults import ContentError
from game.content.file_watch import Watch
from game.content.level import Level
from game.content.loading import lesser_faults, load_level
from game.screens.app import App, Screen
from game.screens.faults import fault_rows
from game.screens.routes import to_battle
from game.screens.ui import prose
from game.screens.ui.canvas import Canvas, Control, Row
from game.screens.ui.plates import Plate
from game.screens.ui.theme import ASIDE, BAD, HEADING, SMALL, WARNING

if TYPE_CHECKING:  # it needs compiled code, which the list of levels does not wait for
    from game.screens.battle.screen import BattleScreen

_MOST_FAULTS = 5


class Reloader(Screen):
    """It lies unseen beneath a battle, and leaves with it."""

    def __init__(
        self, app: App, path: Path, level: Level, *, watch: bool = False, book: str | None = None
    ) -> None:
        """`level` is as the file has it. A `book` overrules whichever the file comes to name."""
        super().__init__(app)
        self._path, self._level, self._book = path, level, book
        self._watch = Watch(path) if watch else None
        self._faults = lesser_faults(path) if watch else ()
        self._plays = True
        self._due = False

    def update(self, seconds: float) -> bool:
        self.close()
        return True

    def draw(self, canvas: Canvas) -> None:
        self.app.screens[self.app.screens.index(self) - 1].draw(canvas)

    def reload(self) -> bool:
        self._due = True
        return True

    def update_beneath(self, seconds: float) -> bool:
        self._due |= bool(self._watch and self._watch.was_saved(seconds))
        if not self._due:
            return False
        from game.screens.battle.screen import BattleScreen

        battle = self.app.screens[self.app.screens.index(self) + 1]
        if not isinstance(battle, BattleScreen):
            return False
        self._due = False
        if battle.session.playback.is_replay or battle.session.level.field != self._level.field:
            return False  # some other battle has been loaded since
        try:
            level = load_level(self._path)
        except ContentError as error:
            self._faults, self._plays = error.faults, False
            return True
        news = "Nothing has changed in" if self._plays else "The faults are mended in"
        self._faults, self._plays = lesser_faults(self._path), True
        if level != self._level:  # so that a slip of the finger costs no player his battle
            self._begin_again(battle, level)
        elif not self._faults:
            battle.session.commander.tell(f"{news} {self._path.name}.")
        return True

    def _begin_again(self, battle: "BattleScreen", level: Level) -> None:
        old = battle.session
        # What the player chose for himself outlasts a change to the file.
        book = self._book or (old.level.rules if old.level.rules != self._level.rules else None)
        seed = level.seed if old.match.seed == self._level.seed else old.match.seed
        watching = old.player is None and self._level.player_side is not None
        player = None if watching else level.player_side
        self._level = level
        battle.close()
        fresh = to_battle(self.app, level.under(book), seed, player, trial=True).at_once()
        assert isinstance(fresh, type(battle))
        new = fresh.session
        new.camera.zoom, new.camera.centre = old.camera.zoom, old.camera.centre
        new.camera.resize(self.app.size)
        new.tracking.on = False
        new.playback.paused, new.playback.speed = old.playback.paused, old.playback.speed
        self.app.open(fresh)

    def draw_above(self, canvas: Canvas) -> None:
        if not self._faults:
            return
        rows = [Row(f"{self._path.name} has faults", HEADING.coloured(BAD))]
        rows += fault_rows(self._faults[:_MOST_FAULTS], WARNING, SMALL)
        if unshown := len(self._faults[_MOST_FAULTS:]):
            rows.append(Row(f"And {unshown} more.", WARNING, ruled=True))
        shown = "It plays all the same." if self._plays else "This is the last good battle."
        rows.append(Row(f"{shown} Click to hide.", ASIDE, ruled=True))
        box = Rect(0, 96, 600, prose.height(canvas, rows, 560) + 32)
        box.centerx = canvas.rect.centerx
        canvas.plate(Plate.FRAME, box)
        prose.write(canvas, rows, box.inflate(-40, -32))
        canvas.add(Control("faults", box, lambda: setattr(self, "_faults", ())))
