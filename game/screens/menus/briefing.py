"""Before a battle: the ground, the armies, and the choice of rulebook."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.battle.clock import TICKS_PER_SECOND
from game.content.definitions import Mount, Troop
from game.content.level import Level
from game.content.rulebook import Option, Rulebook
from game.content.story import Goal, Objective
from game.rules.ids import Rule
from game.screens.app import App, Screen
from game.screens.keys import Command
from game.screens.likeness import draw_arms, draw_portrait, sign_of
from game.screens.menus import backdrop
from game.screens.menus.chart import draw_chart
from game.screens.numerals import clock
from game.screens.profiles import profile_tip
from game.screens.routes import dice_for, to_battle
from game.screens.rulings import ruling
from game.screens.ui import pickers, prose, widgets
from game.screens.ui.canvas import Canvas, Control, Row
from game.screens.ui.plates import Plate
from game.screens.ui.prose import explanation
from game.screens.ui.theme import ASIDE, BODY, INK, LABEL, RUBRIC, STRONG

_OPTIONS = {
    Option.FLAT_ADVANTAGE: "Where the book would roll two dice and keep one, add or take 4.",
    Option.RIDER_OR_MOUNT: "A house rule: in each round the rider attacks or his mount, not both.",
}
_TELLING = (Rule.HEIGHT_ADVANTAGE, Rule.CHARGE, Rule.UNSEATING_BLOW)
"""Rules that show how one book differs from the next."""
_TROOP = 46
_SIDE = 28
_LEAST_CHART, _MOST_CHART = 140, 228
"""The chart gives way to a long briefing."""


class Briefing(Screen):
    def __init__(self, app: App, level: Level, battle: Callable[[], Screen] | None = None) -> None:
        """With a `battle` the terms are settled already, and that is the only way on."""
        super().__init__(app)
        self._battle = battle
        self._level = level
        own = level.rules.model_copy(update={"options": ()})
        self._books = list(Rulebook.shipped().values())
        if own not in self._books:
            self._books.insert(0, own)
        self._book = self._books.index(own)
        self._options = set(level.rules.options)
        self._armies: list[Counter[Troop | Mount]] = [Counter() for _ in level.sides]
        for army, side in zip(self._armies, level.sides, strict=True):
            for squad in side.squads:
                if not squad.reserve:
                    army[squad.kind] += squad.count
        self._page = widgets.Scroller("briefing")
        self._roll = widgets.Scroller("armies")

    def command(self, command: Command) -> None:
        if command is Command.CONFIRM:
            self._begin(self._level.player_side)
        else:
            super().command(command)

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw(canvas)
        room = widgets.dialogue(canvas, self._level.name, (1004, 616))
        height = room.height - 54
        page = Rect(room.left, room.top, 720 if self._battle else 440, height)
        self._draw_page(canvas, page)
        self._draw_armies(canvas, Rect(page.right + 16, room.top, 216, height))
        foot = Rect(room.left, room.bottom - 42, 180, 42)
        widgets.button(canvas, "Back", foot, self.close)
        skills = Rect(foot.right + 26, foot.top + 5, 340, 32)
        foot.right = room.right
        player = self._level.player_side
        if player is not None:
            widgets.button(canvas, "To battle", foot, partial(self._begin, player), lit=True)
            foot = foot.move(-190, 0)
        if self._battle:
            return
        self._draw_books(canvas, Rect(room.right - 272, room.top, 272, height))
        self._draw_skills(canvas, skills)
        tip = partial(explanation, "Watch", "The computer leads every side.")
        widgets.button(
            canvas, "Watch", foot, partial(self._begin, None), lit=player is None, tip=tip
        )

    def _draw_skills(self, canvas: Canvas, rect: Rect) -> None:
        settings = self.app.settings
        canvas.text("Enemy", LABEL._replace(size=15), rect)
        row = rect.move_to(left=rect.left + 62, width=rect.width - 62)
        pickers.skills(canvas, row, settings.skill, partial(setattr, settings, "skill"))

    def _draw_page(self, canvas: Canvas, page: Rect) -> None:
        canvas.plate(Plate.PARCHMENT, page)
        inside = page.inflate(-40, -36)
        objectives = self._level.sides[self._level.player_side or 0].objectives
        aims = [each for each in objectives if not each.since]
        rows = [Row(each.text, STRONG.coloured(RUBRIC), _limit(each), 22) for each in aims]
        rows.append(
            Row(self._level.briefing, BODY.coloured(INK)._replace(size=17), ruled=bool(aims))
        )
        height = prose.height(canvas, rows, inside.width)
        top = min(max(inside.height - height, _LEAST_CHART), _MOST_CHART)
        draw_chart(canvas, self._level, inside.move_to(height=top - 8))
        text = inside.move(0, top).move_to(
            size=(inside.width + self._page.BAR, inside.height - top)
        )
        with self._page.window(canvas, text, height) as area:
            prose.write(canvas, rows, area)
            for n, aim in enumerate(aims):
                y = area.top + prose.height(canvas, rows[:n], area.width)
                canvas.icon(sign_of(aim), (area.left + 8, y + 9), 15, RUBRIC)

    def _draw_armies(self, canvas: Canvas, rect: Rect) -> None:
        height = sum(_SIDE + len(army) * _TROOP + 6 for army in self._armies)
        with self._roll.window(canvas, rect, height) as area:
            y = area.top
            for number, side in enumerate(self._level.sides):
                draw_arms(canvas, (area.left + 8, y + 11), number, 15)
                name = f"{side.name} (you)" if side.player else side.name
                canvas.text(name, LABEL._replace(size=15), Rect(area.left + 20, y, 184, 22))
                y += _SIDE
                for kind, count in self._armies[number].items():
                    row = Rect(area.left, y, area.width, _TROOP - 3)
                    y += _TROOP
                    if not canvas.shows(row):
                        continue
                    draw_portrait(canvas, kind, number, row.move_to(width=48))
                    line = Rect(row.left + 56, row.top + 2, row.width - 56, 20)
                    muster = canvas.ending_in(kind.name, f" × {count:,}", STRONG, line.width)
                    canvas.text(muster, STRONG, line)
                    arms = kind.weapons if isinstance(kind, Troop) else ()
                    canvas.text(arms[0].name if arms else "Unarmed", ASIDE, line.move(0, 19))
                    canvas.add(Control(f"troop at {y}", row, tip=partial(profile_tip, kind)))
                y += 6

    def _draw_books(self, canvas: Canvas, rect: Rect) -> None:
        canvas.text("Rulebook", LABEL._replace(size=15), rect.move_to(height=22))
        row = Rect(rect.left, rect.top + _SIDE, rect.width, 32)
        for number, book in enumerate(self._books):
            widgets.button(
                canvas,
                book.title,
                row,
                partial(setattr, self, "_book", number),
                lit=number == self._book,
                tip=partial(_about, book),
                name=f"book {number}",
            )
            row = row.move(0, 35)
        row = row.move(0, 6).move_to(height=28)
        for option in Option:
            label = option.replace("-", " ").capitalize()
            switch = partial(self._options.symmetric_difference_update, {option})
            tip = partial(explanation, label, _OPTIONS.get(option, ""))
            widgets.tick_box(canvas, label, row, option in self._options, switch, tip=tip)
            row = row.move(0, 28)
        book = self._books[self._book]
        origins = Counter(book.source(rule).origin.value for rule in filter(book.has, Rule))
        tally = (
            f"Of its {origins.total()} rules, {origins['own']} are the book’s own, "
            f"{origins['borrowed']} are borrowed and {origins['house']} are house rules."
        )
        prose.write(canvas, [Row(tally, ASIDE)], row.move(0, 8))

    def _begin(self, player: int | None) -> None:
        if self._battle:
            self.give_way_to(self._battle())
            return
        options = tuple(sorted(self._options))
        level = self._level.under(self._books[self._book].model_copy(update={"options": options}))
        self.give_way_to(to_battle(self.app, level, dice_for(self.app, level), player))


def _about(book: Rulebook) -> list[Row]:
    telling = (row for rule in filter(book.has, _TELLING) for row in ruling(rule, book))
    return [*explanation(book.title), *telling]


def _limit(aim: Objective) -> str:
    if not aim.deadline:
        return ""
    time = clock(round(aim.deadline * TICKS_PER_SECOND))
    return f"for {time}" if aim.goal is Goal.PROTECT else f"within {time}"
