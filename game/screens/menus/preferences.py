"""The settings screen."""

from functools import partial

from pygame import Rect

from game.screens.app import App, Screen
from game.screens.keys import DEFAULT_KEYS, Command
from game.screens.settings import Alarm
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Canvas, Control, Row
from game.screens.ui.icons import Icon
from game.screens.ui.prose import explanation
from game.screens.ui.theme import ASIDE, BODY, HEADING, SMALL, WARNING

_SWITCHES = {
    "full_screen": ("Full screen", "The view then pans when the pointer touches an edge."),
    "wheel_pans": ("Scrolling pans", "For a trackpad. Hold Ctrl and scroll to zoom."),
}
_DIALS = {"interface_scale": ("Interface size", 0.8, 1.5), "volume": ("Volume", 0.0, 1.0)}
_ALARMS = {
    Alarm.CHARGED: "A charge is coming",
    Alarm.UNHORSED: "A rider is unhorsed",
    Alarm.BOLTED: "A mount bolts",
    Alarm.BROKEN: "A squad breaks",
    Alarm.SHOT: "An idle squad is shot at",
    Alarm.SPENT: "Arrows run out",
}
_ROW = 32
_KEY_ROW = 24


class Preferences(Screen):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._rebinding: Command | None = None
        self._keys = widgets.Scroller("keys")

    def key(self, scancode: int) -> None:
        if self._rebinding is None:
            super().key(scancode)
        else:
            self._bind({self._rebinding: scancode})

    def draw(self, canvas: Canvas) -> None:
        room = widgets.dialogue(canvas, "Settings", (960, 616))
        self._draw_general(canvas, room.move_to(width=290, height=_ROW))
        self._draw_keys(canvas, Rect(room.left + 330, room.top, room.width - 330, room.height - 50))
        foot = Rect(0, 0, 180, 42).move_to(bottomright=room.bottomright)
        widgets.button(canvas, "Done", foot, self.close, lit=True)
        widgets.button(canvas, "Reset keys", foot.move(-190, 0), partial(self._bind, DEFAULT_KEYS))

    def _draw_general(self, canvas: Canvas, row: Rect) -> None:
        settings = self.app.settings
        canvas.text("Picture and sound", HEADING, row)
        for field, (label, detail) in _SWITCHES.items():
            row = row.move(0, _ROW)
            on = getattr(settings, field)
            switch = partial(setattr, settings, field, not on)
            widgets.tick_box(
                canvas, label, row, on, switch, tip=partial(explanation, label, detail)
            )
        for field in _DIALS:
            row = row.move(0, _ROW)
            self._draw_dial(canvas, field, row)
        row = row.move(0, _ROW + 18)
        canvas.text("Pause by itself when", HEADING, row)
        for alarm, label in _ALARMS.items():
            row = row.move(0, _ROW)
            others = sorted(set(settings.auto_pause) ^ {alarm})
            switch = partial(setattr, settings, "auto_pause", others)
            widgets.tick_box(canvas, label, row, alarm in settings.auto_pause, switch)
        note = Row("Right-click a squad’s card to leave that squad out.", ASIDE)
        prose.write(canvas, [note, Row(self.app.complaint, WARNING)], row.move(0, _ROW + 4))

    def _draw_dial(self, canvas: Canvas, field: str, row: Rect) -> None:
        label, least, most = _DIALS[field]
        value = getattr(self.app.settings, field)
        canvas.text(label, BODY, row)
        figure = Rect(row.right - 88, row.top, 60, _ROW)
        canvas.text(f"{value:.0%}", BODY, figure, "centre")
        for icon, left, step in (
            (Icon.LESS, figure.left - 26, -0.1),
            (Icon.MORE, figure.right, 0.1),
        ):
            turned = max(least, min(round(value + step, 1), most))
            turn = partial(setattr, self.app.settings, field, turned)
            control = Control(f"{label} {icon.name.lower()}", Rect(left, row.top + 3, 26, 26), turn)
            widgets.icon_button(canvas, icon, control, enabled=turned != value)

    def _draw_keys(self, canvas: Canvas, rect: Rect) -> None:
        canvas.text("Keys", HEADING, rect.move_to(height=_ROW))
        note = "Press the new key, or Esc." if self._rebinding else "Click a key to change it."
        canvas.text(note, ASIDE, rect.move_to(height=_ROW, width=rect.width - 12), "right")
        rows = (len(DEFAULT_KEYS) + 1) // 2
        window = rect.move_to(top=rect.top + _ROW, height=rect.height - _ROW)
        with self._keys.window(canvas, window, rows * _KEY_ROW) as area:
            halves = widgets.columns(area.move_to(height=_KEY_ROW - 1), 2, 28)
            for n, command in enumerate(DEFAULT_KEYS):
                row = halves[n // rows].move(0, n % rows * _KEY_ROW)
                canvas.text(command.caption, SMALL, row)
                waiting = command is self._rebinding
                widgets.button(
                    canvas,
                    "…" if waiting else self.app.keyboard.label(command),
                    row.move_to(width=110, right=row.right),
                    partial(setattr, self, "_rebinding", command),
                    lit=waiting,
                    name=f"key for {command}",
                )

    def _bind(self, keys: dict[Command, int]) -> None:
        keyboard = self.app.keyboard
        for command, scancode in keys.items():
            keyboard.bind(command, scancode)
        self.app.settings.keys = dict(keyboard.bindings.items() - DEFAULT_KEYS.items())
        self._rebinding = None
