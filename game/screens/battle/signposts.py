"""A sign at the edge of the screen for each objective's place that is out of sight."""

from functools import partial

import pygame
from pygame import Rect, Vector2

from game.battle.orders import Point
from game.screens.battle.banners import along_the_edge
from game.screens.battle.hud.panels import Panels
from game.screens.battle.session import Session
from game.screens.ui.canvas import Canvas, Control
from game.screens.ui.icons import Icon
from game.screens.ui.prose import explanation
from game.screens.ui.theme import GOLD, NIGHT

_SIZE = 52
_RADIUS = 16


def draw(canvas: Canvas, session: Session, panels: Panels, banners: list[Rect]) -> None:
    """`banners` are the pixels that squads have taken."""
    edges, taken = canvas.pixels(panels.clearing(canvas)), banners + panels.covered
    for name, errand in session.story.zones(session.frame).items():
        place = session.level.zones[name].middle
        pixel = Vector2(session.camera.to_screen(*place))
        hidden = any(panel.collidepoint(pixel) for panel in panels.covered)
        if canvas.surface.get_rect().collidepoint(pixel) and not hidden:
            continue
        wish = canvas.pixels(Rect(0, 0, _SIZE, _SIZE)).move_to(center=pixel).clamp(edges)
        if rect := along_the_edge(taken, wish, edges):
            taken.append(rect)
            _paint(canvas, Vector2(rect.center), Vector2(1, 0).rotate((pixel - rect.center).angle))
            units = Rect(0, 0, _SIZE, _SIZE).move_to(center=Vector2(rect.center) / canvas.scale)
            canvas.add(_control(session, f"way to {name}", units, errand, place))


def _control(session: Session, name: str, rect: Rect, errand: str, place: Point) -> Control:
    commander = session.commander
    return Control(
        name,
        rect,
        partial(session.camera.look_at, *place),
        partial(explanation, errand, "Click to look. Right-click to march there."),
        right_click=lambda _: commander.give([commander.march(place)]),
    )


def _paint(canvas: Canvas, centre: Vector2, way: Vector2) -> None:
    for colour, radius in ((NIGHT, _RADIUS + 1.5), (GOLD, _RADIUS)):
        reach = way * radius * canvas.scale
        point = [centre + reach.rotate(45), centre + reach * 1.6, centre + reach.rotate(-45)]
        pygame.draw.polygon(canvas.surface, colour, point)
        pygame.draw.aalines(canvas.surface, colour, False, point)
        pygame.draw.aacircle(canvas.surface, colour, centre, radius * canvas.scale)
    canvas.icon(Icon.FLAG, (centre.x / canvas.scale, centre.y / canvas.scale), 19, NIGHT)
