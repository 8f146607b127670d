"""The screen of a scene: its books, its transport, presenting and the tour."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect

from game.content.level import Level
from game.content.rulebook import Rulebook
from game.content.scene import MOST_BOOKS
from game.gallery.contents import scene_of
from game.gallery.showing import Showing
from game.gallery.staging import Staging
from game.gallery.take import Throw
from game.rules.ids import Rule
from game.screens.app import App, Screen
from game.screens.campaign.exhibits import exhibit
from game.screens.gallery import controls, narration
from game.screens.gallery.film import Film
from game.screens.gallery.layout import GAP, Layout
from game.screens.gallery.picker import Picker
from game.screens.keys import Command, key_label
from game.screens.menus.clipping import Clipping
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Action, Canvas, Control, Row
from game.screens.ui.icons import Icon
from game.screens.ui.prose import explanation
from game.screens.ui.theme import ASIDE, NIGHT, SMALL, TITLE
from game.view.sound.cues import Cue

_BAR = 34
_BETWEEN_SCENES = 1.5
_PLAYED_ELSEWHERE = {
    Rule.JOUST: "Enter the lists",
    Rule.WAR_TRAINING: "Go to the stables",
    Rule.RATIONS: "Go to the camp",
}
_DICE_HINT = "Click a die to set it by hand."
_KEYS_HINT = "Arrows turn the scene and the book."


class SceneScreen(Screen):
    def __init__(
        self, app: App, level: Level, books: Sequence[Rulebook] = (), *, touring: bool = False
    ) -> None:
        """With no `books`, each scene is shown under its own."""
        super().__init__(app)
        self._books = list(books)
        self.touring = False
        self._begin(level)
        if touring:
            self._tour()

    @property
    def comparing(self) -> bool:
        return len(self.showing.books) > 1

    def _begin(self, level: Level) -> None:
        self.showing = Showing(Staging.of(level), self._books)
        self._layout = Layout(self.showing, self._pick_die, self._choose_book)
        self._rule = Rule(self.showing.staging.scene.rule)
        self._rested = 0.0

    def update(self, seconds: float) -> bool:
        showing = self.showing
        if self.touring and showing.playing and showing.is_over:
            self._rested += seconds
            if self._rested > _BETWEEN_SCENES:
                self._turn(1)
        before = showing.fallen
        moved = showing.let_pass(seconds)
        if showing.fallen > before:
            self.app.sound(Cue.CLICK)
        return moved

    def key(self, scancode: int) -> None:
        showing = self.showing
        actions: dict[int, Action] = {
            pygame.KSCAN_LEFT: partial(self._turn, -1),
            pygame.KSCAN_RIGHT: partial(self._turn, 1),
            pygame.KSCAN_PAGEUP: partial(self._turn, -1),  # as a presenter's clicker sends
            pygame.KSCAN_PAGEDOWN: partial(self._turn, 1),
            pygame.KSCAN_UP: partial(self._next_book, -1),
            pygame.KSCAN_DOWN: partial(self._next_book, 1),
            pygame.KSCAN_SPACE: showing.toggle_play,
            pygame.KSCAN_COMMA: partial(showing.step, -1),
            pygame.KSCAN_PERIOD: partial(showing.step, 1),
            pygame.KSCAN_RETURN: showing.go_to_moment,
            pygame.KSCAN_R: showing.roll_again,
            pygame.KSCAN_C: self._toggle_comparing,
            pygame.KSCAN_P: lambda: self._present(not self.presenting),
            pygame.KSCAN_T: self._tour,
        }
        actions.get(scancode, partial(super().key, scancode))()

    def command(self, command: Command) -> None:
        if command is Command.BACK and self.presenting:
            self._present(False)
        else:
            super().command(command)

    def draw(self, canvas: Canvas) -> None:
        if self.presenting:
            place = f"{list(Rule).index(self._rule) + 1} of {len(Rule)}"
            doing = "Touring" if self.touring else "Arrows turn"
            self._layout.present(canvas, f"{place} · {doing} · Space pauses · Esc leaves")
            return
        canvas.surface.fill(NIGHT)
        room = canvas.rect.inflate(-2 * GAP, -2 * GAP)
        spare = self._layout.draw_bench(canvas, room.inflate(0, -2 * (_BAR + GAP)))
        self._draw_head(canvas, room.move_to(height=_BAR))
        self._draw_transport(canvas, room.move_to(height=_BAR, bottom=room.bottom))
        if spare:
            self._draw_asides(canvas, spare)

    def _draw_head(self, canvas: Canvas, bar: Rect) -> None:
        showing, square = self.showing, bar.move_to(width=_BAR)
        widgets.button(canvas, "Back", bar.move_to(width=70), self.close)
        for way, icon, words in ((-1, Icon.PREVIOUS, "Previous"), (1, Icon.NEXT, "Next")):
            rect = square.move(94 + way * 18, 0)
            tip = partial(explanation, f"{words} scene", "", "Left" if way < 0 else "Right")
            widgets.icon_button(canvas, icon, Control(words, rect, partial(self._turn, way), tip))
        rect = bar.move_to(width=96, right=bar.right)
        tip = partial(
            explanation, "Compare", "Two to four books side by side.", key_label(pygame.KSCAN_C)
        )
        widgets.button(canvas, "Compare", rect, self._toggle_comparing, lit=self.comparing, tip=tip)
        rect.x -= GAP
        for book in reversed(showing.shelf):
            label = showing.label(book)
            width = min(max(canvas.width(label, SMALL) + 14, 40), 90)
            rect = Rect(rect.left - width - 2, bar.centery - 12, width, 24)
            about = narration.whose(self._rule, book), narration.ruling(self._rule, book)
            choose, lit = partial(self._choose_book, book), book in showing.books
            widgets.button(canvas, label, rect, choose, lit=lit, tip=partial(explanation, *about))
        title = Rect(bar.left + 158, bar.top, rect.left - bar.left - 164, bar.height)
        canvas.text(showing.staging.written.name, TITLE._replace(size=27), title)

    def _draw_transport(self, canvas: Canvas, bar: Rect) -> None:
        showing, rect = self.showing, bar.move_to(width=_BAR)
        playing = showing.playing and not showing.is_over
        for name, icon, action, key in (
            ("Play or pause", Icon.PAUSE if playing else Icon.PLAY, showing.toggle_play, "Space"),
            ("Step back", Icon.STEP_BACK, partial(showing.step, -1), key_label(pygame.KSCAN_COMMA)),
            ("Step", Icon.STEP, partial(showing.step, 1), key_label(pygame.KSCAN_PERIOD)),
            ("The deciding moment", Icon.DIE, showing.go_to_moment, "Enter"),
        ):
            tip = partial(explanation, name, "", key)
            widgets.icon_button(canvas, icon, Control(name, rect, action, tip))
            rect = rect.move(_BAR + 2, 0)
        left, usual = rect.left + 12, showing.staging.reset()
        reset = None if showing.staging == usual else partial(showing.restage, usual)
        rect = bar.move_to(left=bar.right + 2)
        for label, width, click, about, code in (
            ("Tour", 66, self._tour, "Every scene in turn, by itself.", pygame.KSCAN_T),
            (
                "Present",
                90,
                partial(self._present, True),
                "Full screen, in large type.",
                pygame.KSCAN_P,
            ),
            ("Save clip", 98, self._export, "Write this scene, as it is now, to a GIF.", 0),
            ("Reset", 70, reset, "Back to the scene’s own choices and dice.", 0),
            (
                "Roll again",
                112,
                showing.roll_again,
                "Leave the deciding dice to chance.",
                pygame.KSCAN_R,
            ),
        ):
            rect = bar.move_to(width=width, right=rect.left - 2)
            tip = partial(explanation, label, about, key_label(code) if code else "")
            widgets.button(canvas, label, rect, click, tip=tip, lit=code == pygame.KSCAN_R)
        controls.draw_timeline(canvas, bar.move_to(left=left, width=rect.left - left - 16), showing)

    def _draw_asides(self, canvas: Canvas, room: Rect) -> None:
        if label := _PLAYED_ELSEWHERE.get(self._rule):
            rect = room.move_to(top=room.top + 8, height=44)
            widgets.button(canvas, label, rect, self._exhibit, lit=True)
            room = room.move_to(top=rect.bottom, height=room.bottom - rect.bottom)
        hints = [_DICE_HINT, _KEYS_HINT] if self.showing.takes[0].throws else [_KEYS_HINT]
        rows = [Row(hint, ASIDE) for hint in hints]
        tall = prose.height(canvas, rows, room.width)
        if tall + 8 <= room.height:
            prose.write(canvas, rows, room.move_to(top=room.bottom - tall))

    def _turn(self, way: int) -> None:
        rules = list(Rule)
        self._begin(scene_of(rules[(rules.index(self._rule) + way) % len(rules)]))

    def _show(self, books: Sequence[Rulebook]) -> None:
        self.showing.show(books)
        self._books = self.showing.books

    def _choose_book(self, book: Rulebook) -> None:
        books = self.showing.books
        if not self.comparing:
            self._show([book])
        elif book in books:
            self._show([other for other in books if other != book])
        else:
            self._show([*books[: MOST_BOOKS - 1], book])

    def _next_book(self, way: int) -> None:
        """Of those that are compared, the last gives way."""
        *kept, last = self.showing.books
        shelf = [book for book in self.showing.shelf if book not in kept]
        self._show([*kept, shelf[(shelf.index(last) + way) % len(shelf)]])

    def _toggle_comparing(self) -> None:
        first = self.showing.books[0]
        self._show([first] if self.comparing else [first, self.showing.rival()])

    def _present(self, presenting: bool) -> None:
        self.presenting, self.touring = presenting, self.touring and presenting

    def _tour(self) -> None:
        self._present(True)
        self.touring = not self.touring
        self.showing.playing = True

    def _pick_die(self, throw: Throw) -> None:
        def choose(faces: tuple[int, ...]) -> None:
            self.showing.restage(self.showing.staging.setting(throw.address, faces))

        self.app.open(Picker(self.app, throw.roll, choose))

    def _export(self) -> None:
        staging = self.showing.staging
        film = Film(Showing(staging, self.showing.books))
        self.app.open(
            Clipping(self.app, staging.written.name, film.clip, film.pictures, film.picture)
        )

    def _exhibit(self) -> None:
        self.app.open(exhibit(self.app, self._rule, self.showing.books[0]))
