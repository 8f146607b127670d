"""After an unexpected error: save the battle and a report, and say where they are."""

import platform
import traceback
from contextlib import suppress
from datetime import datetime
from importlib import metadata

from pygame import Rect

from game.files import write_whole
from game.paths import user_folder
from game.screens.app import App, Screen
from game.screens.keys import Command
from game.screens.menus import backdrop
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Canvas, Row
from game.screens.ui.theme import BODY
from game.storage.errors import StorageError

_PARTS = ("unhorsed", "pygame-ce", "numpy", "numba", "esper", "pydantic")


def rescue(app: App, error: Exception) -> list[str]:
    """Returns what to tell the player. Nothing here may raise, whatever state the game is in."""
    if isinstance(error, StorageError):
        return [str(error)]
    told, troubles = [f"Unhorsed has stopped on an error: {error!r:.200}"], [error]
    for screen in app.screens:
        try:
            if path := screen.rescue():
                told.append(f"The battle is saved as {path}")
        except Exception as another:
            told.append(f"The battle could not be saved: {another!s:.200}")
            troubles.append(another)
    report = _report(app, troubles)
    path = user_folder() / "reports" / f"{datetime.now():%Y-%m-%d %H.%M.%S.%f}.txt"
    try:
        write_whole(path, report.encode(errors="backslashreplace"))
    except OSError as another:
        return [*told, f"The report could not be written: {another}"]
    return [*told, f"A report for its makers is in {path}"]


def _report(app: App, troubles: list[Exception]) -> str:
    lines = [platform.platform(), f"Python {platform.python_version()}"]
    for part in _PARTS:
        with suppress(metadata.PackageNotFoundError):
            lines.append(f"{part} {metadata.version(part)}")
    lines.append(f"Screens at {app.size}: {', '.join(type(s).__name__ for s in app.screens)}")
    return "\n".join(lines + ["\n" + "".join(traceback.format_exception(e)) for e in troubles])


class Apology(Screen):
    closed_by = (Command.BACK, Command.CONFIRM)

    def __init__(self, app: App, told: list[str]) -> None:
        super().__init__(app)
        self._rows = [Row(line, BODY, ruled=n > 0) for n, line in enumerate(told)]

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw(canvas)
        height = min(620, prose.height(canvas, self._rows, 748) + 170)
        room = widgets.dialogue(canvas, "Something went wrong", (800, height))
        prose.write(canvas, self._rows, room)
        foot = Rect(0, 0, 180, 42).move_to(midbottom=room.midbottom)
        widgets.button(canvas, "Quit", foot, self.close, lit=True)
