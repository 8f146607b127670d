"""The menu in the middle of a battle."""

from game.screens.app import App, Screen
from game.screens.menus.help import Help
from game.screens.menus.preferences import Preferences
from game.screens.ui import widgets
from game.screens.ui.canvas import Action, Canvas


class Interlude(Screen):
    overlay = True

    def __init__(self, app: App, keeping: dict[str, Action], leaving: dict[str, Action]) -> None:
        super().__init__(app)
        self._choices: dict[str, Action] = {
            "Return": self.close,
            **keeping,
            "How to play": lambda: app.open(Help(app)),
            "Settings": lambda: app.open(Preferences(app)),
            **leaving,
            "Quit the game": app.quit,
        }

    def draw(self, canvas: Canvas) -> None:
        room = widgets.dialogue(canvas, "Menu", (340, 96 + 50 * len(self._choices)))
        for n, (label, action) in enumerate(self._choices.items()):
            rect = room.move_to(top=room.top + n * 50, height=42)
            widgets.button(canvas, label, rect, action, lit=n == 0)
