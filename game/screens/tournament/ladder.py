"""The tournament's ladder: who is next, and which horse to risk against him."""

from functools import partial

from pygame import Rect

from game.campaign.company import Horse
from game.campaign.ladder import LADDER
from game.campaign.progress_file import ProgressFile
from game.campaign.tournament import Tournament
from game.paths import user_folder
from game.rules.ids import Rule
from game.screens.app import App, Screen
from game.screens.campaign.tokens import book_titles, draw_horse, draw_notice
from game.screens.keys import Command
from game.screens.likeness import draw_portrait
from game.screens.menus import backdrop
from game.screens.numerals import counted
from game.screens.profiles import profile_tip
from game.screens.rulings import ruling
from game.screens.tournament.bout import Bout
from game.screens.ui import pickers, prose, widgets
from game.screens.ui.canvas import Canvas, Control, Row
from game.screens.ui.icons import Icon
from game.screens.ui.plates import Plate
from game.screens.ui.theme import (
    ASIDE,
    BODY,
    GOLD,
    HEADING,
    INK,
    LABEL,
    RUBRIC,
    SEPIA,
    SMALL,
    STRONG,
    TAG,
)

_RUNG = 66
_STALLS = 5


class Ladder(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.file = ProgressFile(user_folder() / "tournament.json", Tournament())
        self._asking = False
        self._page = widgets.Scroller("herald")

    def command(self, command: Command) -> None:
        if command is Command.CONFIRM and not self.file.value.is_won:
            self._ride()
        else:
            super().command(command)

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw(canvas)
        state = self.file.value
        room = widgets.dialogue(canvas, "Tournament", (1004, 616))
        for rung in range(len(LADDER)):
            top = room.top + (len(LADDER) - 1 - rung) * _RUNG
            self._draw_rung(canvas, rung, Rect(room.left, top, 320, _RUNG - 4))
        page = Rect(room.left + 334, room.top, room.width - 334, 282)
        self._draw_page(canvas, page)
        self._draw_stable(canvas, page.move_to(top=page.bottom + 6, height=22))
        foot = Rect(room.left, room.bottom - 42, 124, 42)
        widgets.button(canvas, "Back", foot, self.close)
        detail = "The ladder and your stable are as they began."
        widgets.button(
            canvas,
            "Yes, afresh" if self._asking else "Start afresh",
            foot.move_to(left=foot.right + 6, width=190),
            self._begin_again if state.passes else None,
            tip=partial(prose.explanation, "Start afresh", detail),
        )
        rect = Rect(page.left, foot.top + 4, 380, 34)
        choose = None if state.bout else lambda name: self.file.keep(state.but(rules=name))
        tip = partial(ruling, Rule.UNSEATING_BLOW, state.book)
        pickers.wheel(canvas, "rulebook", rect, book_titles(), state.rules, choose, tip)
        label, onward = "Ride on" if state.bout else "To the lists", self._ride
        rect = foot.move_to(width=220, right=room.right)
        widgets.button(canvas, label, rect, None if state.is_won else onward, lit=True)
        draw_notice(canvas, self.file.complaint)

    def _draw_rung(self, canvas: Canvas, rung: int, rect: Rect) -> None:
        rival, reached = LADDER[rung], self.file.value.rung
        canvas.plate(Plate.CRIMSON if rung == reached else Plate.BUTTON_OFF, rect)
        face = Rect(rect.left + 6, rect.top + 5, 72, rect.height - 10)
        draw_portrait(canvas, rival.troop(), rival.livery, face, coat=rung)
        line = Rect(face.right + 10, rect.top + 8, rect.right - face.right - 16, 24)
        canvas.text(rival.name, STRONG._replace(size=18), line)
        canvas.text(f"THAC0 {rival.thac0}, riding {rival.riding}", ASIDE, line.move(0, 22))
        if rung < reached:
            canvas.veil(face, 110)
            canvas.icon(Icon.TICK, (rect.right - 22, rect.centery), 24, GOLD)
        canvas.add(Control(rival.name, rect, tip=partial(profile_tip, rival.troop())))

    def _draw_page(self, canvas: Canvas, page: Rect) -> None:
        state, ink = self.file.value, BODY.coloured(INK)
        canvas.plate(Plate.PARCHMENT, page)
        face = Rect(page.left + 22, page.top + 22, 150, 170)
        heading = HEADING.coloured(RUBRIC)._replace(size=22)
        if state.is_won:
            draw_horse(canvas, state.horse, face, state.troops[0])
            worth = sum(horse.breed.value for horse in state.stable)
            praise = (
                f"Nobody is left to ride against. It took you {state.passes} passes, and you go "
                f"home with {counted(len(state.stable), 'horse')}, worth {worth:,} gold."
            )
            rows = [Row("Champion of the lists", heading), Row(praise, ink, ruled=True)]
        else:
            rival = state.rival
            draw_portrait(canvas, rival.troop(), rival.livery, face, coat=state.rung)
            rows = [Row(rival.name, heading), Row(f"“{rival.gossip}”", ink, ruled=True)]
            if state.forfeits:
                held = " and ".join(horse.name for horse in state.forfeits)
                rows.append(Row(f"Unhorse him to win back {held}.", SMALL.coloured(RUBRIC)))
            rows.append(Row(state.book.summary(Rule.JOUST), ASIDE.coloured(SEPIA), ruled=True))
        text = Rect(face.right + 16, face.top, page.right - face.right - 26, page.height - 44)
        with self._page.window(canvas, text, prose.height(canvas, rows, text.width - 12)) as area:
            prose.write(canvas, rows, area)

    def _draw_stable(self, canvas: Canvas, line: Rect) -> None:
        state = self.file.value
        canvas.text("Your stable", LABEL._replace(size=15), line)
        note = "The heavier horse gives the harder blow, and is the more to lose."
        canvas.text(
            note if state.stable else "The heralds lend you this one.", ASIDE, line, "right"
        )
        horses = sorted(state.stable, key=lambda horse: horse.name) or [state.horse]
        for n, horse in enumerate(horses):
            row = line.move_to(top=line.bottom + 2 + n // _STALLS * 75, height=71)
            self._draw_stall(canvas, horse, widgets.columns(row, _STALLS, 4)[n % _STALLS])

    def _draw_stall(self, canvas: Canvas, horse: Horse, rect: Rect) -> None:
        state, face = self.file.value, rect.inflate(-8, -8)
        plain = Plate.BUTTON_LIT if canvas.hovered == horse.name else Plate.BUTTON_OFF
        canvas.plate(Plate.CRIMSON_LIT if horse == state.horse else plain, rect)
        draw_horse(canvas, horse, face)
        canvas.text(horse.name, TAG, face.move_to(height=18, bottom=face.bottom).inflate(-4, 0))
        weight = horse.breed.name.split()[0]
        canvas.text(weight, TAG.coloured(GOLD), face.move_to(height=18).inflate(-4, 0), "right")
        free = state.stable and not state.bout
        choose = partial(self.file.keep, state.riding(horse)) if free else None
        canvas.add(Control(horse.name, rect, choose, partial(profile_tip, horse.mount)))

    def _ride(self) -> None:
        self._asking = False
        self.app.open(Bout(self.app, self.file, self.file.value.book))

    def _begin_again(self) -> None:
        if self._asking and not self.app.mouse.doubled:
            self.file.keep(Tournament(rules=self.file.value.rules))
        self._asking = bool(self.file.value.passes)
