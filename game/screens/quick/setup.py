"""A quick battle: the ground, the two armies, the book, and which side to lead."""

import secrets
from functools import partial

import pygame
from pygame import Rect

from game.campaign.quick.armies import BUDGETS, HOSTS, cost, muster, points, rival_hosts
from game.campaign.quick.ground import MOST_SEEDS
from game.campaign.quick.levels import SIDES, quick_level
from game.content.definitions import Troop
from game.content.level import Level
from game.screens.app import App, Screen
from game.screens.campaign.tokens import book_titles
from game.screens.keys import SHIFT, Command
from game.screens.likeness import draw_arms, draw_portrait
from game.screens.menus import backdrop
from game.screens.menus.briefing import Briefing
from game.screens.menus.chart import draw_chart
from game.screens.profiles import profile_tip
from game.screens.ui import pickers, widgets
from game.screens.ui.canvas import Canvas, Control
from game.screens.ui.icons import Icon
from game.screens.ui.prose import explanation
from game.screens.ui.theme import ASIDE, BODY, FAINT, HEADING, LABEL, SMALL, STRONG

_DIGITS = {
    getattr(pygame, f"KSCAN_{pad}{digit}"): digit for digit in range(10) for pad in ("", "KP_")
}
_LEFT, _COLUMN, _PITCH = 440, 148, 32
_MANY = 10
_SIGNS = (Icon.LESS, Icon.MORE)


