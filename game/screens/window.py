"""The window, and the loop that feeds it."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import pygame

from game.screens.app import MOUSE_EVENTS, App, Screen
from game.screens.mishap import Apology, rescue
from game.screens.preparation import PREPARATION
from game.screens.routes import to_dropped
from game.screens.settings import SettingsFile
from game.screens.ui import icons
from game.screens.ui.theme import GOLD, SMALLEST
from game.view.sound.speaker import Speaker

FRAMES_PER_SECOND = 60
_LONGEST_FRAME = 0.1
"""After a longer stall the battle slows down, and does not leap ahead."""
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class NoDisplayError(Exception):
    """There is nowhere to open a window."""


class Window:
    def __init__(self, settings_path: Path) -> None:
        """Raises NoDisplayError."""
        self._file = SettingsFile(settings_path)
        settings = self._file.settings
        self._saved = settings.model_copy(deep=True)
        self._window = _open(settings.window)
        self._full_screen = False
        self._shown_dropped: Screen | None = None
        self.app = App(settings, self._window.get_surface().size, Speaker())
        self.app.complaint = self._file.complaint

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def run(self) -> None:
        """An unexpected error ends the program, after saving what can be saved."""
        try:
            self._loop()
        except Exception as error:
            told = rescue(self.app, error)
            print(*told, sep="\n", file=sys.stderr)
            if pygame.display.get_driver() not in _UNSEEN_DRIVERS:
                self.app = App(self.app.settings, self.app.size, speaker=None)
                self.app.open(Apology(self.app, told))
                with suppress(Exception):  # it may be the window itself that has failed
                    self._loop()
            raise SystemExit(1) from error
        finally:
            self.close()

    def turn(self, seconds: float) -> None:
        """Take input, let `seconds` pass, and show a new picture if anything has changed."""
        events = pygame.event.get()
        surface = self.surface
        self.app.size = surface.size
        for event in events:
            if event.type in MOUSE_EVENTS and event.type != pygame.MOUSEWHEEL:
                density = surface.width / self._window.size[0]
                event.pos = (event.pos[0] * density, event.pos[1] * density)
            elif event.type == pygame.DROPFILE and self.app.screens:
                self._take_in(Path(event.file))
            self.app.handle(event)
        if self.app.update(seconds):
            self.app.draw(surface)
            self._window.flip()
        PREPARATION.begin()  # only now, so that it does not hold up the first picture
        self._follow_settings()

    def close(self) -> None:
        if not self._full_screen:
            width, height = map(max, self._window.size, SMALLEST)
            self.app.settings.window = (width, height)
        self._save()
        self._window.destroy()

    def _loop(self) -> None:
        clock = pygame.Clock()
        while self.app.screens:
            self.turn(min(clock.tick(FRAMES_PER_SECOND) / 1000, _LONGEST_FRAME))

    def _take_in(self, path: Path) -> None:
        top = self.app.screens[-1]
        if self._shown_dropped is top:  # several may come at once
            top.close()
        self._shown_dropped = to_dropped(self.app, path)
        self.app.open(self._shown_dropped)

    def _follow_settings(self) -> None:
        if self.app.screens and self.app.full_screen != self._full_screen:
            self._full_screen = self.app.full_screen
            if self._full_screen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
        self._save()

    def _save(self) -> None:
        if self.app.settings != self._saved:
            self._saved = self.app.settings.model_copy(deep=True)
            self._file.save()
            self.app.complaint = self._file.complaint


def _open(size: tuple[int, int]) -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        pygame.display.init()
        # With no display SDL falls back on a driver that shows nothing.
        if pygame.display.get_driver() in _UNSEEN_DRIVERS and "SDL_VIDEODRIVER" not in os.environ:
            pygame.display.quit()
            raise NoDisplayError("no display was found")
        if pygame.display.get_driver() == "x11":
            # Shared memory is quick everywhere; OpenGL with no graphics card takes 35 ms a picture.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        desktop = pygame.display.get_desktop_sizes()[0]
        fitted = tuple(map(max, map(min, size, desktop), SMALLEST))
        window = pygame.Window("Unhorsed", fitted, resizable=True, allow_high_dpi=True)
    except pygame.error as error:
        raise NoDisplayError(str(error)) from error
    window.minimum_size = SMALLEST
    window.set_icon(icons.drawn(icons.Icon.HORSE, 64, GOLD))
    pygame.key.stop_text_input()
    return window
