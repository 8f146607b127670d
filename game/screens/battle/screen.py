"""The battle screen: puts the field, the panels and the controls together."""

import gc
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from game.screens.app import Screen
from game.screens.battle import banners, health_bars, roll_call, signposts
from game.screens.battle.filming import Filming
from game.screens.battle.hindsight import SKIP
from game.screens.battle.hud.panels import Panels
from game.screens.battle.marks import Marks
from game.screens.battle.pointer import Pointer
from game.screens.battle.prospect import Prospect, Scout
from game.screens.battle.repertoire import BIDDINGS, DRILLS, icon_of
from game.screens.battle.result import Result
from game.screens.battle.saving import Saver
from game.screens.battle.session import Session
from game.screens.keys import CONTROL, GROUP_KEYS, Command
from game.screens.menus.help import Help
from game.screens.menus.interlude import Interlude
from game.screens.menus.naming import Naming
from game.screens.menus.saved import SavedBattles
from game.screens.routes import to_saved_battle
from game.screens.ui import prose
from game.screens.ui.canvas import Action, Canvas
from game.screens.ui.theme import IVORY, NIGHT
from game.view.sound.cues import Cue

_AFTERMATH = 2.0
"""Seconds that the field stays in view after the battle is decided."""


class BattleScreen(Screen):
    def __init__(
        self, session: Session, restart: Callable[[bool], Screen], *, autosaves: bool = False
    ) -> None:
        """`restart` makes the screen that begins the battle again, with new dice or the same."""
        super().__init__(session.app)
        self.session = session
        self._restart = restart
        self._pointer = Pointer(session)
        self._scout = Scout(session)
        self._marks = Marks(session, self._pointer)
        self._panels = Panels(session, self._pointer.works, self.command)
        self._saver = Saver(session, autosaves)
        self._result: Result | None = None
        self._since_decided = 0.0
        self._actions: dict[Command, Callable[[], object]] = {
            **{command: partial(session.commander.press, command) for command in BIDDINGS},
            **{command: partial(session.commander.cycle, command) for command in DRILLS},
            Command.PAUSE: session.toggle_pause,
            Command.SINGLE_STEP: session.single_step,
            Command.STEP_BACK: session.hindsight.step_back,
            Command.SKIP_BACK: partial(session.hindsight.skip, -SKIP),
            Command.SKIP_ON: partial(session.hindsight.skip, SKIP),
            Command.WATCH_AGAIN: session.hindsight.watch_again,
            Command.TO_THE_END: session.hindsight.to_present,
            Command.MAKE_A_CLIP: lambda: self._open(Filming(session)),
            Command.KEEP_THE_REPLAY: self._keep_replay,
            Command.SLOWER: partial(session.playback.change_speed, -1),
            Command.FASTER: partial(session.playback.change_speed, 1),
            Command.ZOOM_IN: partial(session.camera.zoom_by, 1),
            Command.ZOOM_OUT: partial(session.camera.zoom_by, -1),
            Command.FIND_SELECTION: session.find_selection,
            Command.FOLLOW: session.tracking.toggle,
            Command.JUMP_TO_ALERT: session.jump_to_alert,
            Command.NEXT_SQUAD: session.select_next_squad,
            Command.SELECT_ALL: session.select_army,
            Command.LOG: self._panels.log.toggle,
            Command.HELP: lambda: self._open(Help(self.app)),
            Command.BACK: self._back,
        }
        if not session.playback.is_replay:
            self._actions |= {
                Command.CONFIRM: self._take_command,
                Command.QUICK_SAVE: self._saver.quick_save,
                Command.QUICK_LOAD: self._quick_load,
            }
        _spare_the_collector()

    def update(self, seconds: float) -> bool:
        session = self.session
        moving, shown = not (session.playback.paused and session.scene.settled), session.frame
        session.let_pass(seconds)
        self._saver.update()
        moving |= session.frame is not shown or self._panels.shifted
        if session.frame.outcome and session.playback.is_live and self._since_decided < _AFTERMATH:
            self._reckon()
            self._since_decided += seconds
            if self._since_decided >= _AFTERMATH:
                lost = session.player not in (None, session.frame.outcome.winner)
                self.app.sound(Cue.DEFEAT if lost else Cue.VICTORY)
                self._show_result()
        moving |= self._pointer.panning.update(seconds)
        moving |= session.tracking.update(session.frame, seconds)
        return moving | session.commander.update(seconds)

    def key(self, scancode: int) -> None:
        if scancode not in GROUP_KEYS:
            super().key(scancode)
            return
        session, group = self.session, GROUP_KEYS.index(scancode) + 1
        if self.app.keyboard.holding(CONTROL):
            session.selection.remember(group)
        elif len(ids := session.selection.group(group)):
            before = session.selection.ids.tolist()
            session.select(ids)
            if session.selection and session.selection.ids.tolist() == before:
                session.find_selection()

    def command(self, command: Command) -> None:
        self._actions.get(command, partial(super().command, command))()

    def point(self, event: pygame.Event) -> None:
        self._pointer.handle(event)

    def depart(self) -> None:
        self._saver.before_leaving()

    def rescue(self) -> Path | None:
        return None if self.session.playback.is_replay else self._saver.rescue()

    def draw(self, canvas: Canvas) -> None:
        session, playback = self.session, self.session.playback
        if session.camera.size != canvas.surface.size:
            session.camera.resize(canvas.surface.size)
        hovered = self._pointer.hovered if self.app.screens[-1] is self else None
        prospect = self._marks.prospect = None if hovered is None else self._scout.weigh(hovered)
        bodies = session.scene.draw(
            canvas.surface,
            session.camera,
            playback.previous,
            playback.frame,
            playback.blend,
            self._marks.draw,
            wordless=True,
            luminous=True,
        )
        camera = self._pointer.panning.magnify(canvas.surface)
        health_bars.draw(canvas, session, camera, bodies, hovered)
        self._pointer.banners = banners.draw(canvas, session, camera, bodies, self._panels)
        session.scene.draw_words(canvas.surface, camera)
        signposts.draw(canvas, session, self._panels, [rect for rect, _ in self._pointer.banners])
        if box := self._pointer.box:
            pygame.draw.rect(canvas.surface, NIGHT, box.move(1, 1), 1)
            pygame.draw.rect(canvas.surface, IVORY, box, max(1, round(canvas.scale)))
        self._panels.draw(canvas)
        if prospect:
            self._draw_prospect(canvas, prospect)

    def _draw_prospect(self, canvas: Canvas, prospect: Prospect) -> None:
        """Its tooltip goes on the far side from the selection, so as not to hide their path."""
        session, (x, y) = self.session, self.app.mouse.place
        away = None
        if prospect.orders:
            canvas.icon(icon_of(prospect.orders[0]), (x + 23, y + 23), 22, NIGHT)
            canvas.icon(icon_of(prospect.orders[0]), (x + 22, y + 22), 22, IVORY)
            start = session.camera.to_screen(
                *roll_call.centre(session.frame, session.selection.ids)
            )
            away = pygame.Vector2(self.app.mouse.pixel) - start
        prose.tooltip(canvas, prospect.rows, Rect(0, 0, 130, 130).move_to(center=(x, y)), away)

    def _back(self) -> None:
        """Undo the latest thing begun. With nothing to undo, open the menu."""
        if self._pointer.let_go():
            return
        if self._pointer.works.tool:
            self._pointer.works.take(None)
        elif self._panels.console.showing_habits:
            self._panels.console.showing_habits = False
        elif self.session.commander.armed:
            self.session.commander.armed = None
        elif self._panels.log.is_open:
            self._panels.log.toggle()
        elif self.session.playback.is_replay:
            keeping: dict[str, Action] = {"Keep the replay": self._keep_replay}
            self._open(Interlude(self.app, keeping, {"Leave the replay": self.close}))
        elif not self.session.playback.is_live:
            self.session.hindsight.to_present()
        elif self.session.frame.outcome:
            self._show_result()
        else:
            again = partial(self._again, False)
            leaving: dict[str, Action] = {"Start again": again, "Leave the battle": self.close}
            self._open(Interlude(self.app, {"Save": self._save, "Load": self._load}, leaving))

    def _take_command(self) -> None:
        session = self.session
        if session.playback.is_live:
            return
        if why_not := session.hindsight.why_not_command:
            session.commander.warn(why_not)
            return
        self._saver.before_rewinding()
        session.hindsight.take_command()
        self._result, self._since_decided = None, 0.0

    def _save(self) -> None:
        self._ask_name("Save the battle", self._saver.save)

    def _keep_replay(self) -> None:
        self._ask_name("Keep the replay", self._saver.keep_replay)

    def _ask_name(self, title: str, keep: Callable[[str], None]) -> None:
        del self.app.screens[self.app.screens.index(self) + 1 :]
        offered = self.session.level.name
        self._open(Naming(self.app, title, offered, keep))

    def _load(self) -> None:
        self._saver.finish_writing()
        self._open(SavedBattles(self.app, self.close))

    def _quick_load(self) -> None:
        if save := self._saver.latest_quick_save():
            self.give_way_to(to_saved_battle(self.app, save))

    def _reckon(self) -> Result:
        self._result = self._result or Result(self.session, self._again, self.close)
        return self._result

    def _show_result(self) -> None:
        self._since_decided = _AFTERMATH
        self._open(self._reckon())

    def _again(self, new_dice: bool) -> None:
        self.give_way_to(self._restart(new_dice))

    def _open(self, screen: Screen) -> None:
        self._pointer.let_go()
        self.app.open(screen)


def _spare_the_collector() -> None:
    """Full collections take longer than a frame, so make one now and put off the rest."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, 1000)