class QuickBattle(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.seed = secrets.randbelow(10_000)
        self._typing = False
        self._budget = BUDGETS[1]
        self._hosts = rival_hosts(self.seed)
        self.armies = [muster(host, self._budget) for host in self._hosts]
        self._book = next(iter(book_titles()))
        self._player: int | None = 0
        self._roll = widgets.Scroller("troops")
        self._level: Level | None = None

    @property
    def level(self) -> Level:
        if self._level is None:
            red, blue = self.armies
            written = quick_level(self.seed, (red, blue), self._book, self._player)
            self._level = Level.model_validate(written)
        return self._level

    def key(self, scancode: int) -> None:
        if scancode in _DIGITS:
            self._set("seed", (self.seed * self._typing * 10 + _DIGITS[scancode]) % MOST_SEEDS)
            self._typing = True
        elif scancode == pygame.KSCAN_BACKSPACE:
            self._set("seed", self.seed // 10)
            self._typing = True
        else:
            super().key(scancode)

    def command(self, command: Command) -> None:
        if command is Command.CONFIRM:
            self._brief()
        else:
            super().command(command)

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw(canvas)
        room = widgets.dialogue(canvas, "Quick battle", (1004, 616))
        self._draw_ground(canvas, room.move_to(width=_LEFT))
        table = Rect(room.left + _LEFT + 18, room.top, room.width - _LEFT - 12, room.height - 54)
        self._draw_armies(canvas, table)
        foot = Rect(room.left, room.bottom - 42, 180, 42)
        widgets.button(canvas, "Back", foot, self.close)
        widgets.button(canvas, "Briefing", foot.move_to(right=room.right), self._brief, lit=True)

    def _draw_ground(self, canvas: Canvas, rect: Rect) -> None:
        canvas.text(self.level.name, HEADING, rect.move_to(height=22))
        canvas.text(self.level.field.season.capitalize(), ASIDE, rect.move_to(height=22), "right")
        draw_chart(canvas, self.level, rect.move_to(top=rect.top + 24, height=268))
        lines = [Rect(rect.left, rect.top + 302 + n * 40, rect.width, 34) for n in range(4)]
        for label, line in zip(("Ground", "Points", "Rulebook", "Lead"), lines, strict=True):
            canvas.text(label, BODY, line)
        ground, budget, book, lead = (
            n.move_to(left=n.left + 90, width=n.width - 90) for n in lines
        )
        back, on = (partial(self._set, "seed", (self.seed + n) % MOST_SEEDS) for n in (-1, 1))
        tip = partial(explanation, "Seed", "The same number gives the same ground. Type one in.")
        place = ground.move_to(width=ground.width - 40)
        pickers.stepper(canvas, "seed", place, f"Seed {self.seed}", (back, on), tip)
        shuffle = Control(
            "any ground",
            ground.move_to(width=34, right=ground.right),
            lambda: self._set("seed", secrets.randbelow(MOST_SEEDS)),
            partial(explanation, "Any ground"),
        )
        widgets.icon_button(canvas, Icon.DIE, shuffle)
        budgets = {each: f"{each:,}" for each in BUDGETS}
        tip = partial(explanation, "Points a side", "Changing them musters both armies afresh.")
        pickers.row_of(canvas, "points", budget, budgets, self._budget, self._set_budget, tip)
        choose = partial(self._set, "_book")
        pickers.wheel(canvas, "rulebook", book, book_titles(), self._book, choose)
        leads: dict[int | None, str] = {0: SIDES[0], 1: SIDES[1], None: "Neither"}
        pickers.row_of(canvas, "lead", lead, leads, self._player, partial(self._set, "_player"))

    def _draw_armies(self, canvas: Canvas, rect: Rect) -> None:
        lefts = [rect.right - 12 - (2 - side) * (_COLUMN + 8) + 8 for side in (0, 1)]
        canvas.text("Troop and cost", LABEL, Rect(rect.left, rect.top + 34, 180, 22))
        for side, left in enumerate(lefts):
            line = Rect(left, rect.top, _COLUMN, 24)
            draw_arms(canvas, (line.left + 9, line.centery), side, 16)
            canvas.text(SIDES[side], STRONG, line.move(22, 0))
            canvas.text(f"{points(self.armies[side]):,} of {self._budget:,}", FAINT, line, "right")
            tip = partial(explanation, self._hosts[side], "A ready-made army, to use or change.")
            place, choose = line.move(0, 28).inflate(6, 0), partial(self._set_host, side)
            pickers.wheel(
                canvas, SIDES[side], place, {h: h for h in HOSTS}, self._hosts[side], choose, tip
            )
        troops = Troop.shipped()
        shelf = Rect(rect.left, rect.top + 60, rect.width, rect.height - 60)
        with self._roll.window(canvas, shelf, len(troops) * _PITCH) as area:
            for n, (name, troop) in enumerate(troops.items()):
                row = Rect(area.left, area.top + n * _PITCH, lefts[0] - area.left - 12, _PITCH - 3)
                if canvas.shows(row):
                    draw_portrait(canvas, troop, self._player or 0, row.move_to(width=38))
                    canvas.text(troop.name, SMALL, row.move(44, 0))
                    canvas.text(str(cost(troop)), ASIDE, row, "right")
                    canvas.add(Control(name, row, tip=partial(profile_tip, troop)))
                    for side, left in enumerate(lefts):
                        self._draw_count(canvas, side, name, row.move_to(left=left, width=_COLUMN))

    def _draw_count(self, canvas: Canvas, side: int, name: str, rect: Rect) -> None:
        army = self.armies[side]
        count = army.get(name, 0)
        room = (self._budget - points(army)) // cost(Troop.named(name))
        spare = min(count, sum(army.values()) - 1)  # somebody must take the field
        fewer = partial(self._recruit, side, name, -1, spare) if spare else None
        more = partial(self._recruit, side, name, 1, room) if room else None
        tip = partial(explanation, "How many", f"Hold Shift to change it by {_MANY}.")
        text = str(count) if count else ""
        pickers.stepper(canvas, f"{SIDES[side]} {name}", rect, text, (fewer, more), tip, _SIGNS)

    def _recruit(self, side: int, name: str, way: int, most: int) -> None:
        step = min(_MANY if self.app.keyboard.holding(SHIFT) else 1, most)
        self.armies[side][name] = self.armies[side].get(name, 0) + way * step
        self._level = None

    def _set(self, choice: str, value: object) -> None:
        setattr(self, choice, value)
        self._level, self._typing = None, False

    def _set_budget(self, budget: int) -> None:
        self._budget = budget
        self._set("armies", [muster(host, budget) for host in self._hosts])

    def _set_host(self, side: int, host: str) -> None:
        self._hosts[side], self.armies[side] = host, muster(host, self._budget)
        self._level = None

    def _brief(self) -> None:
        self.app.open(Briefing(self.app, self.level))
