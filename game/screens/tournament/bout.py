"""A bout: choose an aim and a seat, see the pass, and read its dice."""

from functools import partial

from pygame import Rect

from game.campaign.progress_file import ProgressFile
from game.campaign.tournament import Tournament
from game.content.rulebook import Rulebook
from game.rules.dice import Roll
from game.rules.ids import Rule
from game.rules.joust import Blow, Choice, Point, Seat, Verdict
from game.screens.app import App, Screen
from game.screens.campaign.tokens import draw_notice
from game.screens.keys import Command
from game.screens.likeness import draw_arms
from game.screens.numerals import counted
from game.screens.rulings import ruling
from game.screens.tournament import tables
from game.screens.tournament.spectacle import Spectacle
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Canvas, Control, Row
from game.screens.ui.plates import Plate
from game.screens.ui.theme import ASIDE, BODY, BRONZE, FAINT, HEADING, LABEL, SMALL, STRONG, TITLE
from game.view.jousting import Run
from game.view.sound.cues import Cue

_PANEL = (1016, 196)
_MARGIN = 20


class Bout(Screen):
    def __init__(
        self, app: App, file: ProgressFile[Tournament], book: Rulebook, caption: str = ""
    ) -> None:
        super().__init__(app)
        self._file, self._book, self._caption = file, book, caption
        self.shown = file.value
        """As far as the player has seen. The file is ahead, so that leaving undoes nothing."""
        self._after = self.shown
        self._troops, self._liveries = self.shown.troops, (0, self.shown.rival.livery)
        self.spectacle = Spectacle(self._troops, self._liveries, app.sound)
        self._choice = Choice(Point.BREAST, Seat.UPRIGHT)
        self._rolls: list[tuple[Roll, ...]] = []
        """Those of the pass in hand."""

    @property
    def verdict(self) -> Verdict | None:
        return self.shown.verdict(self._book)

    def ride(self) -> None:
        self._after, self._rolls = self.shown.run(self._choice, self._book)
        verdict = self._after.verdict(self._book)
        self._file.keep(self._after.settled(verdict) if verdict else self._after)
        (mine, his), (dealt, taken) = self._after.bout[-1]
        self.spectacle.show((Run(0, mine, dealt), Run(1, his, taken)))

    def update(self, seconds: float) -> bool:
        moving = self.spectacle.let_pass(seconds)
        if self.spectacle.has_clashed and self.shown is not self._after:
            self.shown, moving = self._after, True
            if self.verdict:
                self.app.sound(Cue.VICTORY if self.verdict.winner == 0 else Cue.DEFEAT)
        return moving

    def command(self, command: Command) -> None:
        aims, seats = list(Point), list(Seat)
        aim, seat = aims.index(self._choice.aim), seats.index(self._choice.seat)
        if command in (Command.CONFIRM, Command.PAUSE):
            self._go_on()
        elif command in (Command.PAN_UP, Command.PAN_DOWN):
            self._choose(aims[(aim + (1 if command is Command.PAN_DOWN else -1)) % len(aims)])
        elif command in (Command.PAN_LEFT, Command.PAN_RIGHT):
            self._choose(seats[(seat + (1 if command is Command.PAN_RIGHT else -1)) % len(seats)])
        else:
            super().command(command)

    def draw(self, canvas: Canvas) -> None:
        panel = Rect((0, 0), _PANEL).move_to(midbottom=canvas.rect.move(0, -4).midbottom)
        self.spectacle.draw(canvas, panel.top * 76 // 100)
        self._draw_score(canvas, Rect(0, 4, 720, 50).move_to(centerx=canvas.rect.centerx))
        widgets.button(canvas, "Leave", Rect(6, 6, 96, 34), self.close)
        if not self._rolls:
            canvas.panel(Plate.PANEL, panel)
            self._draw_choices(canvas, panel.inflate(-20, -16))
        elif self.shown is self._after:
            self._draw_dice(canvas, panel)
            self._draw_verdict(canvas)
        else:
            canvas.add(Control("Skip", panel, self._go_on))
        draw_notice(canvas, self._file.complaint, 58)
        draw_notice(canvas, "" if self._rolls else self._caption, 58, SMALL)

    def _draw_score(self, canvas: Canvas, bar: Rect) -> None:
        shown, passes = self.shown, self._book.joust.passes
        canvas.panel(Plate.PANEL, bar)
        tip = [row._replace(ruled=False) for row in ruling(Rule.JOUST, self._book)]
        canvas.add(Control("score", bar, tip=lambda: tip))
        number = len(shown.bout) + (not self._rolls or shown is not self._after)
        mine, his = shown.score
        upper, lower = bar.move_to(height=30), bar.move_to(top=bar.top + 27, height=20)
        canvas.text(f"{mine} – {his}", STRONG._replace(size=24), upper, "centre")
        canvas.text(f"Pass {number} of {passes}", ASIDE, lower, "centre")
        draw_arms(canvas, (bar.left + 26, bar.centery), 0, 28)
        draw_arms(canvas, (bar.right - 26, bar.centery), shown.rival.livery, 28)
        upper, lower = upper.inflate(-104, 0), lower.inflate(-104, 0)
        canvas.text("You", HEADING, upper)
        canvas.text(f"on {shown.horse.name}", ASIDE, lower)
        canvas.text(shown.rival.name, HEADING, upper, "right")
        canvas.text(f"on {shown.rival.horse}", ASIDE, lower, "right")

    def _draw_choices(self, canvas: Canvas, room: Rect) -> None:
        table = room.move_to(width=322)
        choices: tuple[Point | Seat, ...] = self._choice
        for n, chosen in enumerate(choices):
            tables.draw_odds(
                canvas, table.move(338 * n, 0), chosen, self._choose, self._troops, self._book
            )
        gossip = Rect(room.left, room.bottom - 21, 2 * 338 - 10, 22)
        canvas.text(self.shown.rival.gossip, ASIDE, gossip)
        notes = Rect(gossip.right + 12, room.top, room.right - gossip.right - 12, 20)
        canvas.text("Passes so far", LABEL._replace(size=15), notes)
        courses = (*self.shown.past, *self.shown.bout)[-5:]
        rows = [
            Row(f"You: {yours.aim}, {yours.seat}", FAINT, f"He: {his.aim}, {his.seat}")
            for (yours, his), _ in courses
        ]
        prose.write(
            canvas, rows or [Row("None. He chooses in secret too.", ASIDE)], notes.move(0, 24)
        )
        tip = partial(
            prose.explanation, "Ride", "The arrow keys choose an aim and a seat.", "Enter"
        )
        go = notes.move_to(height=46, bottom=room.bottom)
        widgets.button(canvas, "Ride", go, self._go_on, lit=True, tip=tip)

    def _draw_dice(self, canvas: Canvas, panel: Rect) -> None:
        """The panel grows to hold them."""
        choices, blows = self.shown.bout[-1]
        width = (panel.width - 3 * _MARGIN) // 2
        tall = max(tables.dice_height(canvas, rolls, width) for rolls in self._rolls)
        panel = panel.move_to(height=max(panel.height, tall + 46), bottom=panel.bottom)
        canvas.panel(Plate.PANEL, panel)
        for rider, (title, whose) in enumerate((("Your lance", "he"), ("His lance", "you"))):
            head = Rect(panel.left + _MARGIN + rider * (width + _MARGIN), panel.top + 8, width, 24)
            met = f"at the {choices[rider].aim}; {whose} sat {choices[1 - rider].seat}"
            canvas.text(title, HEADING, head)
            canvas.text(met, FAINT, head.move(canvas.width(title, HEADING) + 8, 0))
            canvas.text(_outcome(blows[rider]), STRONG._replace(size=18), head, "right")
            canvas.fill(BRONZE, head.move_to(top=head.bottom, height=1))
            rolls = self._rolls[rider]
            tables.draw_dice(canvas, head.move(0, 30), rolls, self._liveries, self._book)
        onward = Rect(0, 0, 220, 42).move_to(bottomright=(panel.right, panel.top - 4))
        label = "Leave the lists" if self.verdict else "Next pass"
        widgets.button(canvas, label, onward, self._go_on, lit=True)

    def _draw_verdict(self, canvas: Canvas) -> None:
        if not (verdict := self.verdict):
            return
        shown = self.shown
        spoils = " and ".join(horse.name for horse in shown.spoils(verdict))
        lances = f"{counted(max(shown.score), 'lance')} broken to {min(shown.score)}."
        title, words = {
            Verdict(0, True): ("Victory", f"{shown.rival.name} is unhorsed. You win {spoils}."),
            Verdict(1, True): (
                "Unhorsed",
                f"He leads {spoils} away." if spoils else "You had no horse to lose.",
            ),
            Verdict(0): ("Victory", f"{lances} He keeps his horse."),
            Verdict(1): ("Defeat", f"{lances} You keep your horse."),
            Verdict(None): ("A draw", "Neither gains. You may meet him again."),
        }[verdict]
        box = Rect(0, 62, 720, 84).move_to(centerx=canvas.rect.centerx)
        canvas.panel(Plate.FRAME, box)
        canvas.text(title, TITLE, box.move_to(top=box.top + 8, height=42), "centre")
        canvas.text(words, BODY, box.move_to(top=box.top + 48, height=24).inflate(-30, 0), "centre")

    def _choose(self, choice: Point | Seat) -> None:
        aim, seat = self._choice
        self._choice = Choice(choice, seat) if isinstance(choice, Point) else Choice(aim, choice)

    def _go_on(self) -> None:
        if not self._rolls:
            self.ride()
        elif self.shown is not self._after:
            self.spectacle.skip()
        elif self.verdict:
            self.close()
        else:
            self._rolls = []
            self.spectacle.show(None)


def _outcome(blow: Blow) -> str:
    if not blow.hit:
        return "No hit" if blow.made else "The horse balks"
    deeds = ["breaks"] * blow.breaks + ["unhorses"] * blow.unhorses
    return " and ".join(deeds or ["hits"]).capitalize()
