"""Plays the real game through SDL's event queue, as a person at the mouse and keyboard would."""

from contextlib import contextmanager

import pygame

from game.content.level import Level
from game.screens.battle.screen import BattleScreen
from game.screens.keys import Command
from game.screens.menus.loading import Loading
from game.screens.menus.title import Title
from game.screens.routes import to_battle
from game.screens.ui.canvas import Canvas
from game.screens.window import Window

LEFT, MIDDLE, RIGHT = pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT
FRAME = 1 / 60


class Driver:
    def __init__(self, settings_path):
        self.window = Window(settings_path)
        self.app = self.window.app
        self.app.open(Title(self.app))
        pygame.event.clear()
        self.wait()

    @property
    def screen(self):
        return self.app.screens[-1]

    @property
    def session(self):
        return next(s for s in self.app.screens if isinstance(s, BattleScreen)).session

    @property
    def frame(self):
        return self.session.frame

    def wait(self, seconds=FRAME):
        self.window.turn(seconds)

    def wait_until(self, condition, step=0.5, most=600):
        for _ in range(most):
            if condition():
                return
            self.wait(step)
        raise AssertionError(f"still waiting, on {type(self.screen).__name__}")

    def wait_for_battle(self):
        while isinstance(self.screen, Loading):
            self.wait()
            pygame.time.wait(5)

    def begin(self, level, seed=1):
        level = level if isinstance(level, Level) else Level.model_validate(level)
        self.app.open(to_battle(self.app, level, seed, level.player_side))
        self.wait_for_battle()

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, attributes))

    def press(self, key):
        """A scancode, or whichever key a command has."""
        fixed = {Command.BACK: pygame.KSCAN_ESCAPE, Command.CONFIRM: pygame.KSCAN_RETURN}
        with self.holding((self.app.keyboard.bindings | fixed).get(key, key)):
            pass
        self.wait()

    @contextmanager
    def holding(self, scancode):
        self.post(pygame.KEYDOWN, scancode=scancode)
        yield
        self.post(pygame.KEYUP, scancode=scancode)

    def point(self, pixel):
        self.post(pygame.MOUSEMOTION, pos=pixel)
        self.wait()

    def drag(self, start, end, button=LEFT, after=1):
        """It comes `after` so many seconds of calm, unless the battle is running."""
        self.app.mouse.update(after)
        self.post(pygame.MOUSEMOTION, pos=start)
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        self.post(pygame.MOUSEMOTION, pos=end)
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=button)
        self.wait()

    def click(self, where, button=LEFT, after=1):
        """On a pixel, or on the control with a name."""
        pixel = self.control(where) if isinstance(where, str) else where
        self.drag(pixel, pixel, button, after)

    def double_click(self, where):
        self.click(where)
        self.click(where, after=0)

    def scroll(self, notches, across=0):
        self.post(pygame.MOUSEWHEEL, precise_x=across, precise_y=notches)
        self.wait()

    def controls(self):
        return [control.name for control in self.app.mouse.controls]

    def control(self, name):
        (rect,) = (control.rect for control in self.app.mouse.controls if control.name == name)
        return rect.centerx * self.app.scale, rect.centery * self.app.scale

    def ground(self, x, y):
        return self.session.camera.to_screen(x, y)

    def body(self, body):
        record = self.frame.bodies[body]
        return self.session.camera.to_screen(float(record["x"]), float(record["y"]), 1)

    def squad(self, number):
        return tuple(self.frame.squads[number].members)

    def orders(self, squad=0):
        return [order for plan in self.frame.plans if plan.squad == squad for order in plan.orders]

    def words(self):
        """All the text that is on the screen."""
        canvas = _ReadCanvas(self.window.surface, self.app.scale)
        self.app.mouse.begin = lambda *_: canvas
        self.app.draw(canvas.surface)
        del self.app.mouse.begin
        return " ".join(canvas.read)

    def tip(self, where):
        self.point(self.control(where) if isinstance(where, str) else where)
        self.wait(0.5)
        return self.words()


class _ReadCanvas(Canvas):
    def __init__(self, surface, scale):
        super().__init__(surface, scale)
        self.read = []

    def text(self, text, style, rect, align="left"):
        self.read.append(text)
        super().text(text, style, rect, align)
