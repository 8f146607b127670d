"""Setting a die by hand."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.rules.dice import Roll
from game.screens.app import App, Screen
from game.screens.rolls import dice_of
from game.screens.ui import widgets
from game.screens.ui.canvas import Canvas
from game.screens.ui.theme import BODY, GOOD

_MOST_TOTALS, _ACROSS, _PITCH = 100, 10, 58


class Picker(Screen):
    overlay = True

    def __init__(self, app: App, roll: Roll, choose: Callable[[tuple[int, ...]], object]) -> None:
        super().__init__(app)
        self._roll, self._choose = roll, choose
        self._count = 1 if roll.edge else len(roll.faces)

    def draw(self, canvas: Canvas) -> None:
        roll, least, most = self._roll, self._count, self._count * self._roll.sides
        totals = range(least, most + 1, (most - least) // _MOST_TOTALS + 1)
        rows, across = -(-len(totals) // _ACROSS), min(len(totals), _ACROSS)
        pitch = min(_PITCH, 420 // rows)
        room = widgets.dialogue(
            canvas, "What if it is…", (_ACROSS * _PITCH + 52, rows * pitch + 188)
        )
        about = f"{roll.purpose.capitalize()} on {dice_of(roll)}"
        if roll.trial:
            about += ". Those that pass are underlined."
        canvas.text(about, BODY, room.move_to(height=24), "centre")
        left = room.centerx - across * _PITCH // 2 + 2
        for place, total in enumerate(totals):
            row, column = divmod(place, _ACROSS)
            rect = Rect(left + column * _PITCH, room.top + 34 + row * pitch, _PITCH - 4, pitch - 4)
            pick = partial(self._pick, total)
            widgets.button(canvas, str(total), rect, pick, lit=total == roll.kept)
            if roll.trial and roll.trial.judge(total, roll.needed, roll.total - roll.kept)[2]:
                canvas.fill(GOOD, Rect(rect.left + 10, rect.bottom - 8, rect.width - 20, 3))
        cancel = Rect(0, 0, 160, 38).move_to(midbottom=room.midbottom)
        widgets.button(canvas, "Back", cancel, self.close)

    def _pick(self, total: int) -> None:
        each, more = divmod(total, self._count)
        self.close()
        self._choose(tuple(each + (place < more) for place in range(self._count)))
