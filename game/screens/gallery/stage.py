"""The picture of one take: the battle, its diagrams, and the names of those who matter."""

import math
from dataclasses import replace

import pygame
from pygame import Rect

from game.battle.clock import TICKS_PER_SECOND
from game.battle.events import Happening
from game.battle.frame import Frame
from game.battle.table import Table
from game.battle.vocabulary import Flag
from game.gallery.pacing import EVE
from game.gallery.take import Take
from game.screens.gallery.diagrams import Draughtsman, Figure
from game.screens.gallery.lens import Lens
from game.screens.gallery.narration import Narration
from game.screens.ui import prose
from game.screens.ui.canvas import Canvas, Row
from game.screens.ui.plates import Plate
from game.screens.ui.theme import BRONZE, SMALL, STRONG, TAG, legible
from game.view.camera import Camera
from game.view.palette import SIDE_COLOURS
from game.view.scene import Scene

_LABEL = TAG._replace(size=19)
_NOTE = SMALL._replace(size=17)
_NEAR_THE_MOMENT = 3
"""The ticks before the stop in which diagrams are already shown."""
_ROOM_FOR_NAMES = 480
_BENEATH = 0.55
_DISTRACTING = (Happening.OUT_OF_ARROWS, Happening.CHARGE_SHOCK)


def _without_lone_banners(frame: Frame) -> Frame:
    """A squad of one is its own leader, and his banner would only hide the action."""
    bodies = frame.bodies.copy()
    alone = [squad.members[0] for squad in frame.squads if len(squad.members) == 1]
    bodies["flags"][alone] &= ~Flag.LEADER
    return replace(frame, bodies=bodies)


class Stage:
    def __init__(self, take: Take, still: bool) -> None:
        self._still = still
        self.take, self.narration = take, Narration(take)
        self._scene = Scene(take.level)
        self._frames = [_without_lone_banners(frame) for frame in take.frames]
        self._figures = [Figure(take, row) for row in take.encounters]
        self._noticed = take.start
        self._framing: object = None

    def draw(self, canvas: Canvas, rect: Rect, clear: Rect, moment: float) -> None:
        """`moment` is in ticks from the deciding one. The action is kept within `clear`."""
        take = self.take
        tags = [(each, self._tag(each, rect.width > _ROOM_FOR_NAMES)) for each in self._figures]
        beneath = max((sum(row.style.leading for row in rows) for _, rows in tags), default=0)
        place = canvas.pixels(rect).clip(canvas.surface.get_rect())
        surface = canvas.surface.subsurface(place)
        room = canvas.pixels(clear.move_to(height=max(clear.height - beneath - 8, 40)))
        if self._framing != (framing := (place, room)):
            self._framing = framing
            within = room.move(-place.x, -place.y)
            self._lens = Lens(take, place.size, within, canvas.scale, still=self._still)
        tick = min(max(take.pivot + moment, take.start), take.end)
        camera = self._lens.camera(tick)
        stopped = EVE - _NEAR_THE_MOMENT <= moment <= EVE
        draughtsman = Draughtsman(surface, camera, canvas.scale)

        def underlay(_surface: pygame.Surface, _camera: Camera, _bodies: Table) -> None:
            for figure in self._figures:
                draughtsman.draw(figure, tick, at_the_moment=stopped)

        current = math.ceil(tick)
        self._notice(current)
        frames = self._frames[max(current - 1, 0)], self._frames[current]
        self._scene.draw(surface, camera, *frames, 1 - (current - tick), underlay)
        for words, (x, y) in draughtsman.labels:
            middle = rect.x + x / canvas.scale, rect.y + y / canvas.scale
            box = Rect(0, 0, canvas.width(words, _LABEL) + 4, 24).move_to(center=middle)
            if clear.inflate(0, 16).contains(box):
                canvas.text(words, _LABEL, box, "centre")
        if stopped:
            self._draw_tags(canvas, rect, clear, camera, [tag for tag in tags if tag[1]])
        canvas.outline(BRONZE, rect)

    def _notice(self, tick: int) -> None:
        """After a step back, the effects of the last two seconds are made afresh."""
        since = self._noticed if tick >= self._noticed else tick - 2 * TICKS_PER_SECOND
        events = (event for event in self.take.events if since < event.tick <= tick)
        self._scene.notice(e for e in events if e.what not in _DISTRACTING or e in self.take.story)
        self._noticed = tick

    def _tag(self, figure: Figure, named: bool) -> list[Row]:
        notes = [Row(note, _NOTE) for note in figure.notes()]
        if not named:
            return (
                notes[:1] if figure.row == self.take.actor or not self._figures[0].notes() else []
            )
        colour = legible(SIDE_COLOURS[self.take.eve.bodies["livery"][figure.row]])
        name = self.narration.name_of(figure.row)
        return [Row(name, STRONG._replace(size=18).coloured(colour)), *notes]

    def _draw_tags(
        self,
        canvas: Canvas,
        rect: Rect,
        clear: Rect,
        camera: Camera,
        tags: list[tuple[Figure, list[Row]]],
    ) -> None:
        boxes = []
        for figure, rows in sorted(tags, key=lambda tag: tag[0].place[0]):
            x, y = camera.to_screen(
                float(figure.place[0]), max(float(y) for _, y in figure.comrades())
            )
            top = rect.x + x / canvas.scale, rect.y + (y + _BENEATH * camera.zoom) / canvas.scale
            width = min(max(canvas.width(row.text, row.style) for row in rows), rect.width - 24)
            box = Rect(0, 0, width + 18, prose.height(canvas, rows, width + 2) + 6)
            if rect.left < top[0] < rect.right:
                boxes.append((box.move_to(midtop=top).clamp(clear.inflate(-6, 0)), rows))
        if len(boxes) == 2 and boxes[0][0].inflate(8, 80).colliderect(boxes[1][0]):
            (left, _), (right, _) = boxes
            left.y = right.y = min(max(left.y, right.y), clear.bottom - max(left.h, right.h))
            overlap = left.right + 8 - right.left
            left.x, right.x = left.x - overlap // 2, right.x + overlap // 2
        for box, rows in boxes:
            canvas.plate(Plate.GLASS, box)
            prose.write(canvas, rows, box.inflate(-16, -6), "centre")
