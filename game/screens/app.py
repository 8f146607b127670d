"""The stack of screens, and what they share. It draws on any surface, and needs no window."""

from abc import ABC, abstractmethod
from pathlib import Path
from random import Random
from typing import ClassVar

import pygame

from game.screens.keys import Command, Keyboard, key_caps
from game.screens.settings import Settings
from game.screens.ui.canvas import Action, Canvas, scale_for
from game.screens.ui.mouse import Mouse
from game.view.sound.cues import Cue
from game.view.sound.speaker import Speaker

MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
_FOR_THE_BATTLE = (Command.PAUSE, Command.QUICK_SAVE, Command.QUICK_LOAD)
"""These work with any panel open."""


class Screen(ABC):
    overlay: ClassVar[bool] = False
    """Whether the screen beneath shows through, dimmed and still."""
    closed_by: ClassVar[tuple[Command, ...]] = (Command.BACK,)

    def __init__(self, app: "App") -> None:
        self.app = app
        self.presenting = False
        """Whether it takes the full screen, whatever the settings say."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether the picture has changed."""
        return False

    def key(self, scancode: int) -> None:
        if command := self.app.keyboard.meaning(scancode):
            self.command(command)

    def command(self, command: Command) -> None:
        if command in self.closed_by:
            self.close()
        elif command is Command.FULL_SCREEN:
            self.app.settings.full_screen = not self.app.settings.full_screen
        elif command is Command.RELOAD:
            any(screen.reload() for screen in self.app.screens[::-1])
        elif command in _FOR_THE_BATTLE and self.overlay:
            self.app.screens[self.app.screens.index(self) - 1].command(command)

    def point(self, event: pygame.Event) -> None:  # noqa: B027
        """A mouse event that no control took."""

    def write(self, text: str) -> None:  # noqa: B027
        """What has been typed, once the screen has called `pygame.key.start_text_input`."""

    def depart(self) -> None:  # noqa: B027
        """It has left the stack, in whatever way."""

    def rescue(self) -> Path | None:
        """After an unexpected error, save the player's work and say where."""
        return None

    def update_beneath(self, seconds: float) -> bool:
        """As `update`, while other screens lie over it."""
        return False

    def draw_above(self, canvas: Canvas) -> None:  # noqa: B027
        """Add to the picture of the screens that lie over it."""

    def reload(self) -> bool:
        """The key was pressed, here or on a screen above. Returns whether this one has acted."""
        return False

    def holds_up(self, quitting: Action) -> bool:
        """Whether it has something to ask before the game ends, and will carry on `quitting`."""
        return False

    def close(self) -> None:
        """Leave this screen, and any above it."""
        del self.app.screens[self.app.screens.index(self) :]

    def give_way_to(self, screen: "Screen") -> None:
        self.close()
        self.app.open(screen)


class App:
    """The game goes on for as long as there is a screen."""

    def __init__(self, settings: Settings, size: tuple[int, int], speaker: Speaker | None) -> None:
        self.settings = settings
        self.size = size
        self.complaint = ""
        """What is wrong with the settings file, if anything."""
        self.luck = Random()
        """Chooses the seeds of new battles."""
        self.screens: list[Screen] = []
        self.dropped: list[Path] = []
        """The levels that have been dropped on the window."""
        self.inputs = 0
        """Counts the events that may have changed something: all but idle moves of the mouse."""
        self.keyboard = Keyboard(settings.keys)
        self.mouse = Mouse(lambda: self.sound(Cue.CLICK))
        self._speaker = speaker
        self._drawn: Screen | None = None
        self._known: list[Screen] = []
        self._stale = True

    @property
    def scale(self) -> float:
        return scale_for(self.size, self.settings.interface_scale)

    @property
    def full_screen(self) -> bool:
        return self.settings.full_screen or any(screen.presenting for screen in self.screens)

    def open(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._known.append(screen)

    def quit(self) -> None:
        if not any(screen.holds_up(self.quit) for screen in self.screens[::-1]):
            self.screens.clear()

    def sound(self, cue: Cue, loudness: float = 1, pan: float = 0) -> None:
        if self._speaker:
            self._speaker.volume = self.settings.volume
            self._speaker.play(cue, loudness, pan)

    def handle(self, event: pygame.Event) -> None:
        """Mouse positions are in pixels."""
        self._stale = True
        self.inputs += event.type != pygame.MOUSEMOTION or self.mouse.holding
        if not self.screens:
            return
        screen = self.screens[-1]
        if screen is not self._drawn:
            self.mouse.controls = []  # they belong to a screen that has gone
        if event.type == pygame.KEYDOWN:
            self.keyboard.down.add(event.scancode)
            screen.key(event.scancode)
        elif event.type == pygame.KEYUP:
            self.keyboard.down.discard(event.scancode)
        elif event.type == pygame.TEXTINPUT:
            screen.write(event.text)
        elif event.type in MOUSE_EVENTS and not self.mouse.handle(event):
            screen.point(event)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.keyboard.down.clear()
        elif event.type == pygame.KEYMAPCHANGED:
            key_caps.cache_clear()
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether there is a new picture to draw."""
        if self.screens:
            self._stale |= any(screen.update_beneath(seconds) for screen in self.screens[:-1])
            self._stale |= self.mouse.update(seconds) | self.screens[-1].update(seconds)
        known, self._known = self._known, list(self.screens)
        for screen in known:
            if screen not in self.screens:
                screen.depart()
        return bool(self.screens) and (self._stale or self.screens[-1] is not self._drawn)

    def draw(self, surface: pygame.Surface) -> None:
        canvas = self.mouse.begin(surface, self.scale)
        base = max(depth for depth, screen in enumerate(self.screens) if not screen.overlay)
        self._drawn = self.screens[-1]
        self.screens[base].draw(canvas)
        if self._drawn.overlay:
            canvas.controls.clear()
            canvas.veil(canvas.rect, 130)
            self._drawn.draw(canvas)
        for screen in self.screens[:base]:
            screen.draw_above(canvas)
        self._stale = self.mouse.finish(canvas)
