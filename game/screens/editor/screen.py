"""The editor's screen: puts the field, the panels and the keys together."""

from functools import partial
from pathlib import Path

import pygame

from game.content.library import own_folder
from game.editing.draft import Draft
from game.editing.placing import Tool
from game.editing.titles import nearest_page
from game.screens.app import App, Screen
from game.screens.battle.chalk import Chalk
from game.screens.editor import bars, overlay
from game.screens.editor.bars import Button
from game.screens.editor.desk import UNPLAYABLE, Desk
from game.screens.editor.filing import Filing
from game.screens.editor.hand import Hand
from game.screens.editor.panel import Panel
from game.screens.keys import CONTROL, FIXED_KEYS, GROUP_KEYS, SHIFT, Command
from game.screens.routes import to_battle
from game.screens.ui import typist
from game.screens.ui.canvas import Action, Canvas
from game.screens.ui.icons import Icon
from game.screens.ui.theme import TAG
from game.storage.file_names import dated


class Editor(Screen):
    def __init__(self, app: App, draft: Draft, *, needs_name: bool) -> None:
        super().__init__(app)
        self.desk = desk = Desk(app, draft)
        self._hand = Hand(desk)
        self._filing = Filing(desk, needs_name=needs_name)
        self._tools: dict[Tool, Action] = {tool: partial(self._take, tool) for tool in Tool}
        self._panel = Panel(desk, self._tools)
        self._unsettled = self._testing = False

    def update(self, seconds: float) -> bool:
        desk, mouse, self._testing = self.desk, self.app.mouse, False
        if desk.typing and mouse.holding and (not mouse.over or mouse.over.name != typist.NAME):
            desk.finish_typing()
        changed = desk.notice.let_pass(seconds) | self._filing.follow_file(seconds)
        if not (desk.typing or self.app.keyboard.holding(CONTROL)):
            changed |= self._hand.panning.update(seconds)
        return changed or self._unsettled or not desk.scene.settled

    def write(self, text: str) -> None:
        if self.desk.typing:
            self.desk.typing.typist.write(text)

    def key(self, scancode: int) -> None:
        desk, keyboard = self.desk, self.app.keyboard
        letter = keyboard.letter(scancode) if keyboard.holding(CONTROL) else ""
        if desk.typing and letter != "S" and keyboard.meaning(scancode) is not Command.RELOAD:
            self._type(scancode)
        elif letter:
            self._hand.let_go()
            self._shortcuts().get(letter, lambda: None)()
        elif scancode in GROUP_KEYS[: len(Tool)]:
            self._take(list(Tool)[GROUP_KEYS.index(scancode)])
        elif scancode in (pygame.KSCAN_DELETE, pygame.KSCAN_BACKSPACE):
            if not self._hand.let_go():
                desk.remove()
        else:
            super().key(scancode)

    def command(self, command: Command) -> None:
        camera = self.desk.camera
        actions: dict[Command, Action] = {
            Command.BACK: self._back,
            Command.CONFIRM: self._hand.finish,
            Command.ZOOM_IN: partial(camera.zoom_by, 1),
            Command.ZOOM_OUT: partial(camera.zoom_by, -1),
            Command.FIND_SELECTION: partial(camera.frame, 0, 0, *camera.field_size),
        }
        actions.get(command, partial(super().command, command))()

    def point(self, event: pygame.Event) -> None:
        self._hand.handle(event)

    def reload(self) -> bool:
        """The one key goes to a test, and comes back from it."""
        screens = self.app.screens
        if screens[-1] is self:
            self._test()
        else:
            screens[screens.index(self) + 1].close()
        return True

    def holds_up(self, quitting: Action) -> bool:
        self.desk.finish_typing()
        if not self.desk.draft.is_changed:
            return False
        if self.app.screens[-1] is not self:
            self.reload()

        def leave() -> None:
            self.close()
            quitting()

        self._filing.before_leaving(leave)
        return True

    def rescue(self) -> Path | None:
        draft = self.desk.draft
        if not draft.is_changed:
            return None
        draft.save(own_folder() / f"{dated(draft.path.stem)}.json")
        return draft.path

    def draw(self, canvas: Canvas) -> None:
        desk, hand = self.desk, self._hand
        if desk.camera.size != desk.view_size:
            desk.camera.resize(desk.view_size)
        field = canvas.surface.subsurface(canvas.surface.get_rect().clip((0, 0), desk.view_size))
        frame = desk.stage.with_moved(hand.selection)

        def underlay(*_: object) -> None:
            overlay.draw_on_ground(Chalk(field, desk.camera, canvas.scale), desk, hand)

        desk.scene.draw(field, desk.camera, frame, frame, 1, underlay)
        overlay.draw_above(canvas, desk, hand)
        hand.panning.magnify(field)
        height, desk.pictures_wanted = self._panel.height, 0
        self._panel.draw(canvas)
        # The panel's scroll bar goes by its height in the picture before.
        self._unsettled = self._panel.height != height or desk.pictures_wanted > 1
        bars.draw_foot(canvas, desk, hand)
        leave = Button("Leave", partial(self._filing.before_leaving, self.close), "")
        bars.draw_top(canvas, desk, leave, self._buttons())
        if desk.menu:
            desk.menu.draw(canvas, partial(setattr, desk, "menu", None))

    def draw_above(self, canvas: Canvas) -> None:
        if not self._testing:
            return
        words = f"Testing. {self.app.keyboard.label(Command.RELOAD)} returns to the editor."
        canvas.text(words, TAG, canvas.rect.move_to(top=108, height=18).inflate(-24, 0), "right")

    def _buttons(self) -> list[Button]:
        desk, key = self.desk, self.app.keyboard.label(Command.RELOAD)
        return [
            Button(
                "Undo", desk.undo if desk.draft.can_undo else None, "Ctrl+Z", icon=Icon.WITHDRAW
            ),
            Button("Redo", desk.redo if desk.draft.can_redo else None, "Ctrl+Y", icon=Icon.REDO),
            Button("Save", self._filing.save, "Ctrl+S"),
            Button("Save as", self._filing.save_as, "Ctrl+Shift+S", "In your own folder."),
            Button("Test", self._test, key, f"Play it as it stands. {key} brings you back."),
        ]

    def _shortcuts(self) -> dict[str, Action]:
        desk, shifted = self.desk, self.app.keyboard.holding(SHIFT)
        return {
            "Z": desk.redo if shifted else desk.undo,
            "Y": desk.redo,
            "S": self._filing.save_as if shifted else self._filing.save,
            "D": desk.duplicate,
        }

    def _type(self, scancode: int) -> None:
        desk, keyboard, command = self.desk, self.app.keyboard, FIXED_KEYS.get(scancode)
        assert desk.typing
        if command is Command.CONFIRM and keyboard.holding(SHIFT):
            desk.typing.typist.write("\n")
        elif command in (Command.CONFIRM, Command.BACK) or scancode == pygame.KSCAN_TAB:
            desk.finish_typing(accepting=command is not Command.BACK)
        else:
            desk.typing.typist.key(scancode, keyboard)

    def _take(self, tool: Tool) -> None:
        self.desk.finish_typing()
        self._hand.let_go()
        self.desk.toolbox.tool = tool
        if tool is not Tool.SELECT:
            self.desk.select(())

    def _back(self) -> None:
        """Undo the latest thing begun. With nothing to undo, leave."""
        desk = self.desk
        if desk.menu:
            desk.menu = None
        elif self._hand.let_go():
            return
        elif desk.toolbox.tool is not Tool.SELECT:
            self._take(Tool.SELECT)
        elif desk.selected:
            desk.select(
                () if desk.part.points else nearest_page(desk.draft.data, desk.selected[:-1])
            )
        else:
            self._filing.before_leaving(self.close)

    def _test(self) -> None:
        desk = self.desk
        desk.finish_typing()
        self._hand.let_go()
        if level := desk.draft.level:
            self._testing = True
            self.app.open(to_battle(self.app, level, level.seed, level.player_side, trial=True))
        else:
            desk.complain(UNPLAYABLE)
