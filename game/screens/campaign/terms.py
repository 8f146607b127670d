"""The terms that a campaign is fought on."""

from functools import partial

from pygame import Rect

from game.campaign.progress import Journey
from game.screens.app import App, Screen
from game.screens.campaign.tokens import book_titles
from game.screens.menus.question import Question
from game.screens.ui import pickers, prose, widgets
from game.screens.ui.canvas import Action, Canvas, Row
from game.screens.ui.prose import explanation
from game.screens.ui.theme import ASIDE, BODY


class TermsDialogue(Screen):
    overlay = True

    def __init__(self, app: App, journey: Journey, begun_again: Action) -> None:
        super().__init__(app)
        self._journey, self._begun_again = journey, begun_again

    def draw(self, canvas: Canvas) -> None:
        terms = self._journey.terms
        room = widgets.dialogue(canvas, "Terms", (600, 380))
        line = room.move_to(height=34)
        field = line.move_to(left=line.left + 130, width=line.width - 130)
        canvas.text("Enemy", BODY, line)
        pickers.skills(canvas, field, terms.skill, partial(self._agree, "skill"))
        canvas.text("Rulebook", BODY, line.move(0, 46))
        books: dict[str | None, str] = {None: "Each battle’s own"}
        books.update(book_titles().items())
        choose = partial(self._agree, "rules")
        pickers.wheel(canvas, "rulebook", field.move(0, 46), books, terms.rules, choose)
        switch = partial(self._agree, "rewinding", not terms.rewinding)
        tip = partial(explanation, "No rewinding", "You may look back, but not take command there.")
        box = line.move(0, 92)
        widgets.tick_box(canvas, "No rewinding", box, not terms.rewinding, switch, tip=tip)
        note = Row("These can be changed between battles. A lost battle costs nothing.", ASIDE)
        prose.write(canvas, [note], line.move(0, 150), "centre")
        foot = Rect(room.left, room.bottom - 42, 240, 42)
        widgets.button(canvas, "Start afresh", foot, self._ask)
        widgets.button(canvas, "Done", foot.move_to(right=room.right), self.close, lit=True)

    def _agree(self, term: str, value: object) -> None:
        self._journey.agree(self._journey.terms.but(**{term: value}))

    def _ask(self) -> None:
        why = "The company and its gold will be as they began. The stars stay."
        answers: dict[str, Action] = {"Yes, start afresh": self._begin_again}
        self.app.open(Question(self.app, "Start afresh", why, answers))

    def _begin_again(self) -> None:
        self._journey.begin_again()
        self._begun_again()
        self.close()
