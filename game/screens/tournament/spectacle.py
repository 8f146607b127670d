"""Plays a pass on the real scene: wide for the run, then close and slow for the clash."""

from collections.abc import Callable

from pygame import Rect

from game.battle.clock import TICKS_PER_SECOND
from game.content.definitions import Troop
from game.screens.likeness import draw_arms
from game.screens.tournament import lists
from game.screens.tournament.lists import MIDDLE, Lists
from game.screens.ui.canvas import Canvas
from game.screens.ui.plates import Plate
from game.screens.ui.theme import BODY
from game.view.camera import DEPTH_SCALE, Camera
from game.view.jousting import CLASH, HALTED, START, Runs, events
from game.view.scene import Scene
from game.view.sound.battle import BattleSounds

_CLOSE_UP = range(CLASH - 8, CLASH + 22)
_SLOW, _PACE = range(CLASH - 4, CLASH + 14), 0.28
_CLOSER = 2
_WIDTH, _HEIGHT = 2 * START + 5, 17
"""The metres that the wide view takes in."""
_SHARP = 112
"""Pixels a metre, beyond which the figures blur."""


class Spectacle:
    def __init__(
        self, troops: tuple[Troop, Troop], liveries: tuple[int, int], sound: Callable[..., None]
    ) -> None:
        level = lists.level()
        self._size = level.field.size
        self._lists = Lists(troops, liveries)
        self._scene, self._sounds = Scene(level), BattleSounds(level.field)
        self._sound = sound
        self._camera: Camera | None = None
        self._prepared: object = None
        self._runs: Runs | None = None
        self._began, self._blend = 0, 0.0
        self._previous = self.frame = self._lists.frame(0)

    @property
    def has_clashed(self) -> bool:
        return self._runs is not None and self._into_the_pass >= _CLOSE_UP.stop

    @property
    def _into_the_pass(self) -> int:
        return self.frame.tick - self._began

    def show(self, runs: Runs | None) -> None:
        """Run a pass or, with none, send the riders back to their ends."""
        self._runs = runs
        self._began = self.frame.tick + 10 * TICKS_PER_SECOND  # so that old splinters are gone
        self._previous = self.frame = self._lists.frame(self._began, self._began, runs)

    def skip(self) -> None:
        while self._runs and not self.has_clashed:
            self._step()

    def let_pass(self, seconds: float) -> bool:
        """Returns whether the picture has changed."""
        if self._runs is None or self._into_the_pass > HALTED:
            return False
        self._blend += seconds * TICKS_PER_SECOND * (_PACE if self._into_the_pass in _SLOW else 1)
        while self._blend >= 1:
            self._blend -= 1
            self._step()
        return True

    def draw(self, canvas: Canvas, level_with: int) -> None:
        """The tilt is drawn `level_with` that many units from the top."""
        wide = self._view(canvas, level_with, 1)
        close = self._view(canvas, canvas.rect.height * 5 // 8, _CLOSER)
        pictures = (self._previous, self.frame, self._blend)
        if self._prepared != (wide.size, wide.origin):  # paint the ground now, not at the clash
            self._prepared = wide.size, wide.origin
            self._scene.draw(canvas.surface, close, *pictures)
        self._camera = close if self._runs and self._into_the_pass in _CLOSE_UP else wide
        self._scene.draw(canvas.surface, self._camera, *pictures)
        if self._runs and self._camera is close:
            self._reveal(canvas, self._runs)

    def _reveal(self, canvas: Canvas, runs: Runs) -> None:
        """What each has chosen, at the end that he came from."""
        for (rider, (aim, seat), _), way in zip(runs, (-1, 1), strict=True):
            place = canvas.rect.centerx + way * 250, canvas.rect.height * 7 // 8
            canvas.plate(Plate.GLASS, box := Rect(0, 0, 400, 44).move_to(center=place))
            draw_arms(canvas, (box.left + 24, box.centery), self.frame.bodies["livery"][rider], 22)
            words = f"Sitting {seat}, aiming at the {aim}"
            canvas.text(words, BODY._replace(size=22), box.move(14, 0), "centre")

    def _view(self, canvas: Canvas, level_with: int, closer: float) -> Camera:
        width, height = canvas.surface.size
        wide = min(width / _WIDTH, height / _HEIGHT)
        zoom = int(max(wide, min(wide * closer, _SHARP)))
        left, top = width / 2 - MIDDLE[0] * zoom, level_with * canvas.scale
        origin = round(left), round(top - MIDDLE[1] * zoom * DEPTH_SCALE)
        return Camera((width, height), self._size).window(origin, (width, height), zoom)

    def _step(self) -> None:
        assert self._runs
        self._previous = self.frame
        self.frame = self._lists.frame(self.frame.tick + 1, self._began, self._runs)
        clash = self._runs if self._into_the_pass == CLASH else ()
        news = [event for run in clash for event in events(self.frame, run, 1 - run.rider)]
        self._scene.notice(news)
        if self._camera:
            for noise in self._sounds.noises(self.frame, news, self._camera):
                self._sound(*noise)
