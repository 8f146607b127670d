"""The mouse and the keys on one page."""

from pygame import Rect

from game.screens.app import Screen
from game.screens.keys import Command
from game.screens.ui import widgets
from game.screens.ui.canvas import Canvas
from game.screens.ui.theme import BRONZE, GOLD, HEADING, SMALL

_C = Command
_Keys = str | tuple[Command, ...]
_PAGE: tuple[dict[str, dict[str, _Keys]], ...] = (
    {
        "Selecting": {
            "A squad": "Click",
            "Several squads": "Drag",
            "One fighter": "Double-click",
            "Single fighters": "Ctrl + click or drag",
            "Add or take away": "Shift + click",
            "The next squad": (_C.NEXT_SQUAD,),
            "The whole army": (_C.SELECT_ALL,),
            "Make a group": "Ctrl + 1 to 9",
            "Call a group": "1 to 9",
        },
        "Looking": {
            "Pan": (_C.PAN_UP, _C.PAN_LEFT, _C.PAN_DOWN, _C.PAN_RIGHT),
            "Drag the view": "Middle button",
            "Zoom": "Wheel",
            "Find the selection": (_C.FIND_SELECTION,),
            "Follow the selection": (_C.FOLLOW,),
            "Go to an alert": (_C.JUMP_TO_ALERT,),
            "Full screen": (_C.FULL_SCREEN,),
        },
    },
    {
        "Ordering": {
            "March, attack or mount": "Right-click",
            "Set facing and width": "Right-drag",
            "Queue an order": "Hold Shift",
            "March through stakes": "Ctrl + right-click",
            "See the odds": "Point at a foe",
            "Formation": (_C.FORMATION,),
            "Gait": (_C.GAIT,),
            "Aim at rider or mount": (_C.AIM,),
            "Stance": (_C.STANCE,),
            "Cancel, or the menu": (_C.BACK,),
        },
        "Time and dice": {
            "Pause": (_C.PAUSE,),
            "Slower, faster": (_C.SLOWER, _C.FASTER),
            "Single step": (_C.SINGLE_STEP,),
            "The log": (_C.LOG,),
            "Open a line’s dice": "Click it",
            "See where it happened": "Right-click it",
        },
    },
    {
        "Orders": {order.caption: (order,) for order in list(_C)[: list(_C).index(_C.FORMATION)]},
        "Going back": {
            "Watch again, slowly": (_C.WATCH_AGAIN,),
            "Skip back, skip on": (_C.SKIP_BACK, _C.SKIP_ON),
            "Take command there": (_C.CONFIRM,),
            "Quick-save, quick-load": (_C.QUICK_SAVE, _C.QUICK_LOAD),
        },
    },
)
_ROW = 24


class Help(Screen):
    overlay = True
    closed_by = (Command.BACK, Command.CONFIRM, Command.HELP)

    def draw(self, canvas: Canvas) -> None:
        room = widgets.dialogue(canvas, "How to play", (960, 624))
        for sections, column in zip(_PAGE, widgets.columns(room, len(_PAGE), 36), strict=True):
            row = column.move_to(height=_ROW)
            for heading, entries in sections.items():
                canvas.text(heading, HEADING, row)
                row.y += _ROW + 4
                for what, keys in entries.items():
                    canvas.veil(row.move_to(height=1), 70, BRONZE)
                    canvas.text(what, SMALL, row)
                    canvas.text(self._label(keys), SMALL.coloured(GOLD), row, "right")
                    row.y += _ROW
                row.y += 14
        close = Rect(0, 0, 180, 42).move_to(midbottom=room.midbottom)
        widgets.button(canvas, "Close", close, self.close, lit=True)

    def _label(self, keys: _Keys) -> str:
        if isinstance(keys, str):
            return keys
        return (" and " if len(keys) == 2 else ", ").join(map(self.app.keyboard.label, keys))
