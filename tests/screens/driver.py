"""Plays the real game through SDL's event queue, as a person at the mouse and keyboard would."""

from contextlib import contextmanager
from unittest.mock import patch

import pygame

from game.content.level import Level
from game.screens.battle.screen import BattleScreen
from game.screens.keys import Command
from game.screens.menus.loading import Loading
from game.screens.menus.title import Title
from game.screens.preparation import PREPARATION
from game.screens.routes import to_battle
from game.screens.ui import lettering
from game.screens.ui.canvas import Canvas
from game.screens.window import Window

LEFT, MIDDLE, RIGHT = pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT
FRAME = 1 / 60


def squad(troop, x, y=20, count=1, **more):
    return {"troop": troop, "count": count, "at": [x, y], **more}


def skirmish(own, foes, hours=0, side=None, **more):
    """The player faces east, and his foes hold their ground."""
    own = [{"facing": 90} | each for each in own]
    foes = [{"facing": 270, "behaviour": "hold"} | each for each in foes]
    sides = [
        {"name": "Red", "player": True, "hours": hours, "squads": own, **(side or {})},
        {"name": "Blue", "squads": foes},
    ]
    return Level.model_validate(
        {"name": "Skirmish", "field": {"size": [70, 40]}, "sides": sides, **more}
    )


class Driver:
    def __init__(self, settings_path):
        self.window = Window(settings_path)
        self.app = self.window.app
        self.app.luck.seed(1)
        self.app.open(Title(self.app))
        pygame.event.clear()
        self.wait()
        PREPARATION.battles.result()  # it runs a battle, which must not cross a test's own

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

    def play_until(self, condition):
        self.press(Command.PAUSE)
        self.wait_until(condition)
        if not self.session.playback.paused:
            self.press(Command.PAUSE)

    @property
    def events(self):
        recording = self.session.playback.recording
        return list(recording.events(recording.ticks))

    def happened(self, what):
        return any(event.what is what for event in self.events)

    def wait_for_battle(self):
        while isinstance(self.screen, Loading):
            self.wait()

    def begin(self, level, seed=1):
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
        with patch.object(Canvas, "text", autospec=True, side_effect=Canvas.text) as text:
            self.post(pygame.WINDOWEXPOSED)
            self.wait(0)
        return " ".join(call.args[1] for call in text.call_args_list)

    def lines(self):
        """Each as it is drawn, cut short if need be."""
        with patch.object(lettering, "rendered", side_effect=lettering.rendered) as rendered:
            self.words()
        return [call.args[0] for call in rendered.call_args_list]

    def tip(self, where):
        self.point(self.control(where) if isinstance(where, str) else where)
        self.wait(0.5)
        return self.words()
