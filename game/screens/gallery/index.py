"""The gallery's contents: every rule by chapter, and a search."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect

from game.content.rulebook import Rulebook
from game.gallery import contents
from game.rules.ids import Rule
from game.screens.app import App, Screen
from game.screens.gallery.screen import SceneScreen
from game.screens.keys import FIXED_KEYS, Command, key_caps
from game.screens.menus import backdrop
from game.screens.rulings import rule_name, sentence
from game.screens.ui import widgets
from game.screens.ui.canvas import Canvas, Control, Row
from game.screens.ui.plates import Plate
from game.screens.ui.prose import explanation
from game.screens.ui.theme import ASIDE, BODY, BRONZE, DULL, GOLD, HEADING, IVORY

_ACROSS, _PITCH, _HEADINGS, _BETWEEN = 5, 29, 168, 7
_LONGEST_QUERY = 40
_MOVES = {Command.PAN_LEFT: -1, Command.PAN_RIGHT: 1, Command.PAN_UP: -1, Command.PAN_DOWN: 1}


class Index(Screen):
    def __init__(self, app: App, books: Sequence[Rulebook] = ()) -> None:
        super().__init__(app)
        self._books = books
        self._query = ""
        self._found = list(Rule)
        self._chosen = 0

    def key(self, scancode: int) -> None:
        letter = " " if scancode == pygame.KSCAN_SPACE else key_caps().get(scancode, "")
        if scancode == pygame.KSCAN_BACKSPACE:
            self._search(self._query[:-1])
        elif len(letter) == 1 and scancode not in FIXED_KEYS:
            self._search((self._query + letter.lower()).lstrip()[:_LONGEST_QUERY])
        else:
            super().key(scancode)

    def command(self, command: Command) -> None:
        if command is Command.BACK and self._query:
            self._search("")
        elif command is Command.CONFIRM and self._found:
            self._open(self._found[self._chosen])
        elif command in _MOVES and self._found:
            self._chosen = (self._chosen + _MOVES[command]) % len(self._found)
        else:
            super().command(command)

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw(canvas)
        room = widgets.dialogue(canvas, "Rules gallery", (1008, 624))
        top = room.top
        for title, rules in contents.chapters().items():
            rows = -(-len(rules) // _ACROSS)
            heading = Rect(room.left, top, _HEADINGS - 6, _PITCH - 3)
            canvas.text(title, HEADING._replace(size=15), heading)
            shelf = heading.move_to(left=room.left + _HEADINGS, width=room.width - _HEADINGS)
            cells = widgets.columns(shelf, _ACROSS, 3)
            for place, rule in enumerate(rules):
                cell = cells[place % _ACROSS].move(0, place // _ACROSS * _PITCH)
                self._draw_rule(canvas, rule, cell)
            top += rows * _PITCH + _BETWEEN
            canvas.veil(Rect(room.left, top - _BETWEEN + 1, room.width, 1), 90, BRONZE)
        foot = Rect(room.left, room.bottom - 42, 180, 42)
        widgets.button(canvas, "Back", foot, self.close)
        tour = partial(self._open, next(iter(Rule)), touring=True)
        tip = partial(explanation, "Tour", "Every scene in turn, in large type.")
        widgets.button(canvas, "Take the tour", foot.move_to(right=room.right), tour, tip=tip)
        self._draw_search(canvas, foot.move_to(width=480, centerx=room.centerx))

    def _draw_rule(self, canvas: Canvas, rule: Rule, rect: Rect) -> None:
        name, found = f"scene {rule}", rule in self._found
        plate = Plate.BUTTON_LIT if canvas.hovered == name else Plate.BUTTON
        if found and rule is self._found[self._chosen]:
            plate = Plate.CRIMSON
        canvas.plate(plate if found else Plate.BUTTON_OFF, rect)
        style = BODY._replace(size=17, colour=IVORY if found else DULL)
        canvas.text(rule_name(rule), style, rect.inflate(-8, 0), "centre")
        canvas.add(Control(name, rect, partial(self._open, rule), partial(_tip, rule)))

    def _draw_search(self, canvas: Canvas, well: Rect) -> None:
        canvas.plate(Plate.WELL, well)
        line, style = well.inflate(-28, 0), BODY._replace(size=21)
        if not self._query:
            hint = ASIDE._replace(size=19)
            canvas.text("Type to search: lance, rope, morale…", hint, line.move(6, 0))
        else:
            canvas.text(self._query, style, line.move_to(width=line.width - 80))
            canvas.text(f"{len(self._found) or 'none'} found", ASIDE, line, "right")
        typed = min(
            canvas.width(self._query, style) + 5 * self._query.endswith(" "), line.width - 80
        )
        canvas.fill(GOLD, Rect(line.left + typed, line.centery - 11, 2, 22))

    def _search(self, query: str) -> None:
        self._query, self._found, self._chosen = query, contents.search(query), 0

    def _open(self, rule: Rule, *, touring: bool = False) -> None:
        self.app.open(SceneScreen(self.app, contents.scene_of(rule), self._books, touring=touring))


def _tip(rule: Rule) -> list[Row]:
    about = Rulebook.about(rule)
    return explanation(rule_name(rule), sentence(about))
